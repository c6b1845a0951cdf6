#include "http_limits.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/words.h>

#include <stdio.h>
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

static json_t *variation_json(const char *moves)
{
    json_t *all = json_array();
    while (*moves) {
        size_t length = strcspn(moves, " ");
        char move[RK_MOVE_TEXT_SIZE];
        snprintf(move, sizeof move, "%.*s", (int)length, moves);
        all = json_with(all, json_text(move));
        moves += length + (moves[length] == ' ');
    }
    return all;
}

static json_t *line_json(const rk_analysis_line *line)
{
    int32_t mate = rk_moves_to_win(line->score);
    return OBJECT_OF({"uci", json_text(line->uci)}, {"san", json_text(line->san)},
                     {"score", json_integer(line->score)},
                     {"mate", mate ? json_integer(mate) : json_null()},
                     {"pv", variation_json(line->pv)});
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
    json_t *lines = json_array();
    for (uint32_t i = 0; i < analysis->line_count; i++)
        lines = json_with(lines, line_json(&analysis->lines[i]));
    reply_json(self, OBJECT_OF({"depth", json_integer(analysis->depth)},
                               {"nodes", json_integer((int64_t)analysis->nodes)},
                               {"ms", json_integer(analysis->milliseconds)}, {"lines", lines}));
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
