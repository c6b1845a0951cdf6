#include "match/process.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static void take_byte(process *self, char byte)
{
    if (byte == '\n') {
        self->line[self->length] = '\0';
        self->length = 0;
        self->handler(self->context, self->line);
    } else if (byte != '\r' && self->length + 1 < sizeof self->line) {
        self->line[self->length++] = byte;
    }
}

static void on_output(void *context)
{
    process *self = context;
    pid_t writer = self->id;
    if (!writer)
        return;
    char bytes[4096];
    ssize_t count = recv(self->channel.descriptor, bytes, sizeof bytes, MSG_DONTWAIT);
    for (ssize_t i = 0; i < count && self->id == writer; i++)
        take_byte(self, bytes[i]);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        process_stop(self, 0);
        self->handler(self->context, NULL);
    }
}

/* Returns 0 or an errno. A process group of its own keeps Ctrl-C from looking like a crash. */
static int spawn(pid_t *id, char *const *command, int channel)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawnp(id, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Returns 0 or an errno. Unlike a pipe, a socket can be written to with no risk of SIGPIPE. */
static int connect_to(process *self, char *const *command, events *loop)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    self->channel = (event_source){ends[0], on_output, self};
    int error = events_watch(loop, &self->channel) ? spawn(&self->id, command, ends[1]) : errno;
    close(ends[1]);
    if (error) {
        close(ends[0]);
        self->id = 0;
    }
    return error;
}

bool process_start(process *self, char *const *command, events *loop, line_handler *handler,
                   void *context, rk_problem *problem)
{
    *self = (process){.handler = handler, .context = context};
    int error = connect_to(self, command, loop);
    return !error ||
           RK_FAIL(problem, "bad_engine", "Cannot run {1}: {2}.", command[0], strerror(error));
}

void process_send(const process *self, const char *text)
{
    if (self->id)
        send(self->channel.descriptor, text, strlen(text), MSG_DONTWAIT | MSG_NOSIGNAL);
}

void process_stop(process *self, int milliseconds)
{
    if (!self->id)
        return;
    poll(&(struct pollfd){.fd = self->channel.descriptor, .events = POLLRDHUP}, 1, milliseconds);
    kill(-self->id, SIGKILL);
    kill(self->id, SIGKILL); /* in case it has left its group */
    waitpid(self->id, NULL, 0);
    close(self->channel.descriptor);
    self->id = 0;
}
