#include "server.h"

#include "exchange.h"
#include "http_limits.h"
#include "listener.h"
#include "playing.h"
#include "sharing.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { SWEEP_MILLISECONDS = 1000, STOP_STEP_MILLISECONDS = 10, EVENT_BATCH = 64 };
enum { LAUNCH_FLAGS = RK_SESSION_REMOTE | RK_SESSION_PACED };

static bool fail_to_start(rk_problem *problem)
{
    return RK_FAIL(problem, "system_error", "The server cannot start: {1}.", strerror(errno));
}

static bool watch(server *self, int descriptor, void *source)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = source};
    return epoll_ctl(self->poller, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

/* The signals stay blocked, so that a second one cannot cut short the closing of the store. */
static bool open_poller(server *self, rk_problem *problem)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    self->signals = signalfd(-1, &stops, SFD_CLOEXEC | SFD_NONBLOCK);
    self->poller = epoll_create1(EPOLL_CLOEXEC);
    return (self->signals >= 0 && self->poller >= 0 && watch(self, self->signals, &self->signals) &&
            watch(self, self->host->event_descriptor(self->host), &self->host)) ||
           fail_to_start(problem);
}

static bool start_daemon(server *self, rk_text *url, rk_problem *problem)
{
    const char *port = self->host->setting(self->host, "http.port");
    int listening = listener_open(&self->guards, port, url, problem);
    if (listening < 0)
        return false;
    clients_init(&self->clients, self->poller, &self->times);
    self->clients.most_from_one = self->host->sharing ? MOST_SHARED_CONNECTIONS : 0;
    sharing_say_address(&self->address, rk_text_get(url));
    rk_people(self->host)->announce(self->host, rk_text_get(&self->address));
    /* clang-format off */
    self->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, exchange_advance, self,
        MHD_OPTION_LISTEN_SOCKET, listening,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)self->clients.limit + SPARE_CONNECTIONS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)self->times.silence / 1000,
        MHD_OPTION_NOTIFY_CONNECTION, clients_notice, &self->clients,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_finish, self,
        MHD_OPTION_END);
    /* clang-format on */
    const union MHD_DaemonInfo *info =
        self->daemon ? MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD) : NULL;
    return (info && watch(self, info->epoll_fd, &self->daemon)) || fail_to_start(problem);
}

static bool launch_game(server *self, rk_problem *problem)
{
    rk_host *host = self->host;
    if (!host->launch_names_game(host))
        return true;
    rk_session *session = host->launch_session(host, LAUNCH_FLAGS, problem);
    open_game *game = open_games_adopt(&self->games, session, THE_OWNER, NULL, problem);
    const rk_view *view = game ? host->view(game->session, RK_LATEST_PLY, NULL) : NULL;
    rk_copy(self->lesson, sizeof self->lesson, view ? view->card.lesson : "");
    host->free_view(view);
    if (game && !game->is_lesson)
        rk_copy(self->launched, sizeof self->launched, game->id);
    return game != NULL;
}

/* The launched game is added last, since adding replaces the stored ids. */
static void resume_games(server *self)
{
    playing_resume(&self->games);
    open_game *launched = open_games_find(&self->games, self->launched, THE_OWNER);
    if (launched)
        playing_add(launched, LAUNCH_FLAGS);
}

int server_patience(server *self, int most)
{
    MHD_UNSIGNED_LONG_LONG wanted;
    bool sooner = MHD_get_timeout(self->daemon, &wanted) == MHD_YES && wanted < (unsigned)most;
    return self->woken ? 0 : sooner ? (int)wanted : most;
}

static int time_to_sleep(server *self)
{
    int most = self->log.unwritten.length > 0 ? LOG_DELAY_MILLISECONDS : SWEEP_MILLISECONDS;
    if (self->stopping)
        most = STOP_STEP_MILLISECONDS;
    return self->desk.length > 0 ? 0 : server_patience(self, most);
}

static void handle(server *self, void *source)
{
    if (source == &self->signals) {
        self->stopping = true;
        epoll_ctl(self->poller, EPOLL_CTL_DEL, self->signals, NULL);
    } else if (source == &self->host) {
        self->host->dispatch(self->host);
        playing_close_answered(&self->games);
        desk_adopt_orphans(self);
    } else if (source != &self->daemon) {
        clients_hear(&self->clients, source);
    }
}

static void take_turn(server *self)
{
    struct epoll_event events[EVENT_BATCH];
    int count = epoll_wait(self->poller, events, EVENT_BATCH, time_to_sleep(self));
    self->now = rk_now_milliseconds();
    for (int i = 0; i < count; i++)
        handle(self, events[i].data.ptr);
    desk_run_daemon(self);
    desk_serve(self);
    clients_free_gone(&self->clients);
    open_games_trim(&self->games, self->now - self->times.idle_game);
    log_flush(&self->log, self->now);
}

static void serve(server *self)
{
    for (int64_t swept = 0; !self->stopping; take_turn(self)) {
        if (self->now - swept >= SWEEP_MILLISECONDS) {
            clients_sweep(&self->clients, self->now);
            playing_store(&self->games);
            accounts_sweep(&self->accounts, false);
            swept = self->now;
        }
    }

    /* The daemon cannot stop with a connection suspended. From now on none will be. */
    desk_close(self);
    for (client *each = LIST_FIRST(&self->clients.all); each; each = LIST_NEXT(each, link))
        if (each->exchange)
            exchange_stop(each->exchange);
    int64_t end = self->now + STOP_SECONDS * 1000;
    while (self->exchanges > 0 && self->now < end)
        take_turn(self);
}

static void close_server(server *self)
{
    if (self->daemon)
        MHD_stop_daemon(self->daemon);
    clients_close(&self->clients);
    rk_people(self->host)->listen(self->host, NULL, NULL);
    open_games_close(&self->games);
    accounts_sweep(&self->accounts, true);
    rk_text_free(&self->address);
    assets_free(&self->assets);
    log_close(&self->log);
    if (self->poller >= 0)
        close(self->poller);
    if (self->signals >= 0)
        close(self->signals);
}

/* A file that fails is told of by each request, but a wrong URL or password is best named at once.
 */
static bool reach_store(rk_host *host, rk_problem *problem)
{
    return strcmp(host->setting(host, "persistence.store"), "sqlite") == 0 ||
           rk_server(host)->store_is_well(host, problem);
}

static int number_setting(rk_host *host, const char *key)
{
    return (int)strtol(host->setting(host, key), NULL, 10);
}

bool server_run(rk_host *host, rk_problem *problem)
{
    char machine[HOST_NAME_MAX + 1] = "";
    gethostname(machine, sizeof machine - 1);
    server self = {
        .host = host,
        .times = time_limits_from(number_setting(host, "http.timeout"),
                                  number_setting(host, "http.game_timeout")),
        .guards = {.host = host->setting(host, "http.host"),
                   .machine = machine,
                   .origins = host->setting(host, "http.allow_origins"),
                   .token = host->setting(host, "http.token")},
    };
    open_games_init(&self.games, host);
    rk_text url = {0};
    char made_token[RK_TOKEN_SIZE];
    self.guards.trusts_user = !*self.guards.token;
    bool makes_token = host->sharing && self.guards.trusts_user;
    if (makes_token)
        self.guards.token = made_token;
    bool started = (!makes_token || rk_people(host)->make_token(made_token, problem)) &&
                   reach_store(host, problem) && open_poller(&self, problem) &&
                   start_daemon(&self, &url, problem) &&
                   assets_load(&self.assets, host->data_folder, problem) &&
                   launch_game(&self, problem);
    if (started) {
        printf("listening on %s\n", rk_text_get(host->sharing ? &self.address : &url));
        if (host->sharing)
            sharing_greet(host, rk_text_get(&self.address), makes_token ? made_token : NULL);
        fflush(stdout);
        desk_open(&self);
        resume_games(&self);
        serve(&self);
        playing_store(&self.games);
    }
    rk_text_free(&url);
    close_server(&self);
    return started;
}
