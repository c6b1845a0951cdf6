#include "base/interrupts.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

static void on_signal(void *context)
{
    interrupts *self = context;
    struct signalfd_siginfo received;
    if (read(self->source.descriptor, &received, sizeof received) > 0)
        *self->stopped = true;
}

bool interrupts_catch(interrupts *self, events *loop, bool *stopped, rk_problem *problem)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, &self->blocked_before);
    self->stopped = stopped;
    self->source =
        (event_source){signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), on_signal, self};
    return events_watch(loop, &self->source) ||
           RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno));
}

void interrupts_release(interrupts *self)
{
    close(self->source.descriptor);
    pthread_sigmask(SIG_SETMASK, &self->blocked_before, NULL);
}
