/* win: win in so many moves, by any way. */
#include "task.h"

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    return scene_check_real(stage, problem) &&
           take_number(&value, MAX_WIN_MOVES, &stage->number, problem) && check_end(value, problem);
}

static uint32_t moves_left(const scene *stage)
{
    return stage->number - scene_moves_made(stage);
}

static progress attempt(scene *stage, choice tried)
{
    trail *game = &stage->game;
    if (!board_move_wins(&game->now, tried, moves_left(stage)))
        return TRY_WRONG;
    trail_add(game, tried);
    if (board_outcome(&game->now).result == RK_ONGOING)
        trail_add(game, board_defence(&game->now, moves_left(stage)));
    return board_outcome(&game->now).result == RK_ONGOING ? TRY_GOES_ON : TRY_SOLVES;
}

static choice solution(const scene *stage)
{
    return board_winning_move(&stage->game.now, moves_left(stage));
}

static void explain(const scene *stage, choice tried, remark *out)
{
    remark_on_missed_win(out, stage, tried, moves_left(stage), solution(stage));
}

static void report(const scene *stage, progress made, remark *out)
{
    (void)made;
    remark_on_answer(stage, out);
}

static bool prove(scene *stage, rk_problem *problem)
{
    rk_move quicker = board_winning_move(&stage->game.now, stage->number - 1);
    return !quicker || RK_FAIL(problem, "bad_lesson", "{1} wins sooner.",
                               board_san(&stage->game.now, quicker).text);
}

const task_kind task_win = {KEY_WIN,  RK_TASK_MOVE, read_task, attempt,
                            solution, explain,      report,    prove};
