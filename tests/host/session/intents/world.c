#include "world.h"

#include "host/session/shared_store.h"

#include <rookery/support/clock.h>

enum { PATIENCE_MILLISECONDS = 120000 };

static void start_host(world *self, size_t index)
{
    void *opened;
    if (index == MEMORY_HOST)
        open_host(&opened);
    else
        opened = open_host_on(self->store_path);
    witness_replace_adviser(opened);
    self->model.hosts[index] = opened;
}

/* Closes it in the midst of whatever it is doing. A late call finds a free seat or errand. */
static void stop_host(world *self, size_t index)
{
    model *known = &self->model;
    app *owner = known->hosts[index];
    for (seat *each = known->seats; each < known->seats + SEAT_COUNT; each++)
        if (each->owner == owner)
            model_unseat(each);
    for (errand *each = self->errands; each < self->errands + ERRAND_COUNT; each++)
        if (each->owner == owner)
            *each = (errand){0};
    for (record *each = known->records; each < known->records + RECORD_COUNT; each++)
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
    model_check(&self->model, false);
}

void world_open(world *self, const char *folder, uint64_t seed)
{
    *self = (world){.random = seed};
    snprintf(self->store_path, sizeof self->store_path, "%s/games.db", folder);
    for (size_t i = 0; i < SEAT_COUNT; i++)
        self->model.seats[i].model = &self->model;
    for (size_t i = 0; i < HOST_COUNT; i++)
        start_host(self, i);
}

void world_close(world *self)
{
    for (size_t i = 0; i < HOST_COUNT; i++)
        stop_host(self, i);
    for (size_t i = 0; i < RECORD_COUNT; i++)
        model_forget(&self->model, &self->model.records[i]);
    assert_int_equal(unlink(self->store_path), 0);
}

static void dispatch(world *self, app *owner)
{
    host_api.dispatch(&owner->host);
    model_check(&self->model, true);
    for (seat *each = self->model.seats; each < self->model.seats + SEAT_COUNT; each++) {
        const rk_session *session = each->session;
        if (session && session->listener && !session->listener_is_behind &&
            each->heard != session->stamp)
            fail_msg("a view changed, and its listener was not told");
    }
}

static bool awaits_something(const seat *at)
{
    if (at->session->listener && seat_is_behind(at))
        return true;
    const rk_view *view = host_api.view(at->session, RK_LATEST_PLY, NULL);
    bool busy = view->thinking || view->card.busy;
    host_api.free_view(view);
    return busy;
}

/* Whatever a seat waits for must come by itself: a move, advice, or another host's change. */
static void await(world *self, const seat *at)
{
    int64_t revision = at->known.revision;
    int64_t deadline = rk_now_milliseconds() + PATIENCE_MILLISECONDS;
    struct pollfd wakeups[HOST_COUNT];
    for (size_t i = 0; i < HOST_COUNT; i++)
        wakeups[i] = (struct pollfd){self->model.hosts[i]->events.descriptor, POLLIN, 0};
    while (at->session && at->known.revision == revision && awaits_something(at)) {
        if (poll(wakeups, HOST_COUNT, PATIENCE_MILLISECONDS) < 1 ||
            rk_now_milliseconds() > deadline)
            fail_msg("a session waits for ever");
        for (size_t i = 0; i < HOST_COUNT; i++)
            if (wakeups[i].revents)
                dispatch(self, self->model.hosts[i]);
    }
}

void world_step(world *self)
{
    size_t host = roll(self, HOST_COUNT);
    seat *at = &self->model.seats[roll(self, SEAT_COUNT)];
    uint32_t permille = roll(self, 1000);
    if (permille < 3) {
        restart_hosts(self);
    } else if (permille < 120) {
        await(self, at);
    } else if (permille < 200) {
        usleep(roll(self, 3000)); /* lets work finish that the next intent will outdate */
    } else if (permille < 400) {
        dispatch(self, self->model.hosts[host]);
    } else {
        for (uint32_t burst = 1 + roll(self, 3); burst > 0; burst--)
            intend(self, at);
    }
}
