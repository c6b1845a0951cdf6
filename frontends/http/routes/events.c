/* Server-sent events: a state for each change, of one game or of all a profile's with others. */
#include "access.h"
#include "http_limits.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/utf8.h>

#include <stdlib.h>
#include <string.h>

/* A comment, which keeps proxies from closing a quiet stream and shows up a dead client. */
static void beat(exchange *self)
{
    if (!access_still_holds(self)) {
        reply_end_stream(self);
        return;
    }
    reply_add_to_stream(self, ":\n\n");
    exchange_set_alarm(self, self->server->times.heartbeat, beat);
}

/* A client that has fallen far behind is let go. It gets the latest state when it comes back. */
static void send_state(void *context, open_game *game)
{
    exchange *self = context;
    const game_state *state = game ? open_game_state(game, self->with_view, &self->problem) : NULL;
    if (!state || self->stream.text.length > MOST_UNREAD_BYTES || !access_still_holds(self)) {
        reply_end_stream(self);
        return;
    }
    reply_add_to_stream(self, "data: ");
    reply_add_to_stream(self, state->json);
    reply_add_to_stream(self, "\n\n");
    exchange_set_alarm(self, self->server->times.heartbeat, beat);
}

bool get_events(exchange *self)
{
    if (!query_flag(self, "view", &self->with_view) || !exchange_reserve(self))
        return false;
    open_game *game = state_open_game(self);
    if (!game)
        return false;
    reply_stream(self);
    open_game_watch(game, &self->watcher, send_state, self);
    send_state(self, game);
    return true;
}

/* Sending may end the stream, which frees the watch. */
static void on_table_change(void *context, open_game *game)
{
    table_watch *watch = context;
    exchange *self = watch->exchange;
    if (!game) {
        reply_add_to_stream(self, "event: gone\ndata: {\"id\":\"");
        reply_add_to_stream(self, watch->id);
        reply_add_to_stream(self, "\"}\n\n");
    }
    const game_state *state = game ? open_game_state(game, self->with_view, &self->problem) : NULL;
    if (!state || state->over)
        exchange_unwatch_table(watch);
    if (game)
        send_state(self, game);
}

static void watch_table(void *context, const char *id)
{
    exchange *self = context;
    for (const table_watch *each = LIST_FIRST(&self->tables); each; each = LIST_NEXT(each, link))
        if (strcmp(each->id, id) == 0)
            return;
    open_game *game = self->stream.ended ? NULL : state_open_by_id(self, id);
    table_watch *watch = game ? calloc(1, sizeof *watch) : NULL;
    if (!watch)
        return;
    watch->exchange = self;
    rk_copy(watch->id, sizeof watch->id, id);
    LIST_INSERT_HEAD(&self->tables, watch, link);
    open_game_watch(game, &watch->watcher, on_table_change, watch);
    on_table_change(watch, game);
}

static void watch_tables(exchange *self)
{
    rk_people(self->host)->tables(self->host, self->caller.profile, watch_table, self, NULL);
}

static void on_people_changed(void *context)
{
    server *owner = context;
    for (exchange *each = LIST_FIRST(&owner->profile_streams), *next; each; each = next) {
        next = LIST_NEXT(each, profile_link);
        watch_tables(each);
    }
}

bool get_profile_events(exchange *self)
{
    if (!query_flag(self, "view", &self->with_view) || !exchange_reserve(self))
        return false;
    reply_stream(self);
    LIST_INSERT_HEAD(&self->server->profile_streams, self, profile_link);
    self->of_profile = true;
    rk_people(self->host)->listen(self->host, on_people_changed, self->server);
    beat(self);
    watch_tables(self);
    return true;
}
