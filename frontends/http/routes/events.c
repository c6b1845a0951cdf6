/* Server-sent events: a state for each change. */
#include "http_limits.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

/* A comment, which keeps proxies from closing a quiet stream and shows up a dead client. */
static void beat(exchange *self)
{
    reply_add_to_stream(self, ":\n\n");
    exchange_set_alarm(self, self->server->times.heartbeat, beat);
}

/* A client that has fallen far behind is let go. It gets the latest state when it comes back. */
static void send_state(void *context, open_game *game)
{
    exchange *self = context;
    const game_state *state = game ? open_game_state(game, self->with_view, &self->problem) : NULL;
    if (!state || self->stream.text.length > MOST_UNREAD_BYTES) {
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
