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

/* Whether some line goes on with a move of that piece. */
static bool is_piece_of_a_line(const scene *stage, rk_square square)
{
    const board *at = &stage->game.now;
    rk_move legal[RK_MAX_MOVES];
    trail line;
    for (size_t i = board_moves(at, legal); i-- > 0;) {
        rk_move_info move = board_describe(at, legal[i]);
        if (move.from == square && !move.pass && find_line(stage, legal[i], &line))
            return true;
    }
    return false;
}

/* For a move that does no harm. */
static void explain_other_move(const scene *stage, const rk_move_info *did,
                               const rk_move_info *should, remark *out)
{
    const char *piece = board_piece_title(&stage->game.now, did->from, out->voice);
    if (did->pass)
        SAY(out, "A pass does not solve this task. Move a piece.");
    else if (should->pass)
        SAY(out, "No piece has to move.");
    else if (is_piece_of_a_line(stage, did->from))
        SAY(out, "The {1} is the right piece, but {2} is not the place for it.", piece,
            remark_square(out, did->to).text);
    else
        SAY(out, "The {1} on {2} may move, but this task is for another piece.", piece,
            remark_square(out, did->from).text);
}

static void explain(const scene *stage, choice tried, remark *out)
{
    const board *at = &stage->game.now;
    rk_move wanted = solution(stage);
    rk_move_info did = board_describe(at, tried), should = board_describe(at, wanted);
    if (board_move_wins(at, wanted, 1))
        remark_on_missed_win(out, stage, tried, 1, wanted);
    else if (did.from == should.from && did.to == should.to)
        SAY(out, "That is the right place, but choose another piece.");
    else if (!remark_on_end(out, &stage->game, tried) && !remark_on_defeat(out, at, tried) &&
             !remark_on_mistake(out, stage, tried))
        explain_other_move(stage, &did, &should, out);
}

static void report(const scene *stage, progress made, remark *out)
{
    (void)made;
    remark_on_answer(stage, out);
}

const task_kind task_move = {KEY_MOVE, RK_TASK_MOVE, read_task, attempt,
                             solution, explain,      report,    NULL};
