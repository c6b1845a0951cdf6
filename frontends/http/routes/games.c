#include "access.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A request for a game, and what it points to. */
typedef struct order {
    rk_game_request request;
    rk_pgn_source pgn;
    rk_value start[MOST_VALUES];
    int64_t pgn_game, seed;
    const char *lesson; /* in place of a game: its id, or empty for the next */
} order;

enum { NO_SEED = -1 };

/* Beside a PGN body, the settings come in the query. */
static bool read_settings(exchange *self, rk_game_request *request, bool from_query)
{
    const struct {
        const char *name, **value;
    } settings[] = {
        {"variant", &request->variant},       {"opponent", &request->opponent},
        {"color", &request->colour},          {"colour", &request->colour},
        {"difficulty", &request->difficulty}, {"personality", &request->personality},
        {"white", &request->white},           {"black", &request->black},
        {"profile", &request->profile},       {"fen", &request->fen},
        {"clock", &request->clock},           {"peer", &request->peer},
    };
    for (size_t i = 0; i < RK_COUNT(settings); i++) {
        if (from_query)
            *settings[i].value = query_text(self, settings[i].name, *settings[i].value);
        else if (!member_text(self, settings[i].name, settings[i].value))
            return false;
    }
    return true;
}

static bool read_pgn_order(exchange *self, order *wanted)
{
    wanted->pgn = input_pgn(self);
    return read_settings(self, &wanted->request, true) &&
           query_integer(self, "pgn_game", 1, INT32_MAX, &wanted->pgn_game) &&
           query_integer(self, "seed", 0, INT64_MAX, &wanted->seed);
}

/* A rating is a level's name, but may come as the number that it looks like. */
static void spell_rating(json_t *body)
{
    const json_t *given = json_object_get(body, "difficulty");
    if (json_is_integer(given))
        json_object_set_new(body, "difficulty",
                            json_text(rk_number(json_integer_value(given)).text));
}

static bool read_json_order(exchange *self, order *wanted)
{
    const char *pgn = NULL;
    if (!INPUT_OBJECT(self, "variant", "opponent", "colour", "color", "difficulty", "personality",
                      "white", "black", "clock", "start", "fen", "pgn", "pgn_game", "seed",
                      "profile", "peer", "lesson"))
        return false;
    spell_rating(self->json);
    if (!member_text(self, "lesson", &wanted->lesson) ||
        !read_settings(self, &wanted->request, false) || !member_text(self, "pgn", &pgn) ||
        !member_values(self, "start", wanted->start, &wanted->request.start_count) ||
        !member_integer(self, "pgn_game", 1, INT32_MAX, &wanted->pgn_game) ||
        !member_integer(self, "seed", 0, INT64_MAX, &wanted->seed))
        return false;
    size_t for_lesson = json_object_get(self->json, "profile") ? 2 : 1;
    if (wanted->lesson && json_object_size(self->json) > for_lesson)
        return RK_FAIL(&self->problem, "bad_request", "Only \"profile\" goes with \"lesson\".");
    if (pgn) {
        wanted->pgn = input_pgn(self);
        wanted->pgn.bytes = pgn;
        wanted->pgn.length = strlen(pgn);
    }
    return true;
}

static bool read_order(exchange *self, order *wanted)
{
    rk_game_request *request = &wanted->request;
    *wanted = (order){.request = {.size = sizeof *request, .flags = state_session_flags(self)},
                      .seed = NO_SEED};
    if (!(input_is_pgn(self) ? read_pgn_order : read_json_order)(self, wanted) ||
        !access_choose_profile(self, request->profile, &request->profile))
        return false;
    request->start = wanted->start;
    request->pgn = wanted->pgn.size ? &wanted->pgn : NULL;
    request->pgn_game = (uint32_t)wanted->pgn_game;
    request->seed = wanted->seed == NO_SEED ? NULL : (const uint64_t *)&wanted->seed;
    if (request->start_count > 0 && (request->fen || request->pgn))
        return RK_FAIL(&self->problem, "bad_request",
                       "\"start\" goes with neither \"fen\" nor \"pgn\".");
    return !request->pgn || !request->fen ||
           RK_FAIL(&self->problem, "bad_request", "Give either \"fen\" or \"pgn\", not both.");
}

static bool post_lesson(exchange *self, const order *wanted)
{
    rk_session *session =
        self->host->lesson_session(self->host, *wanted->lesson ? wanted->lesson : NULL,
                                   wanted->request.profile, wanted->request.flags, &self->problem);
    open_game *game = state_adopt(self, session);
    return game && state_reply(self, game);
}

bool post_game(exchange *self)
{
    rk_host *host = self->host;
    order wanted;
    if (!state_read_options(self) || !read_order(self, &wanted) ||
        !account_spend(self->account, BYTES_OF_OPENING, &self->problem))
        return false;
    self->created = true;
    if (wanted.lesson)
        return post_lesson(self, &wanted);
    rk_session *session = host->new_session(host, &wanted.request, &self->problem);
    open_game *game = state_adopt(self, session);
    if (!game)
        return false;
    /* Only a game that has begun shows whether the computer is to move. */
    if (!state_fits_queue(self, game)) {
        host->delete_game(host, game->id, NULL);
        open_game_drop(game);
        return false;
    }
    if (!self->account &&
        strcmp(wanted.request.profile, host->setting(host, "persistence.profile")) == 0)
        server_forget_launch(self->server);
    return game->seated && !game->personal ? reply_with_seats(self, game) : state_reply(self, game);
}

bool get_game(exchange *self)
{
    int64_t ply = RK_LATEST_PLY;
    if (!state_read_options(self) || !query_integer(self, "ply", 0, INT32_MAX, &ply))
        return false;
    open_game *game = state_open_game(self);
    if (!game)
        return false;
    self->ply = (uint32_t)ply;
    if (game->analysing && self->ply != RK_LATEST_PLY)
        open_game_look_at(game, self->ply);
    return state_reply(self, game);
}

bool get_known_game(exchange *self)
{
    int known = query_text(self, "view", NULL) ? 1 : 0;
    known += query_text(self, "profile", NULL) != NULL;
    bool plain =
        MHD_get_connection_values(self->connection, MHD_GET_ARGUMENT_KIND, NULL, NULL) == known &&
        query_flag(self, "view", &self->with_view);
    open_game *game = plain ? open_games_find(&self->server->games, self->id, &self->caller) : NULL;
    const game_state *state =
        game && rk_server(self->host)->is_current(game->session)
            ? open_game_known_state(game, self->with_view, self->problem.voice)
            : NULL;
    return state && !game->analysing &&
           reply_bytes(self, MHD_HTTP_OK, TYPE_JSON, state->json, state->length);
}

bool delete_game(exchange *self)
{
    open_game *game = open_games_find(&self->server->games, self->id, &self->caller);
    bool stored = !game || !game->is_lesson;
    if (stored &&
        !rk_people(self->host)->remove(self->host, &self->caller, self->id, &self->problem))
        return false;
    if (game)
        open_game_drop(game);
    if (strcmp(self->id, self->server->launched) == 0)
        server_forget_launch(self->server);
    return reply_nothing(self);
}

bool get_tree(exchange *self)
{
    open_game *game = state_open_game(self);
    char *json = game ? rk_json(self->host)->tree(game->session, 0, &self->problem) : NULL;
    return json && reply_written(self, json);
}

bool get_pgn(exchange *self)
{
    open_game *game = state_open_game(self);
    if (!game)
        return false;
    char *pgn = self->host->pgn(game->session);
    if (!pgn)
        return rk_out_of_memory(&self->problem);
    reply_bytes(self, MHD_HTTP_OK, TYPE_PGN "; charset=utf-8", pgn, strlen(pgn));
    free(pgn);
    return true;
}

static bool read_file_request(exchange *self, rk_file_request *request)
{
    int64_t ply = RK_LATEST_PLY;
    if (!query_integer(self, "ply", 0, INT32_MAX, &ply))
        return false;
    const char *bottom = query_text(self, "bottom", "white");
    bool turned = strcmp(bottom, "black") == 0;
    *request =
        (rk_file_request){sizeof *request, self->name, (uint32_t)ply, turned ? RK_BLACK : RK_WHITE};
    return turned || strcmp(bottom, "white") == 0 ||
           RK_FAIL(&self->problem, "bad_request", "\"{1}\" must be white or black.", "bottom");
}

bool get_file(exchange *self)
{
    rk_file_request request;
    rk_file file;
    open_game *game = read_file_request(self, &request) ? state_open_game(self) : NULL;
    if (!game || !self->host->file(game->session, &request, &file, &self->problem))
        return false;
    char type[64];
    char disposition[sizeof file.name + 32];
    snprintf(type, sizeof type, "%s; charset=utf-8", file.media_type);
    snprintf(disposition, sizeof disposition, "attachment; filename=\"%s\"", file.name);
    reply_bytes(self, MHD_HTTP_OK, type, file.text, strlen(file.text));
    reply_header(self, MHD_HTTP_HEADER_CONTENT_DISPOSITION, disposition);
    free(file.text);
    return true;
}
