#include "http_limits.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

#include <string.h>

/* A refusal keeps its code and its rule, and says which of the moves it is about. */
static bool play_moves(exchange *self, rk_session *session, const json_t *moves)
{
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *move = json_string_value(json_array_get(moves, i));
        rk_problem cause = {.voice = self->problem.voice};
        if (!self->host->play(session, move, &cause))
            return RK_REFUSE(&self->problem, cause.code, cause.rule, "Move {1} of the list: {2}",
                             rk_number((int64_t)i + 1).text, cause.detail);
    }
    return true;
}

/* The position that the body describes, as a session for the caller to close; or NULL. */
static rk_session *open_position(exchange *self)
{
    rk_game_request request = {.size = sizeof request,
                               .flags = RK_SESSION_REMOTE | RK_SESSION_UNSTORED,
                               .white = "human",
                               .black = "human"};
    const json_t *moves = NULL;
    if (!member_text(self, "variant", &request.variant) ||
        !member_text(self, "fen", &request.fen) ||
        !member_texts(self, "moves", MOST_LISTED_MOVES, &moves))
        return NULL;
    rk_session *session = self->host->new_session(self->host, &request, &self->problem);
    if (session && !play_moves(self, session, moves)) {
        self->host->close_session(session);
        return NULL;
    }
    return session;
}

bool post_position(exchange *self)
{
    if (!INPUT_OBJECT(self, "variant", "fen", "moves") ||
        !query_flag(self, "view", &self->with_view))
        return false;
    rk_session *session = open_position(self);
    bool replied = session && state_reply_at(self, session, RK_LATEST_PLY);
    self->host->close_session(session);
    return replied;
}

static void write_variation(rk_text *json, const char *moves)
{
    rk_text move = {0};
    rk_json_begin_array(json, "pv");
    while (*moves) {
        size_t length = strcspn(moves, " ");
        rk_text_cut(&move, 0);
        rk_text_add_bytes(&move, moves, length);
        rk_json_string(json, NULL, rk_text_get(&move));
        moves += length + (moves[length] == ' ');
    }
    rk_json_end_array(json);
    json->failed |= move.failed;
    rk_text_free(&move);
}

static void write_line(rk_text *json, const rk_analysis_line *line)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "uci", line->uci);
    rk_json_string(json, "san", line->san);
    rk_json_integer(json, "score", line->score);
    int32_t mate = rk_moves_to_win(line->score);
    if (mate != 0)
        rk_json_integer(json, "mate", mate);
    else
        rk_json_string(json, "mate", NULL);
    write_variation(json, line->pv);
    rk_json_end_object(json);
}

static void on_analysed(void *context, const rk_analysis *analysis, const rk_problem *problem)
{
    exchange *self = context;
    self->job = NULL;
    if (!analysis) {
        self->problem = *problem;
        reply_problem(self);
        return;
    }
    rk_text json = {0};
    rk_json_begin_object(&json, NULL);
    rk_json_integer(&json, "depth", analysis->depth);
    rk_json_integer(&json, "nodes", (int64_t)analysis->nodes);
    rk_json_integer(&json, "ms", analysis->milliseconds);
    rk_json_begin_array(&json, "lines");
    for (uint32_t i = 0; i < analysis->line_count; i++)
        write_line(&json, &analysis->lines[i]);
    rk_json_end_array(&json);
    rk_json_end_object(&json);
    reply_json(self, &json);
}

/* A search to a depth has a time limit too. */
static bool read_budget(exchange *self, rk_analysis_request *request)
{
    int64_t depth = 0;
    int64_t lines = 1;
    if (!member_integer(self, "depth", 1, MOST_ANALYSIS_DEPTH, &depth) ||
        !member_integer(self, "lines", 1, MOST_ANALYSIS_LINES, &lines))
        return false;
    request->depth = (uint32_t)depth;
    request->lines = (uint32_t)lines;
    request->milliseconds = (depth ? MOST_ANALYSIS_SECONDS : USUAL_ANALYSIS_SECONDS) * 1000;
    return member_seconds(self, "time", MOST_ANALYSIS_SECONDS, &request->milliseconds);
}

bool post_analysis(exchange *self)
{
    rk_analysis_request request = {.size = sizeof request};
    if (!INPUT_OBJECT(self, "variant", "fen", "moves", "depth", "time", "lines", "personality") ||
        !read_budget(self, &request) || !member_text(self, "personality", &request.personality) ||
        !state_queue_has_room(self, 1) || !exchange_reserve(self))
        return false;
    rk_session *session = open_position(self);
    if (!session)
        return false;
    self->job = rk_jobs(self->host)->analyse(session, &request, on_analysed, self, &self->problem);
    self->host->close_session(session);
    if (self->job)
        exchange_wait(self);
    return self->job != NULL;
}
