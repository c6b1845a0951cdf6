/* What a move wins or loses on its square, in centipawns by the pieces' points. */
#ifndef CHESS_EXCHANGE_H
#define CHESS_EXCHANGE_H

#include "position.h"

CHESS_INLINE int exchange_worth(piece_kind kind)
{
    static const int worths[NO_KIND + 1] = {[PAWN] = PAWN_POINTS * 100,
                                            [KNIGHT] = MINOR_POINTS * 100,
                                            [BISHOP] = MINOR_POINTS * 100,
                                            [ROOK] = ROOK_POINTS * 100,
                                            [QUEEN] = QUEEN_POINTS * 100};
    return worths[kind];
}

/* Before any reply. */
CHESS_INLINE int exchange_gain(const chess_position *position, chess_move move)
{
    int gain = exchange_worth(position_victim(position, move));
    if (move_is(move, PROMOTION))
        gain += exchange_worth(move_promotion(move)) - exchange_worth(PAWN);
    return gain;
}

CHESS_INLINE piece_kind least_valuable(const chess_position *position, rk_bitboard pieces)
{
    piece_kind kind = PAWN;
    while (!(pieces & position->kinds[kind]))
        kind++;
    return kind;
}

/* Whether the mover ends more than `allowance` down if both sides go on capturing on the move's
 * square for as long as that pays. Pins are ignored. */
static inline bool exchange_loses(const chess_position *position, chess_move move, int allowance)
{
    rk_square square = move_to(move);
    rk_bitboard occupied = position_occupied(position) ^ rk_bb_bit(move_from(move));
    piece_kind exposed = move_is(move, PROMOTION) ? move_promotion(move)
                                                  : position_kind_on(position, move_from(move));
    int balance = exchange_gain(position, move) + allowance;

    /* The sides take turns. Each captures only while the balance is against it, and gives up if
     * even that capture would not turn it. */
    for (rk_side side = rk_other(position->turn);; side = rk_other(side)) {
        bool mover = side == position->turn;
        balance += mover ? exchange_worth(exposed) : -exchange_worth(exposed);
        if (mover == (balance < 0))
            return mover;

        rk_bitboard attackers = position_attackers(position, side, square, occupied) & occupied;
        if (!attackers)
            return mover;
        exposed = least_valuable(position, attackers);
        occupied ^= rk_bb_bit(rk_bb_first(attackers & position->kinds[exposed]));
        if (exposed == KING &&
            position_attackers(position, rk_other(side), square, occupied) & occupied)
            return mover;
    }
}

#endif
