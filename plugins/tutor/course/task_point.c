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

static void spell_out(rk_square square, remark *out)
{
    const rk_local_notation_extension *local = rk_local_notation(out->rules, out->voice);
    rk_grid grid = RK_GRID(out->rules);
    int file = rk_grid_file(grid, square), rank = rk_grid_rank(grid, square);
    const char letter[] = {(char)('a' + file), '\0'};
    rk_short_text number = rk_number(rank + 1);
    SAY(out, "That is {1}: file {2}, rank {3}. Look again.", remark_square(out, square).text,
        local ? local->file_labels[file] : letter, local ? local->rank_labels[rank] : number.text);
}

static void explain(const scene *stage, choice tried, remark *out)
{
    rk_square square = (rk_square)tried - 1;
    rk_short_text name = remark_square(out, square);
    const char *piece = board_piece_title(&stage->game.now, square, out->voice);
    if (rk_has(stage->found, square))
        SAY(out, "You have already found {1}.", name.text);
    else if (*piece)
        SAY(out, "That is the {1} on {2}. Look again.", piece, name.text);
    else
        spell_out(square, out);
}

static void report(const scene *stage, progress made, remark *out)
{
    (void)made;
    rk_short_text left = rk_number(rk_count(stage->targets & ~stage->found));
    if (rk_look_of(out->rules)->points)
        SAY(out, "Yes. Points still to find: {1}.", left.text);
    else
        SAY(out, "Yes. Squares still to find: {1}.", left.text);
}

const task_kind task_point = {KEY_POINT, RK_TASK_SQUARE, read_task, attempt,
                              solution,  explain,        report,    NULL};
