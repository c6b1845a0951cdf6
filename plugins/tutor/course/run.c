#include "run.h"

#include "tries.h"

#include <rookery/support/utf8.h>

#include <stdlib.h>
#include <string.h>

static bool go_to(rk_lesson *run, uint32_t index, rk_problem *problem)
{
    scene stage;
    if (!scene_open(&stage, run->stage.mind, run->stage.lesson, index, problem))
        return false;
    run->stage = stage;
    run->index = index;
    run->last = NOTHING;
    run->made = TRY_GOES_ON;
    run->hinted = NO_HINT;
    return true;
}

rk_lesson *run_start(mind *thinker, const lesson_file *lesson, uint32_t step, rk_problem *problem)
{
    rk_lesson *run = calloc(1, sizeof *run);
    if (!run) {
        rk_fail_for_memory(problem);
        return NULL;
    }
    run->stage.mind = thinker;
    run->stage.lesson = lesson;
    run->ended = step >= lesson->step_count;
    if (go_to(run, run->ended ? lesson->step_count - 1 : step, problem))
        return run;
    free(run);
    return NULL;
}

void run_end(rk_lesson *run)
{
    if (run)
        rk_text_free(&run->feedback.text);
    free(run);
}

/* Whether there is a task that is neither solved nor lost. */
static bool run_is_open(const rk_lesson *run)
{
    return !run->ended && run->stage.kind && run->made != TRY_SOLVES && run->made != TRY_FAILS;
}

rk_task run_task(const rk_lesson *run)
{
    if (!run_is_open(run))
        return RK_TASK_NONE;
    return task_awaits_opponent(&run->stage) ? RK_TASK_OPPONENT : run->stage.kind->input;
}

/* The last hint leaves only a right answer. */
static uint32_t list_answers(const rk_lesson *run, const rk_voice *voice, rk_button *buttons)
{
    static const char *const names[MAX_ANSWERS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    uint32_t count = 0;
    const entry *answer;
    for (choice number = 1; (answer = task_answer(&run->stage, number)); number++)
        if (run->hinted != HINT_ALL || number == run->solution)
            buttons[count++] =
                (rk_button){names[number - 1], entry_words(answer, voice), RK_BUTTON_ANSWER};
    return count;
}

uint32_t run_buttons(const rk_lesson *run, const rk_voice *voice, rk_button buttons[MAX_BUTTONS])
{
    if (run->ended)
        return 0;
    const scene *stage = &run->stage;
    bool open = run_is_open(run), lost = run->made == TRY_FAILS;
    bool last = run->index + 1 == stage->lesson->step_count;
    uint32_t count = open ? list_answers(run, voice, buttons) : 0;
    if (run->index > 0)
        buttons[count++] = (rk_button){"back", RK_TR(voice, "Back"), RK_BUTTON_PLAIN};
    if (open && run_task(run) != RK_TASK_OPPONENT)
        buttons[count++] = (rk_button){"hint", RK_TR(voice, "Hint"), RK_BUTTON_PLAIN};
    if (stage->game.count > stage->lead)
        buttons[count++] =
            (rk_button){"again", RK_TR(voice, "Again"), lost ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN};
    if (open || lost)
        buttons[count++] = (rk_button){"skip", RK_TR(voice, "Skip"), RK_BUTTON_PLAIN};
    else
        buttons[count++] = (rk_button){"next", last ? RK_TR(voice, "Finish") : RK_TR(voice, "Next"),
                                       RK_BUTTON_MAIN};
    return count;
}

static void attempt(rk_lesson *run, choice tried)
{
    run->last = TRIED;
    run->tried = tried;
    run->made = tried ? run->stage.kind->attempt(&run->stage, tried) : TRY_WRONG;
    if (run->made != TRY_WRONG && run->hinted > HINT_IDEA)
        run->hinted = HINT_IDEA;
}

bool run_play(rk_lesson *run, const char *text, rk_problem *problem)
{
    rk_task task = run_task(run);
    if (task == RK_TASK_NONE)
        return RK_FAIL(problem, "no_task",
                       "There is nothing to move now. Use the lesson's buttons.");
    rk_problem unheard = {0};
    choice tried = try_read(&run->stage, text, task == RK_TASK_OPPONENT ? problem : &unheard);
    if (!tried && task == RK_TASK_OPPONENT)
        return false;
    rk_copy(run->typed.text, sizeof run->typed.text, text);
    attempt(run, tried);
    run->worded = false;
    return true;
}

static void hint(rk_lesson *run)
{
    const scene *stage = &run->stage;
    run->last = HINTED;
    if (run->hinted == NO_HINT && entry_find(stage->step, KEY_HINT)) {
        run->hinted = HINT_IDEA;
    } else if (run->hinted < HINT_PIECE) {
        run->solution = stage->kind->solution(stage);
        run->hinted = stage->kind->input == RK_TASK_MOVE ? HINT_PIECE : HINT_ALL;
    } else {
        run->hinted = HINT_ALL;
    }
}

static const rk_button *find_button(const rk_button *buttons, uint32_t count, const char *name)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(buttons[i].name, name) == 0)
            return &buttons[i];
    return NULL;
}

bool run_press(rk_lesson *run, const char *button, rk_problem *problem)
{
    rk_button buttons[MAX_BUTTONS];
    const rk_button *pressed = find_button(buttons, run_buttons(run, NULL, buttons), button);
    if (!pressed && run_is_open(run) && strcmp(button, "next") == 0)
        return RK_FAIL(problem, "no_button", "Solve this task first, or skip it.");
    if (!pressed)
        return RK_FAIL(problem, "no_button", "There is no button “{1}” now.", button);

    run->worded = false;
    if (pressed->role == RK_BUTTON_ANSWER)
        attempt(run, (choice)(*button - '0'));
    else if (strcmp(button, "hint") == 0)
        hint(run);
    else if (strcmp(button, "back") == 0)
        return go_to(run, run->index - 1, problem);
    else if (strcmp(button, "again") == 0)
        return go_to(run, run->index, problem);
    else if (run->index + 1 < run->stage.lesson->step_count)
        return go_to(run, run->index + 1, problem);
    else
        run->ended = true;
    return true;
}
