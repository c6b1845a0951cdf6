/* Every change to a game, and the forms that some changes ask for first. */
#include "input.h"
#include "reply.h"
#include "router.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static bool read_ply(exchange *self, uint32_t *ply)
{
    int64_t given = RK_LATEST_PLY;
    bool read = member_integer(self, "ply", 0, INT32_MAX, &given);
    *ply = (uint32_t)given;
    return read;
}

/* Only the host knows which actions start a search, so all are taken to, but those that cannot. */
static bool may_search(const char *action, const open_game *game, const game_state *state)
{
    if (strcmp(action, "move") == 0)
        return (state->has_computer || game->is_lesson) && !state->thinking;
    if (game->seated && !state->over)
        return false;
    if (game->is_lesson)
        return game->is_puzzle && (strcmp(action, "hint") == 0 || strcmp(action, "solution") == 0);
    return strcmp(action, "undo") != 0 && strcmp(action, "resign") != 0 &&
           strcmp(action, "variation") != 0;
}

/* The game to change, unless the body names a revision that has been replaced. */
static open_game *open_for(exchange *self, const char *action)
{
    int64_t seen = -1;
    if (!member_integer(self, "revision", 0, INT64_MAX, &seen) || !state_read_options(self))
        return NULL;
    open_game *game = state_open_game(self);
    const game_state *state = game ? open_game_state(game, self->with_view, &self->problem) : NULL;
    if (!state)
        return NULL;
    if (seen >= 0 && seen != state->revision) {
        RK_FAIL(&self->problem, "stale_revision", "The game is at revision {1}, not {2}.",
                rk_number(state->revision).text, rk_number(seen).text);
        return NULL;
    }
    return !may_search(action, game, state) || state_queue_has_room(self, 1) ? game : NULL;
}

static bool reply_opened(exchange *self, open_game *left, rk_session *session)
{
    server *owner = self->server;
    size_t open_before = owner->games.count;
    open_game *game = state_adopt(self, session);
    if (!game)
        return false;
    if (owner->games.count > open_before && !state_fits_queue(self, game)) {
        open_game_drop(game);
        return false;
    }
    if (game != left) {
        if (!self->account &&
            (strcmp(left->id, owner->launched) == 0 || (left->is_lesson && !game->is_lesson)))
            server_forget_launch(owner);
        open_game_leave(left);
    }
    self->created = true;
    account_owe(self->account, BYTES_OF_OPENING);
    return state_reply(self, game);
}

/* A change that failed may have met one from another process, which is news too. */
static bool answer(exchange *self, open_game *game, bool taken)
{
    if (taken)
        open_game_look_at(game, self->ply);
    open_game_publish(game);
    return taken && state_reply(self, game);
}

static bool answer_move(exchange *self)
{
    open_game *game = self->moved_in;
    return answer(self, game, rk_server(self->host)->was_stored(game->session, &self->problem));
}

static bool take(exchange *self, rk_act *act)
{
    act->size = sizeof *act;
    open_game *game = read_ply(self, &act->ply) ? open_for(self, act->name) : NULL;
    if (!game)
        return false;
    bool soon = self->at_desk && self->route->handle == post_move;
    bool taken = (soon ? rk_server(self->host)->act_soon : self->host->act)(game->session, act,
                                                                            &self->problem);
    if (taken && act->opened)
        return reply_opened(self, game, act->opened);
    self->ply = act->ply;
    if (!taken || !soon)
        return answer(self, game, taken);
    self->moved_in = game;
    desk_await_commit(self, answer_move);
    return true;
}

/* Beside a PGN body, the rest comes in the query. */
static bool post_pgn_action(exchange *self)
{
    rk_pgn_source pgn = input_pgn(self);
    rk_act act = {.name = query_text(self, "action", NULL),
                  .subject = query_text(self, "subject", NULL),
                  .pgn = &pgn};
    return act.name ? take(self, &act) : member_required(self, "action");
}

bool post_action(exchange *self)
{
    if (input_is_pgn(self))
        return post_pgn_action(self);
    rk_value values[MOST_VALUES];
    rk_act act = {.values = values};
    return INPUT_OBJECT(self, "action", "subject", "values", "ply", "revision") &&
           member_required(self, "action") && member_text(self, "action", &act.name) &&
           member_text(self, "subject", &act.subject) &&
           member_values(self, "values", values, &act.value_count) && take(self, &act);
}

bool post_move(exchange *self)
{
    rk_act act = {.name = "move"};
    return INPUT_OBJECT(self, "move", "revision") && member_required(self, "move") &&
           member_text(self, "move", &act.subject) && take(self, &act);
}

bool post_undo(exchange *self)
{
    return INPUT_OBJECT(self, "revision") && take(self, &(rk_act){.name = "undo"});
}

bool post_press(exchange *self)
{
    rk_act act = {0};
    return INPUT_OBJECT(self, "button", "ply") && member_required(self, "button") &&
           member_text(self, "button", &act.name) && take(self, &act);
}

bool post_tree(exchange *self)
{
    int64_t parent = 0;
    rk_act act = {sizeof act, "variation", .value_count = 1, .ply = RK_LATEST_PLY};
    if (!INPUT_OBJECT(self, "parent", "move", "revision") || !member_required(self, "move") ||
        !member_text(self, "move", &act.subject) ||
        !member_integer(self, "parent", 0, UINT32_MAX, &parent))
        return false;
    open_game *game = open_for(self, act.name);
    if (!game)
        return false;
    rk_short_text id = rk_number(parent);
    act.values = &(rk_value){"parent", id.text};
    bool added = self->host->act(game->session, &act, &self->problem);
    open_game_publish(game);
    char *json = added ? rk_json(self->host)->tree(game->session, act.node, &self->problem) : NULL;
    bool replied = json && reply_bytes(self, MHD_HTTP_CREATED, TYPE_JSON, json, strlen(json));
    free(json);
    return replied;
}

bool post_form(exchange *self)
{
    rk_value values[MOST_VALUES];
    rk_form_request request = {.size = sizeof request, .name = self->name, .values = values};
    if (!INPUT_OBJECT(self, "values", "ply", "subject") ||
        !member_text(self, "subject", &request.subject) || !read_ply(self, &request.ply) ||
        !member_values(self, "values", values, &request.value_count) ||
        !query_flag(self, "themed", &request.themed))
        return false;
    open_game *game = state_open_game(self);
    const rk_form *form = game ? self->host->form(game->session, &request, &self->problem) : NULL;
    bool replied = form && reply_written(self, rk_json(self->host)->form(form));
    self->host->free_form(form);
    return replied;
}
