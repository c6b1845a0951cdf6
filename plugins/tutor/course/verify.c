#include "verify.h"

#include "claims.h"
#include "tries.h"

#include <string.h>

/* Follows the hints to the end, as a learner could. */
static bool prove_task(const scene *stage, rk_problem *problem)
{
    scene trial = *stage;
    if (stage->kind->prove && !stage->kind->prove(&trial, problem))
        return false;
    progress made = TRY_GOES_ON;
    while (made == TRY_GOES_ON) {
        choice next = stage->kind->solution(&trial);
        made = next ? stage->kind->attempt(&trial, next) : TRY_FAILS;
    }
    return made == TRY_SOLVES ||
           RK_FAIL(problem, "false_claim", "The tutor finds no way to solve this task.");
}

static bool prove_tries(const scene *stage, const char *tries, rk_problem *problem)
{
    while (*tries) {
        word text = take_word(&tries);
        rk_problem refusal = {.voice = problem->voice};
        scene trial = *stage;
        choice tried = try_read(stage, text.text, &refusal);
        if (tried && stage->kind->attempt(&trial, tried) != TRY_WRONG)
            return RK_FAIL(problem, "false_claim", "{1} is accepted, so it is no wrong try.",
                           text.text);
        if (rk_problem_is(&refusal, "bad_square") || rk_problem_is(&refusal, "unreadable"))
            return RK_FAIL(problem, "bad_lesson", "“{1}” cannot be played: {2}", text.text,
                           refusal.detail);
    }
    return true;
}

static bool prove_entry(const scene *stage, const entry *line, rk_problem *problem)
{
    if (line->key == KEY_CLAIM)
        return claim_prove(stage, line->value, problem);
    if (line->key == KEY_TRY)
        return strcmp(line->value, ANY_OTHER_TRY) == 0 || prove_tries(stage, line->value, problem);
    return line != stage->task || prove_task(stage, problem);
}

void lesson_verify(const lesson_file *lesson, mind *thinker, const rk_voice *voice,
                   rk_problem_visitor *report, void *context)
{
    rk_problem problem = {.voice = voice};
    for (uint32_t index = 0; index < lesson->step_count; index++) {
        scene stage;
        if (!scene_open(&stage, thinker, lesson, index, &problem)) {
            report(context, &problem);
            continue;
        }
        for (const entry *line = stage.step + 1; line->key != KEY_SECTION; line++) {
            if (prove_entry(&stage, line, &problem))
                continue;
            lesson_blame(lesson, line->line, &problem);
            report(context, &problem);
        }
    }
}
