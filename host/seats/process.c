#include "seats/process.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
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
    char bytes[4096];
    ssize_t count = recv(self->channel.descriptor, bytes, sizeof bytes, MSG_DONTWAIT);
    for (ssize_t i = 0; i < count && self->id == writer; i++)
        take_byte(self, bytes[i]);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        process_stop(self, 0);
        self->handler(self->context, NULL);
    }
}

/* Returns 0 or an errno, as the three after it do. */
static int check_file(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0 || access(path, X_OK) != 0)
        return errno;
    return S_ISREG(about.st_mode) ? 0 : EACCES;
}

static int locate(const char *program, char path[PATH_MAX])
{
    if (snprintf(path, PATH_MAX, "%s", program) >= PATH_MAX)
        return ENAMETOOLONG;
    if (!*program || strchr(program, '/'))
        return check_file(path);
    const char *folders = getenv("PATH");
    for (const char *folder = folders ? folders : "/bin:/usr/bin";; folder++) {
        int length = (int)strcspn(folder, ":");
        if (snprintf(path, PATH_MAX, "%.*s%s%s", length, folder, length ? "/" : "", program) <
                PATH_MAX &&
            check_file(path) == 0)
            return 0;
        folder += length;
        if (!*folder)
            return ENOENT;
    }
}

/* [child] A process group of its own keeps Ctrl-C from looking like a crash. */
static int become(const char *path, char *const *command, int channel, pid_t parent)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        return ESRCH;
    int nowhere = isatty(STDERR_FILENO) ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    if (dup2(channel, STDIN_FILENO) >= 0 && dup2(channel, STDOUT_FILENO) >= 0)
        execv(path, command);
    return errno;
}

/* posix_spawn() cannot tie the child's life to ours. A child that fails says why through a pipe. */
static int spawn(pid_t *id, const char *path, char *const *command, int channel)
{
    int news[2];
    if (pipe2(news, O_CLOEXEC) != 0)
        return errno;
    pid_t parent = getpid();
    pid_t child = fork();
    int error = child < 0 ? errno : 0;
    if (child == 0) {
        error = become(path, command, channel, parent);
        _exit(write(news[1], &error, sizeof error) > 0 ? EXIT_FAILURE : error);
    }
    close(news[1]);
    while (read(news[0], &error, sizeof error) < 0 && errno == EINTR)
        continue;
    if (child > 0 && error)
        waitpid(child, NULL, 0);
    close(news[0]);
    *id = error ? 0 : child;
    return error;
}

static void disconnect(process *self)
{
    events_unwatch(self->loop, &self->channel);
    close(self->channel.descriptor);
}

/* Returns 0 or an errno. Unlike a pipe, a socket can be written to with no risk of SIGPIPE. */
static int connect_to(process *self, const char *path, char *const *command)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    self->channel = (event_source){ends[0], on_output, self};
    int error =
        events_watch(self->loop, &self->channel) ? spawn(&self->id, path, command, ends[1]) : errno;
    close(ends[1]);
    if (error)
        disconnect(self);
    return error;
}

static bool explain(int error, const char *program, rk_problem *problem)
{
    return !error ||
           RK_FAIL(problem, "bad_engine", "Cannot run {1}: {2}.", program, strerror(error));
}

bool process_check(const char *program, rk_problem *problem)
{
    char path[PATH_MAX];
    return explain(locate(program, path), program, problem);
}

bool process_start(process *self, char *const *command, events *loop, line_handler *handler,
                   void *context, rk_problem *problem)
{
    *self = (process){.loop = loop, .handler = handler, .context = context};
    char path[PATH_MAX];
    int error = locate(command[0], path);
    return explain(error ? error : connect_to(self, path, command), command[0], problem);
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
    disconnect(self);
    self->id = 0;
}
