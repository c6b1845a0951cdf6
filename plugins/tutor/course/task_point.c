/* point: click these squares. */
#include "task.h"

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    return take_squares(&value, stage->game.now.rules, &stage->targets, problem);
}

static progress attempt(scene *stage, choice tried)
{
    rk_squares square = rk_bit((rk_square)tried - 1);
    if (!(square & stage->targets & ~stage->found))
        return TRY_WRONG;
    stage->found |= square;
    return stage->found == stage->targets ? TRY_SOLVES : TRY_GOES_ON;
}

static choice solution(const scene *stage)
{
    return (choice)rk_first(stage->targets & ~stage->found) + 1;
}

static void explain(const scene *stage, choice tried, remark *out)
{
    rk_square square = (rk_square)tried - 1;
    rk_short_text name = rk_square_name(square);
    const char file[] = {name.text[0], '\0'};
    const char *piece = board_piece_title(&stage->game.now, square, out->voice);
    if (rk_has(stage->found, square))
        RK_SAY(sentence(out), out->voice, "You have already found {1}.", name.text);
    else if (*piece)
        RK_SAY(sentence(out), out->voice, "That is the {1} on {2}. Look again.", piece, name.text);
    else
        RK_SAY(sentence(out), out->voice, "That is {1}: file {2}, rank {3}. Look again.", name.text,
               file, name.text + 1);
}

static void report(const scene *stage, progress made, remark *out)
{
    (void)made;
    RK_SAY(sentence(out), out->voice, "Yes. Squares still to find: {1}.",
           rk_number(rk_count(stage->targets & ~stage->found)).text);
}

const task_kind task_point = {KEY_POINT, RK_TASK_SQUARE, read_task, attempt,
                              solution,  explain,        report,    NULL};
