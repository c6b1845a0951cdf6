#include "board.h"

#include "advice/advice.h"
#include "advice/scene.h"

enum { EXCHANGE_PLIES = 6, ALL_POINTS = 10000 };

board board_after(const board *before, rk_move move)
{
    board after = {.rules = before->rules};
    before->rules->play(before->rules, &before->position, move, &after.position);
    return after;
}

size_t board_moves(const board *at, rk_move moves[RK_MAX_MOVES])
{
    return at->rules->moves(at->rules, &at->position, moves);
}

rk_position_info board_info(const board *at)
{
    rk_position_info info;
    at->rules->inspect(at->rules, &at->position, &info);
    return info;
}

rk_move_info board_describe(const board *at, rk_move move)
{
    rk_move_info info;
    at->rules->describe(at->rules, &at->position, move, &info);
    return info;
}

word board_san(const board *at, rk_move move)
{
    word san;
    at->rules->write_move(at->rules, &at->position, move, RK_NOTATION_SAN, san.text);
    return san;
}

rk_marked_squares board_marked(const board *at)
{
    return rk_marks(at->rules, &at->position);
}

rk_outcome board_outcome(const board *at)
{
    rk_outcome outcome;
    at->rules->outcome(at->rules, &at->position, 1, &outcome);
    return outcome;
}

rk_squares board_pieces(const board *at, rk_side side)
{
    return rk_army(at->rules, &at->position, side);
}

rk_squares board_kings(const board *at)
{
    return board_king(at->rules, &at->position, RK_WHITE) |
           board_king(at->rules, &at->position, RK_BLACK);
}

const char *board_piece_title(const board *at, rk_square square, const rk_voice *voice)
{
    bool occupied = rk_has(board_pieces(at, RK_WHITE) | board_pieces(at, RK_BLACK), square);
    return occupied ? title_of_piece_on(at->rules, &at->position, square, voice) : "";
}

static rk_move any_winning_move(const board *at, uint32_t moves)
{
    rk_move legal[RK_MAX_MOVES];
    for (size_t i = 0, count = board_moves(at, legal); i < count; i++)
        if (board_move_wins(at, legal[i], moves))
            return legal[i];
    return RK_NO_MOVE;
}

bool board_move_wins(const board *at, rk_move move, uint32_t moves)
{
    rk_result victory = rk_win_for(board_info(at).turn);
    board after = board_after(at, move);
    rk_result result = board_outcome(&after).result;
    if (result != RK_ONGOING || moves <= 1)
        return result == victory;

    rk_move replies[RK_MAX_MOVES];
    for (size_t i = board_moves(&after, replies); i-- > 0;) {
        board next = board_after(&after, replies[i]);
        result = board_outcome(&next).result;
        if (result == RK_ONGOING ? !board_winning_move(&next, moves - 1) : result != victory)
            return false;
    }
    return true;
}

rk_move board_winning_move(const board *at, uint32_t moves)
{
    rk_move found = RK_NO_MOVE;
    for (uint32_t length = 1; length <= moves && !found; length++)
        found = any_winning_move(at, length);
    return found;
}

rk_move board_defence(const board *at, uint32_t moves)
{
    rk_move legal[RK_MAX_MOVES], best = RK_NO_MOVE;
    uint32_t best_merit = 0;
    for (size_t i = 0, count = board_moves(at, legal); i < count; i++) {
        if (board_move_wins(at, legal[i], 1))
            return legal[i];
        board next = board_after(at, legal[i]);
        uint32_t lasts = 1;
        while (lasts <= moves && !any_winning_move(&next, lasts))
            lasts++;
        uint32_t merit = 2 * lasts + (board_describe(at, legal[i]).captures != 0);
        if (merit > best_merit) {
            best_merit = merit;
            best = legal[i];
        }
    }
    return best;
}

/* The mover's lead in points. */
static int lead(const board *at)
{
    return rk_lead(at->rules, &at->position, board_info(at).turn);
}

/* The mover's lead once neither side wants to capture any more, kept between `least` and `most`. */
static int settled_lead(const board *at, int least, int most, int plies, rk_move *first)
{
    int standing = lead(at);
    least = standing > least ? standing : least;
    rk_move legal[RK_MAX_MOVES];
    for (size_t i = plies > 0 ? board_moves(at, legal) : 0; i-- > 0 && least < most;) {
        if (!board_describe(at, legal[i]).captures)
            continue;
        board next = board_after(at, legal[i]);
        int reached = board_kings(&next) && rk_count(board_kings(&next)) < rk_count(board_kings(at))
                          ? ALL_POINTS
                          : -settled_lead(&next, -most, -least, plies - 1, NULL);
        if (reached > least && first)
            *first = legal[i];
        least = reached > least ? reached : least;
    }
    return least < most ? least : most;
}

rk_move board_punishment(const board *at, rk_move move)
{
    board after = board_after(at, move);
    rk_move capture = RK_NO_MOVE;
    int before = -lead(at);
    settled_lead(&after, before, before + 1, EXCHANGE_PLIES, &capture);
    return capture;
}
