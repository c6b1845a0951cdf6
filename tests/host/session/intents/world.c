#include "world.h"

#include "host/session/shared_store.h"
#include "host/stopped_time.h"

#include <rookery/support/clock.h>

#include <time.h>

/* No move is held back for longer, and no news of the store. */
enum { LONGEST_HOLD_MILLISECONDS = 1000, PATIENCE_SECONDS = 120 };

static void start_host(world *self, size_t index)
{
    void *opened;
    if (index == MEMORY_HOST)
        open_host(&opened);
    else
        opened = open_host_on(self->store_path);
    app *owner = self->model.hosts[index] = opened;
    assert_true(app_connect(owner, NULL));
    owner->random = rk_random(&self->random);
    keep_settings_in(owner, self->settings_path);
    settings_put(&owner->settings, SETTING_DIFFICULTY, strdup(WITNESS_LEVEL), NULL);
    witness_replace_adviser(owner);
}

/* Closes it in the midst of whatever it is doing. A late call finds a free board or errand. */
static void stop_host(world *self, size_t index)
{
    model *known = &self->model;
    app *owner = known->hosts[index];
    for (board *each = known->boards; each < known->boards + BOARD_COUNT; each++)
        if (each->owner == owner)
            model_unseat(each);
    for (errand *each = self->errands; each < self->errands + ERRAND_COUNT; each++)
        if (each->owner == owner)
            *each = (errand){0};
    for (stored_game *each = known->games; each < known->games + MOST_GAMES; each++)
        if (each->in_memory && index == MEMORY_HOST)
            model_forget(known, each);
    close_host(&(void *){owner});
}

/* All at once: a plugin's init() may not run beside another host's workers. */
static void restart_hosts(world *self)
{
    for (size_t i = 0; i < HOST_COUNT; i++)
        stop_host(self, i);
    for (size_t i = 0; i < HOST_COUNT; i++)
        start_host(self, i);
    model_follow_closing(&self->model);
    model_check(&self->model, false);
}

void world_open(world *self, const char *folder, uint64_t seed)
{
    *self = (world){.random = seed};
    snprintf(self->store_path, sizeof self->store_path, "%s/games.db", folder);
    snprintf(self->settings_path, sizeof self->settings_path, "%s/changed.ini", folder);
    for (size_t i = 0; i < BOARD_COUNT; i++)
        self->model.boards[i].model = &self->model;
    for (size_t i = 0; i < HOST_COUNT; i++)
        start_host(self, i);
}

void world_close(world *self)
{
    for (size_t i = 0; i < HOST_COUNT; i++)
        stop_host(self, i);
    arena_free(&self->model.memory);
    assert_int_equal(unlink(self->store_path), 0);
}

static void check_event(world *self)
{
    model_check(&self->model, true);
    for (board *each = self->model.boards; each < self->model.boards + BOARD_COUNT; each++) {
        const rk_session *session = each->session;
        if (session && session->listener && !session->listener_is_behind &&
            each->heard != session->stamp)
            fail_msg("a view changed, and its listener was not told");
    }
}

/* A timer at a time, so that the model sees each change by itself. */
static void dispatch(world *self, app *owner)
{
    host_api.dispatch(&owner->host);
    do
        check_event(self);
    while (fire_timer(owner));
}

static void let_time_pass(world *self, int64_t milliseconds)
{
    skip_time(milliseconds);
    model_check(&self->model, false);
}

static bool awaits_something(const board *at)
{
    if (at->session->listener && board_is_behind(at))
        return true;
    const rk_view *view = host_api.view(at->session, RK_LATEST_PLY, NULL);
    bool busy = view->thinking || view->card.busy;
    host_api.free_view(view);
    return busy;
}

static void await_event(world *self, app *owner)
{
    const event_timer *first = owner->events.timers;
    int64_t wait = first ? first->deadline - rk_now_milliseconds() : INT64_MAX;
    struct pollfd wakeup = {owner->events.descriptor, POLLIN, 0};
    if (wait <= LONGEST_HOLD_MILLISECONDS)
        let_time_pass(self, wait > 0 ? wait : 0);
    else
        poll(&wakeup, 1, 1000);
    dispatch(self, owner);
}

/* Whatever a board waits for must come by itself: a move, advice, or another host's change. */
static void await(world *self, const board *at)
{
    const snapshot *known = at->known;
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (at->session && at->known == known && awaits_something(at)) {
        if (time(NULL) > deadline)
            fail_msg("a session waits for ever");
        await_event(self, at->owner);
    }
}

void world_step(world *self)
{
    app *owner = PICK(self, self->model.hosts);
    board *at = &PICK(self, self->model.boards);
    uint32_t permille = roll(self, 1000);
    if (permille < 3) {
        restart_hosts(self);
    } else if (permille < 140) {
        await(self, at);
    } else if (permille < 190) {
        usleep(roll(self, 3000)); /* lets work finish that the next intent will outdate */
    } else if (permille < 250) {
        let_time_pass(self, roll(self, roll(self, 8) ? 2000 : 100000));
    } else if (permille < 420) {
        dispatch(self, owner);
    } else {
        for (uint32_t burst = 1 + roll(self, 4); burst > 0; burst--)
            intend(self, at);
    }
}
