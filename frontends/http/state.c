#include "state.h"

#include "http_limits.h"
#include "input.h"
#include "playing.h"
#include "reply.h"

#include <rookery/support/words.h>

#include <stdio.h>

bool state_read_options(exchange *self)
{
    self->ply = RK_LATEST_PLY;
    return query_flag(self, "view", &self->with_view) && query_flag(self, "wait", &self->wait) &&
           (!self->wait || exchange_reserve(self));
}

uint32_t state_session_flags(const exchange *self)
{
    return RK_SESSION_REMOTE | (self->account ? RK_SESSION_CONFINED : 0) |
           (self->with_view && !self->wait ? RK_SESSION_PACED : 0);
}

bool state_queue_has_room(exchange *self, uint32_t more)
{
    if (rk_jobs(self->host)->backlog(self->host) + more > MOST_BACKLOG)
        return RK_FAIL(&self->problem, "busy", "Too many searches are waiting. Try again shortly.");
    return account_may_search(self->account, more, self->id, &self->problem);
}

bool state_fits_queue(exchange *self, open_game *game)
{
    const game_state *state = open_game_state(game, false, &self->problem);
    return state && (!state->thinking || state_queue_has_room(self, 0));
}

open_game *state_adopt(exchange *self, rk_session *session)
{
    return open_games_adopt(&self->server->games, session, &self->caller, self->account,
                            &self->problem);
}

open_game *state_open_game(exchange *self)
{
    return state_open_by_id(self, self->id);
}

open_game *state_open_by_id(exchange *self, const char *id)
{
    open_game *game = open_games_find(&self->server->games, id, &self->caller);
    if (game)
        return open_game_refresh(game, &self->problem) ? game : NULL;

    game = state_adopt(self, rk_people(self->host)
                                 ->resume(self->host, &self->caller, id, state_session_flags(self),
                                          &self->problem));
    if (game && !state_fits_queue(self, game)) {
        open_game_drop(game);
        return NULL;
    }
    if (game)
        playing_add(game, state_session_flags(self));
    return game;
}

bool state_reply_created(exchange *self, const open_game *game, const char *json, size_t length)
{
    char location[sizeof "/v1/games/" + GAME_ID_SIZE];
    snprintf(location, sizeof location, "/v1/games/%s", game->id);
    reply_bytes(self, MHD_HTTP_CREATED, TYPE_JSON, json, length);
    reply_header(self, MHD_HTTP_HEADER_LOCATION, location);
    return true;
}

static bool send_state(exchange *self, const open_game *game, const game_state *state)
{
    if (self->ply != RK_LATEST_PLY && !(game->analysing && self->ply == state->ply))
        return state_reply_at(self, game->session, self->ply);
    return self->created ? state_reply_created(self, game, state->json, state->length)
                         : reply_bytes(self, MHD_HTTP_OK, TYPE_JSON, state->json, state->length);
}

static void on_change(void *context, open_game *game)
{
    exchange *self = context;
    if (!game)
        RK_FAIL(&self->problem, "not_found", "The game has been deleted.");
    const game_state *state = game ? open_game_state(game, self->with_view, &self->problem) : NULL;
    bool waits = state && self->wait &&
                 (state->busy || (state->thinking && state->revision == self->awaited));
    if (!waits && !(state && send_state(self, game, state)))
        reply_problem(self);
}

static void give_up_waiting(exchange *self)
{
    self->wait = false;
    on_change(self, self->watcher.game);
}

bool state_reply(exchange *self, open_game *game)
{
    const game_state *state = open_game_state(game, self->with_view, &self->problem);
    if (!state)
        return false;
    playing_add(game, state_session_flags(self));
    if (!self->wait || !(state->thinking || state->busy))
        return send_state(self, game, state);
    self->awaited = state->revision;
    open_game_watch(game, &self->watcher, on_change, self);
    exchange_set_alarm(self, self->server->times.wait, give_up_waiting);
    exchange_wait(self);
    return true;
}

static bool reply_view(exchange *self, const rk_view *view)
{
    const rk_json_extension *json = rk_json(self->host);
    return reply_written(self, (self->with_view ? json->view : json->state)(view));
}

bool state_reply_at(exchange *self, rk_session *session, uint32_t ply)
{
    const rk_view *view = self->host->view(session, ply, self->problem.voice);
    if (!view)
        return rk_out_of_memory(&self->problem);
    bool replied = ply == RK_LATEST_PLY || ply <= view->move_count
                       ? reply_view(self, view)
                       : RK_FAIL(&self->problem, "bad_request",
                                 "\"{1}\" must be a whole number from {2} to {3}.", "ply", "0",
                                 rk_number(view->move_count).text);
    self->host->free_view(view);
    return replied;
}
