#include "insight.h"

#include "insight_motifs.h"
#include "insight_threats.h"
#include "movegen.h"

/* Both sides' knights, bishops, rooks and queens at the start. */
enum { OPENING_POINTS = 62 };

static rk_squares attacks(const rk_rules *rules, const rk_position *position, rk_square from)
{
    (void)rules;
    return threats_attacks(position_of(position), from);
}

static rk_squares attackers(const rk_rules *rules, const rk_position *position, rk_square square,
                            rk_side side)
{
    (void)rules;
    const chess_position *board = position_of(position);
    return position_attackers(board, side, square, position_occupied(board));
}

static rk_squares control(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    const chess_position *board = position_of(position);
    rk_bitboard attacked = pawn_attacks(side, position_pieces(board, side, PAWN));
    for (rk_bitboard pieces = board->sides[side] & ~board->kinds[PAWN]; pieces;)
        attacked |= threats_attacks(board, rk_bb_take_first(&pieces));
    return attacked;
}

static rk_squares threats(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    chess_position board = threats_with_turn(position_of(position), side);
    rk_bitboard threatened = 0;
    for (rk_bitboard pieces = board.sides[side]; pieces;)
        threatened |= threats_of_piece(&board, rk_bb_take_first(&pieces));
    return threatened;
}

static uint32_t mobility(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    chess_position board = threats_with_turn(position_of(position), side);
    if (!position_checkers_of(&board, rk_other(side)))
        return (uint32_t)movegen_count(&board);

    chess_move moves[MAX_CHESS_MOVES];
    uint32_t count = 0;
    for (size_t i = movegen_list(&board, ALL_MOVES, moves); i-- > 0;)
        count += position_victim(&board, moves[i]) != KING;
    return count;
}

static double phase(const rk_rules *rules, const rk_position *position)
{
    (void)rules;
    int points = 0;
    for (piece_kind kind = KNIGHT; kind <= QUEEN; kind++)
        points += chess_pieces[kind].points * rk_bb_count(position_of(position)->kinds[kind]);
    return points < OPENING_POINTS ? (double)points / OPENING_POINTS : 1;
}

static size_t motifs(const rk_rules *rules, const rk_position *position, rk_side side,
                     rk_motif found[RK_MAX_MOTIFS])
{
    (void)rules;
    return motifs_find(position_of(position), side, found);
}

const rk_insight_extension chess_insight = {attacks,  attackers, control, threats,
                                            mobility, phase,     motifs};
