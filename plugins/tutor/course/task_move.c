/* move: play one of these lines. */
#include "task.h"

#include <string.h>

/* The step's moves and then the line's. */
static bool read_line(const scene *stage, const entry *written, trail *line, rk_problem *problem)
{
    const char *rest = written->value;
    trail_begin(line, &(board){stage->game.now.rules, stage->game.start});
    for (uint32_t i = 0; i < stage->lead; i++)
        trail_add(line, stage->game.moves[i]);
    return take_moves(&rest, stage->mind->school, line, problem) && check_end(rest, problem);
}

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    (void)value;
    trail line;
    for (const entry *each = stage->task; each; each = entry_find(each, KEY_MOVE)) {
        stage->reading = each;
        if (!read_line(stage, each, &line, problem))
            return false;
    }
    return true;
}

/* The first line that the game has followed, and that goes on with `next`, or with 0 at all. */
static bool find_line(const scene *stage, rk_move next, trail *line)
{
    const trail *game = &stage->game;
    for (const entry *each = stage->task; each; each = entry_find(each, KEY_MOVE))
        if (read_line(stage, each, line, NULL) && line->count > game->count &&
            memcmp(line->moves, game->moves, game->count * sizeof *game->moves) == 0 &&
            (!next || line->moves[game->count] == next))
            return true;
    return false;
}

static bool ends_in_victory(const scene *stage, const trail *line)
{
    return board_outcome(&line->now).result == rk_win_for(stage->learner);
}

static progress attempt(scene *stage, choice tried)
{
    trail *game = &stage->game, line;
    if (find_line(stage, tried, &line)) {
        trail_add(game, tried);
        if (game->count < line.count)
            trail_add(game, line.moves[game->count]);
        return game->count < line.count ? TRY_GOES_ON : TRY_SOLVES;
    }
    if (!find_line(stage, RK_NO_MOVE, &line) || !ends_in_victory(stage, &line) ||
        !board_move_wins(&game->now, tried, 1))
        return TRY_WRONG;
    trail_add(game, tried);
    return TRY_SOLVES;
}

static choice solution(const scene *stage)
{
    trail line;
    return find_line(stage, RK_NO_MOVE, &line) ? line.moves[stage->game.count] : RK_NO_MOVE;
}

static void explain(const scene *stage, choice tried, remark *out)
{
    const board *at = &stage->game.now;
    rk_move wanted = solution(stage);
    rk_move_info did = board_describe(at, tried), should = board_describe(at, wanted);
    if (board_move_wins(at, wanted, 1))
        remark_on_missed_win(out, stage, tried, 1, wanted);
    else if (did.from == should.from && did.to == should.to)
        SAY(out, "That is the right square, but choose another piece.");
    else if (!remark_on_end(out, &stage->game, tried) && !remark_on_defeat(out, at, tried) &&
             !remark_on_mistake(out, stage, tried))
        SAY(out, "That is a legal move, but not the one asked for here.");
}

static void report(const scene *stage, progress made, remark *out)
{
    (void)made;
    remark_on_answer(stage, out);
}

const task_kind task_move = {KEY_MOVE, RK_TASK_MOVE, read_task, attempt,
                             solution, explain,      report,    NULL};
