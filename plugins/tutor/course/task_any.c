/* any: play any move with a property. */
#include "task.h"

#include <string.h>

enum { LEGAL, CHECK, CAPTURE, CAPTURES, SAFE, STALEMATE, NO_WIN_IN_ONE, FROM, FREEZE };

static const char *const properties[] = {[LEGAL] = "legal",
                                         [CHECK] = "check",
                                         [CAPTURE] = "capture",
                                         [CAPTURES] = "captures",
                                         [SAFE] = "safe",
                                         [STALEMATE] = "stalemate",
                                         [NO_WIN_IN_ONE] = "no-win-in-one",
                                         [FROM] = "from",
                                         [FREEZE] = "freeze",
                                         NULL};

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    if (!read_name(take_word(&value).text, properties, &stage->aim, problem))
        return false;
    if (stage->aim == CAPTURES && !take_number(&value, RK_MAX_SQUARES, &stage->number, problem))
        return false;
    bool needs_squares = stage->aim == FROM || stage->aim == FREEZE;
    if (needs_squares && !*value)
        return RK_FAIL(problem, "bad_lesson", "“{1}” needs a square.", properties[stage->aim]);
    if (needs_squares || stage->aim == CAPTURE)
        return take_squares(&value, stage->game.now.rules, &stage->targets, problem);
    return check_end(value, problem);
}

static bool is_stalemate(const board *at)
{
    rk_outcome outcome = board_outcome(at);
    return outcome.result == RK_DRAW && strcmp(outcome.reason, "stalemate") == 0;
}

/* Whether the move neither loses at once, nor lets the answer win. */
static bool survives(const board *at, rk_move move)
{
    board after = board_after(at, move);
    return board_outcome(&after).result != rk_win_for(rk_other(board_info(at).turn)) &&
           !board_winning_move(&after, 1);
}

static bool holds(const scene *stage, rk_move move)
{
    const board *at = &stage->game.now;
    board after = board_after(at, move);
    rk_move_info info = board_describe(at, move);
    switch (stage->aim) {
    case CHECK:
        return board_marked(&after).check != 0;
    case CAPTURE:
        return info.captures && !(stage->targets & ~info.captures);
    case CAPTURES:
        return rk_count(info.captures) >= (int)stage->number;
    case SAFE:
        return survives(at, move) && !board_punishment(at, move) &&
               (info.from != info.to || info.captures || info.pass);
    case STALEMATE:
        return is_stalemate(&after);
    case NO_WIN_IN_ONE:
        return survives(at, move);
    case FROM:
        return rk_has(stage->targets, info.from) && !info.pass;
    case FREEZE:
        return !(stage->targets & ~board_marked(&after).frozen);
    default:
        return true;
    }
}

static progress attempt(scene *stage, choice tried)
{
    if (!holds(stage, tried))
        return TRY_WRONG;
    trail_add(&stage->game, tried);
    return TRY_SOLVES;
}

/* A hint should not hang a piece where it need not. */
static choice solution(const scene *stage)
{
    rk_move legal[RK_MAX_MOVES], found = RK_NO_MOVE;
    for (size_t i = board_moves(&stage->game.now, legal); i-- > 0;) {
        if (!holds(stage, legal[i]))
            continue;
        found = legal[i];
        if (!board_punishment(&stage->game.now, found))
            break;
    }
    return found;
}

static void explain_danger(const trail *game, rk_move tried, remark *out)
{
    const board *at = &game->now;
    if (remark_on_end(out, game, tried) || remark_on_defeat(out, at, tried))
        return;
    board after = board_after(at, tried);
    rk_move capture = board_punishment(at, tried);
    if (!capture) {
        SAY(out, "That gives a piece away.");
        return;
    }
    rk_square victim = rk_first(board_describe(&after, capture).captures);
    SAY(out, "Then the {1} takes your {2} on {3}, and you lose material.",
        board_piece_title(&after, board_describe(&after, capture).from, out->voice),
        board_piece_title(&after, victim, out->voice), remark_square(out, victim).text);
    remark_arrow(out, &after, capture, RK_TONE_BAD);
}

static void explain_no_stalemate(const board *after, remark *out)
{
    rk_move free_move = board_defence(after, 0);
    if (board_marked(after).check || !free_move) {
        SAY(out, "That attacks the {1}, so it is no stalemate.", remark_king(out));
        return;
    }
    SAY(out, "Your opponent can still play {1}.", remark_move(out, after, free_move).text);
    remark_arrow(out, after, free_move, RK_TONE_BAD);
}

/* `missed` holds the pieces that the move should have moved, taken or frozen. */
static void explain_miss(const scene *stage, rk_squares missed, remark *out)
{
    const char *piece = board_piece_title(&stage->game.now, rk_first(missed), out->voice);
    rk_short_text square = remark_square(out, rk_first(missed));
    out->squares |= missed;
    if (stage->aim == FROM)
        SAY(out, "That moves another piece. Move the {1} on {2}.", piece, square.text);
    else if (stage->aim == FREEZE)
        SAY(out, "That does not freeze the {1} on {2}.", piece, square.text);
    else
        SAY(out, "That does not capture the {1} on {2}.", piece, square.text);
}

static void explain(const scene *stage, choice tried, remark *out)
{
    const board *at = &stage->game.now;
    board after = board_after(at, tried);
    rk_squares taken = board_describe(at, tried).captures;
    if (stage->aim == SAFE || stage->aim == NO_WIN_IN_ONE)
        explain_danger(&stage->game, tried, out);
    else if (board_describe(at, tried).pass)
        SAY(out, "A pass does not solve this task. Move a piece.");
    else if (stage->aim == STALEMATE)
        explain_no_stalemate(&after, out);
    else if (stage->aim == CHECK)
        SAY(out, "Then none of your pieces attacks the {1}.", remark_king(out));
    else if (stage->aim == FROM)
        explain_miss(stage, stage->targets, out);
    else if (stage->aim == FREEZE)
        explain_miss(stage, stage->targets & ~board_marked(&after).frozen, out);
    else if (stage->targets)
        explain_miss(stage, stage->targets & ~taken, out);
    else if (taken)
        SAY(out, "That captures only {1}. Find a move that captures {2}.",
            rk_number(rk_count(taken)).text, rk_number(stage->number).text);
    else
        SAY(out, "That captures nothing.");
}

const task_kind task_any = {KEY_ANY,  RK_TASK_MOVE, read_task, attempt,
                            solution, explain,      NULL,      NULL};
