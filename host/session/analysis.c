#include "session/analysis.h"

#include "session/turn_copy.h"
#include "settings/choices.h"
#include "settings/scripts.h"

#include <rookery/support/words.h>

#include <stdlib.h>

/* Even a search to a depth has a time, or nothing would end a script that loops. */
enum { MOST_MILLISECONDS = 3600 * 1000 };

typedef struct analysis_job {
    job job;
    turn_copy copy;
    uint32_t depth, lines;
    bool over; /* the game is, so there is nothing to search */
    rk_analysis_listener *listener;
    void *context;

    rk_analysis found;
    arena memory; /* holds its lines */
    bool failed;
    rk_problem problem;
} analysis_job;

static void destroy(analysis_job *self)
{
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

static bool keep_report(analysis_job *self, const rk_search_report *report)
{
    rk_analysis_line *lines = arena_array(&self->memory, report->line_count, sizeof *lines);
    for (uint32_t i = 0; lines && i < report->line_count; i++)
        lines[i] = write_line(&self->memory, &self->copy.game, &report->lines[i]);
    self->found.depth = report->depth;
    self->found.milliseconds = report->milliseconds;
    self->found.nodes = report->nodes;
    self->found.lines = lines;
    self->found.line_count = report->line_count;
    return !self->memory.failed || rk_out_of_memory(&self->problem);
}

static void search(job *work, worker *runner)
{
    analysis_job *self = (analysis_job *)work;
    if (self->over)
        return;
    const rk_search_report *report = NULL;
    if (turn_copy_equip(&self->copy, runner, &self->problem))
        report = opponent_analyse(&self->copy.turn, self->depth, self->lines, &self->problem);
    self->failed = !report || !keep_report(self, report);
}

static void finish(job *work)
{
    analysis_job *self = (analysis_job *)work;
    if (!atomic_load(&work->stop))
        self->listener(self->context, self->failed ? NULL : &self->found,
                       self->failed ? &self->problem : NULL);
    destroy(self);
}

static uint32_t at_most(uint32_t value, uint32_t most)
{
    return value < most ? value : most;
}

static analysis_job *submit(rk_session *session, const rk_analysis_request *request,
                            const char *personality, rk_problem *problem)
{
    analysis_job *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->job.run = search;
    self->job.finish = finish;
    self->depth = at_most(request->depth, RK_MAX_DEPTH);
    self->lines = at_most(request->lines, RK_MAX_MOVES);
    self->over = session_is_over(session);
    self->found.size = sizeof self->found;
    self->problem.voice = rk_voice_of(problem);
    uint32_t milliseconds = request->milliseconds ? request->milliseconds : MOST_MILLISECONDS;
    move_request turn = {
        .game = &session->game,
        .player.personality = personality,
        .seed = session->setup.seed,
        .milliseconds = (int32_t)at_most(milliseconds, MOST_MILLISECONDS),
    };
    if (turn_copy_make(&self->copy, session->app, &turn, &self->job.stop) &&
        workers_submit(&session->app->workers, &self->job))
        return self;
    destroy(self);
    return NULL;
}

/* The canonical name, for the caller to free(), or NULL if it is refused. */
static char *settle_personality(const rk_session *session, const char *asked, rk_problem *problem)
{
    char *name = session->flags & RK_SESSION_REMOTE
                     ? choice_parse_listed(session->app, SETTING_PERSONALITY, asked, problem)
                     : choice_parse(session->app, SETTING_PERSONALITY, asked, problem);
    if (name && !script_check_game(SCRIPT_PERSONALITY, name, session->game.rules, problem)) {
        free(name);
        return NULL;
    }
    return name;
}

rk_job *analysis_start(rk_session *session, const rk_analysis_request *request,
                       rk_analysis_listener *listener, void *context, rk_problem *problem)
{
    if (request->lines == 0 || (request->depth == 0 && request->milliseconds == 0)) {
        RK_FAIL(problem, "bad_usage",
                "An analysis needs a depth or a time, and at least one line.");
        return NULL;
    }
    if (!app_search(session->app, session->game.rules, problem))
        return NULL;
    char *personality = NULL;
    if (request->personality) {
        personality = settle_personality(session, request->personality, problem);
        if (!personality)
            return NULL;
    }
    analysis_job *self = submit(session, request, personality, problem);
    free(personality);
    if (!self) {
        rk_out_of_memory(problem);
        return NULL;
    }
    self->listener = listener;
    self->context = context;
    return &self->job;
}
