#include "evaluate.h"

static piece_kind least_valuable(const chess_position *position, rk_squares pieces)
{
    piece_kind kind = PAWN;
    while (!(pieces & position->kinds[kind]))
        kind++;
    return kind;
}

bool evaluate_exchange_loses(const chess_position *position, chess_move move)
{
    rk_square square = move_to(move);
    rk_squares occupied = position_occupied(position) ^ rk_bit(move_from(move));
    piece_kind exposed = move_is(move, PROMOTION) ? move_promotion(move)
                                                  : position_kind_on(position, move_from(move));
    int balance = evaluate_points_won(position, move);

    /* The sides take turns. Each captures only while the balance is against it, and gives up if
     * even that capture would not turn it. */
    for (rk_side side = rk_other(position->turn);; side = rk_other(side)) {
        bool mover = side == position->turn;
        balance += mover ? chess_pieces[exposed].points : -chess_pieces[exposed].points;
        if (mover == (balance < 0))
            return mover;

        rk_squares attackers = position_attackers(position, side, square, occupied) & occupied;
        if (!attackers)
            return mover;
        exposed = least_valuable(position, attackers);
        occupied ^= rk_bit(rk_first(attackers & position->kinds[exposed]));
        if (exposed == KING &&
            position_attackers(position, rk_other(side), square, occupied) & occupied)
            return mover;
    }
}
