#include "api/analysis.h"

#include "api/engine.h"
#include "seats/pace.h"
#include "seats/scripts.h"
#include "seats/turn_copy.h"
#include "session/choices.h"
#include "session/even_match.h"

#include <rookery/support/squares.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* Even a search to a depth has a time, or nothing would end a script that loops. */
enum { MOST_SCRIPTED_MILLISECONDS = 3600 * 1000 };

typedef struct analysis_job {
    job job;
    turn_copy copy;
    rk_engine *engine; /* or NULL */
    uint32_t lines;
    rk_move first_moves[RK_MAX_MOVES];
    bool over;    /* the game is, so there is nothing to search */
    bool playing; /* scripts choose the move */
    pace pace;
    bool (*progress)(void *context, const rk_analysis *analysis);
    rk_analysis_listener *listener;
    void *context;

    opponent_reply reply;
    rk_analysis found;
    arena memory; /* holds its lines */
    bool failed;
    rk_problem problem;
} analysis_job;

static void destroy(analysis_job *self)
{
    opponent_reply_free(&self->reply);
    turn_copy_free(&self->copy);
    arena_free(&self->memory);
    free(self);
}

static rk_analysis_line write_line(arena *memory, const game *played, const rk_line *line)
{
    const rk_rules *rules = played->rules;
    rk_position position = played->position;
    rk_analysis_line written = {.score = line->score};
    char move[RK_MOVE_TEXT_SIZE];
    rules->write_move(rules, &position, line->moves[0], RK_NOTATION_SAN, move);
    written.san = arena_text(memory, move);
    rules->write_move(rules, &position, line->moves[0], RK_NOTATION_UCI, move);
    written.uci = arena_text(memory, move);

    rk_text pv = {0};
    position_write_line(&pv, rules, &position, line->moves, line->length);
    written.pv = arena_text(memory, rk_text_get(&pv));
    memory->failed |= pv.failed;
    rk_text_free(&pv);
    return written;
}

static uint32_t at_most(uint32_t value, uint32_t most)
{
    return value < most ? value : most;
}

/* A level may search more lines than were asked for, to pick among them. */
static bool keep_report(analysis_job *self, const rk_search_report *report)
{
    arena_free(&self->memory);
    self->memory = (arena){0};
    uint32_t count = at_most(report->line_count, self->lines);
    rk_analysis_line *lines = arena_array(&self->memory, count, sizeof *lines);
    for (uint32_t i = 0; lines && i < count; i++)
        lines[i] = write_line(&self->memory, &self->copy.game, &report->lines[i]);
    self->found.depth = report->depth;
    self->found.furthest_ply = report->furthest_ply;
    self->found.milliseconds = report->milliseconds;
    self->found.nodes = report->nodes;
    self->found.lines = lines;
    self->found.line_count = count;
    return !self->memory.failed || rk_out_of_memory(&self->problem);
}

static bool tell_progress(void *context, const rk_search_report *report)
{
    analysis_job *self = context;
    if (self->progress &&
        !(keep_report(self, report) && self->progress(self->context, &self->found)))
        return false;
    return pace_goes_on(&self->pace, report);
}

static bool choose_move(analysis_job *self)
{
    const opponent_reply *reply = &self->reply;
    if (!opponent_move(&self->copy.turn, &self->reply, &self->problem))
        return false;
    rk_line line = {.score = reply->score, .length = 1, .moves = {reply->move}};
    rk_search_report report = {
        .depth = reply->depth,
        .furthest_ply = self->found.furthest_ply,
        .milliseconds = reply->milliseconds,
        .nodes = reply->nodes,
        .lines = &line,
        .line_count = 1,
    };
    return keep_report(self, &report);
}

static bool find_lines(analysis_job *self)
{
    const rk_search_report *report =
        opponent_analyse(&self->copy.turn, self->lines, &self->problem);
    return report && keep_report(self, report);
}

static void search(job *work, worker *runner)
{
    analysis_job *self = (analysis_job *)work;
    if (self->over)
        return;
    bool equipped = self->engine || turn_copy_equip(&self->copy, runner, &self->problem);
    self->failed = !equipped || !(self->playing ? choose_move(self) : find_lines(self));
}

static void finish(job *work)
{
    analysis_job *self = (analysis_job *)work;
    bool wanted = !atomic_load(&work->stop) || atomic_load(&work->concluded);
    bool played = wanted && self->playing && !self->failed && !self->over;
    if (self->engine)
        engine_take_back(self->engine, played ? &self->reply.memory : NULL);
    if (wanted)
        self->listener(self->context, self->failed ? NULL : &self->found,
                       self->failed ? &self->problem : NULL);
    destroy(self);
}

static bool read_first_moves(analysis_job *self, const char *text, rk_problem *problem)
{
    const game *played = &self->copy.game;
    size_t *count = &self->copy.turn.orders.first_move_count;
    char *words = strdup(text);
    bool read = words || rk_out_of_memory(problem);
    for (char *rest = words, *word; read && *count < RK_MAX_MOVES && (word = strsep(&rest, " "));)
        if (*word)
            read = position_read_move(played->rules, &played->position, word,
                                      &self->first_moves[(*count)++], problem);
    free(words);
    return read;
}

/* Returns the milliseconds after which the search is cut off. */
static int32_t plan_time(analysis_job *self, const rk_analysis_request *request, bool scripted)
{
    uint32_t longest = scripted ? MOST_SCRIPTED_MILLISECONDS : INT32_MAX;
    self->pace = pace_plan(&request->clock, request->milliseconds);

    /* Scripts may search more than once, so they get a fixed time to share out. */
    if (self->playing && self->pace.soft)
        self->pace = (pace){.hard = self->pace.soft};
    if (!self->pace.hard)
        return (int32_t)longest;
    int64_t left = self->pace.hard - request->spent;
    return left > 0 ? (int32_t)at_most((uint32_t)left, longest) : 1;
}

static bool prepare(analysis_job *self, rk_session *session, const rk_analysis_request *request,
                    rk_stored_player scripts, rk_problem *problem)
{
    bool scripted = scripts.level || scripts.personality;
    self->playing = request->play && scripted;
    move_request copied = {
        .game = session_board(session),
        .player = scripts,
        .search = self->engine ? self->engine->search : NULL,
        .seed = self->engine ? self->engine->seed : session_seed(session),
        .memory = self->engine ? &self->engine->memory : NULL,
        .milliseconds = plan_time(self, request, scripted),
    };
    if (!turn_copy_make(&self->copy, session->app, &copied, &self->job.stop))
        return rk_out_of_memory(problem);

    opponent_turn *turn = &self->copy.turn;
    if (request->threads)
        turn->threads = request->threads;
    if (self->engine)
        turn->searcher = self->engine->searcher;
    turn->orders = (search_orders){
        .most_depth = at_most(request->depth, RK_MAX_DEPTH),
        .most_nodes = request->nodes,
        .first_moves = self->first_moves,
        .decisive = request->decisive,
        .cumulative = self->engine != NULL,
        .progress = tell_progress,
        .context = self,
    };
    return !request->moves || read_first_moves(self, request->moves, problem);
}

/* Sets `*name` to the canonical name, for the caller to free(). Accepts a NULL `asked`. */
static bool settle_script(const rk_session *session, script_kind kind, const char *asked,
                          char **name, rk_problem *problem)
{
    if (!asked)
        return true;
    setting_id id = kind == SCRIPT_LEVEL ? SETTING_DIFFICULTY : SETTING_PERSONALITY;
    *name = session->flags & RK_SESSION_REMOTE
                ? choice_parse_listed(session->app, id, asked, problem)
                : choice_parse(session->app, id, asked, problem);
    return *name && script_check_game(kind, *name, session_board(session)->rules, problem);
}

static bool submit(analysis_job *self, rk_session *session, const rk_analysis_request *request,
                   rk_problem *problem)
{
    char *level = NULL;
    char *personality = NULL;
    arena memory = {0};
    bool prepared =
        settle_script(session, SCRIPT_LEVEL, request->play ? request->level : NULL, &level,
                      problem) &&
        settle_script(session, SCRIPT_PERSONALITY, request->personality, &personality, problem);
    rk_stored_player player = {NULL, personality};
    if (level)
        player.level = level_to_play(session->app, session_profile(session),
                                     session_board(session)->rules->component.name, level, &memory);
    prepared = prepared && prepare(self, session, request, player, problem);
    arena_free(&memory);
    free(level);
    free(personality);
    return prepared &&
           (workers_submit(&session->app->workers, &self->job) || rk_out_of_memory(problem));
}

static int32_t final_score(const rk_session *session)
{
    rk_result result = session_is_over(session) ? session_outcome(session).result : RK_DRAW;
    if (result == RK_DRAW)
        return 0;
    return result == rk_win_for(game_turn(session_board(session))) ? RK_SCORE_WIN : -RK_SCORE_WIN;
}

rk_job *analysis_start(rk_session *session, const rk_analysis_request *request,
                       rk_analysis_listener *listener, void *context, rk_problem *problem)
{
    bool limited = request->depth || request->milliseconds || request->nodes || request->clock.time;
    if (request->lines == 0 || !limited) {
        RK_FAIL(problem, "bad_usage",
                "An analysis needs a depth or a time, and at least one line.");
        return NULL;
    }
    const rk_rules *rules = session_board(session)->rules;
    if (request->engine ? !engine_lend(request->engine, rules, problem)
                        : !app_search(session->app, rules, problem))
        return NULL;
    analysis_job *self = calloc(1, sizeof *self);
    if (self)
        *self = (analysis_job){
            .job = {.run = search, .finish = finish, .apart = true},
            .engine = request->engine,
            .lines = at_most(request->lines, RK_MAX_MOVES),
            .over = session_is_over(session),
            .progress = request->progress,
            .listener = listener,
            .context = context,
            .found = {sizeof self->found, .final_score = final_score(session)},
            .problem.voice = rk_voice_of(problem),
        };
    if (self ? submit(self, session, request, problem) : rk_out_of_memory(problem)) {
        rated_forfeit(session, UNRATED_ENGINE);
        return &self->job;
    }
    if (self)
        destroy(self);
    if (request->engine)
        engine_take_back(request->engine, NULL);
    return NULL;
}
