/* ask: pick an answer. */
#include "task.h"

const entry *task_answer(const scene *stage, choice number)
{
    for (const entry *each = stage->step + 1; each->key != KEY_SECTION; each++)
        if ((each->key == KEY_RIGHT || each->key == KEY_WRONG) && !*each->language && --number == 0)
            return each;
    return NULL;
}

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    if (*value)
        return RK_FAIL(problem, "bad_lesson", "“ask” takes no value. Put the question in “text”.");
    return (entry_find(stage->step, KEY_RIGHT) && task_answer(stage, 2) &&
            !task_answer(stage, MAX_ANSWERS + 1)) ||
           RK_FAIL(problem, "bad_lesson",
                   "A question has from 2 to {1} answers, and at least one is “right”.",
                   rk_number(MAX_ANSWERS).text);
}

static progress attempt(scene *stage, choice tried)
{
    return task_answer(stage, tried)->key == KEY_RIGHT ? TRY_SOLVES : TRY_WRONG;
}

static choice solution(const scene *stage)
{
    choice number = 1;
    while (task_answer(stage, number)->key != KEY_RIGHT)
        number++;
    return number;
}

static void explain(const scene *stage, choice tried, remark *out)
{
    SAY(out, "“{1}” is not the answer.", entry_words(task_answer(stage, tried), out->voice));
}

const task_kind task_ask = {KEY_ASK,  RK_TASK_NONE, read_task, attempt,
                            solution, explain,      NULL,      NULL};
