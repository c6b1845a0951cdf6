#include "world.h"

#include "unit.h"

#include "api/api.h"
#include "session/mode.h"

static void end_errand(errand *self, const rk_problem *problem)
{
    if (!self->job)
        fail_msg("a job answered twice, or after it was cancelled");
    if (problem)
        fail_msg("%s", problem->detail);
    self->job = NULL;
}

static void on_analysis(void *context, const rk_analysis *analysis, const rk_problem *problem)
{
    errand *self = context;
    end_errand(self, problem);
    rk_move move;
    for (uint32_t i = 0; i < analysis->line_count; i++)
        assert_true(
            position_read_move(self->rules, &self->position, analysis->lines[i].uci, &move, NULL));
}

static const rk_jobs_extension *jobs(void)
{
    return host_api.extension(NULL, RK_JOBS_EXTENSION);
}

static void on_answer(void *context, const char *json, const rk_problem *problem)
{
    errand *self = context;
    end_errand(self, problem);
    if (self->signs)
        assert_contains(json, advice_signature(signature_of(self->rules, &self->position).fen).fen);
}

void errand_start(world *self, board *at)
{
    if (at->session->mode->board) /* a lesson or a puzzle */
        return;
    errand *fresh = &self->errands[roll(self, ERRAND_COUNT)];
    const game *played = &session_record(at->session)->line;
    jobs()->cancel(fresh->job);
    *fresh = (errand){at->owner, NULL, played->rules, played->position, false};
    uint32_t kind = roll(self, 3);
    if (kind == 0) {
        rk_analysis_request request = {sizeof request, .milliseconds = 1 + roll(self, 20),
                                       .lines = 2, .threads = 1 + roll(self, 2)};
        fresh->job = jobs()->analyse(at->session, &request, on_analysis, fresh, NULL);
        if (fresh->job && roll(self, 3) == 0)
            jobs()->conclude(fresh->job);
    } else {
        bool reviews = kind == 1 || session_is_over(at->session);
        fresh->signs = !reviews || played->ply > 0;
        fresh->job =
            jobs()->ask(at->session, reviews ? RK_ASK_REVIEW : RK_ASK_HINT, on_answer, fresh, NULL);
    }
    assert_non_null(fresh->job);
}

void errand_stop(world *self, board *at)
{
    (void)at;
    errand *unwanted = &self->errands[roll(self, ERRAND_COUNT)];
    jobs()->cancel(unwanted->job);
    unwanted->job = NULL;
}
