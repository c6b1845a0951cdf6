#include "interruption.h"

#include <rookery/base.h>

#include <sys/signalfd.h>
#include <unistd.h>

static void begin_deferring(deferred_signals *self)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < RK_COUNT(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&signals, endings[i]);
    }
    self->descriptor = signalfd(-1, &signals, SFD_CLOEXEC);
    if (self->descriptor >= 0)
        pthread_sigmask(SIG_BLOCK, &signals, &self->usual_mask);
}

static void end_deferring(deferred_signals *self)
{
    close(self->descriptor);
    self->descriptor = -1;
    pthread_sigmask(SIG_SETMASK, &self->usual_mask, NULL);
}

void interruption_defer(deferred_signals *self, bool deferred)
{
    if (deferred && self->descriptor < 0)
        begin_deferring(self);
    else if (!deferred && self->descriptor >= 0)
        end_deferring(self);
}
