/* Endings that counting gets wrong: those that are hard to win, and those won by technique. */
#ifndef CHESS_EVALUATE_ENDINGS_H
#define CHESS_EVALUATE_ENDINGS_H

#include "evaluate_board.h"

/* How much of a lead counts, out of FULL_SCALE. */
enum {
    SCALE_DRAWN = 0,
    SCALE_FORTRESS = 6,
    SCALE_OPPOSITE_BISHOPS = 18,
    SCALE_LAST_PAWN_HELD = 22,
    SCALE_OPPOSITE_BISHOPS_AND_PIECE = 40,
    SCALE_FEW_PAWNS = 46,
    SCALE_EACH_PAWN = 5,
    SCALE_EACH_PASSER = 7,
    SCALE_ONE_WING = -10
};

/* Centipawns for the hunter of a king: once, and then for each step. */
enum { HUNT_BARE_KING = 400, HUNT_EDGE = 20, HUNT_CORNER = 60, HUNT_APPROACH = 16, HUNT_PAWN = 30 };

/* The pieces that a game starts with add up to FULL_PHASE. */
enum { MINOR_FORCE = 3, ROOK_FORCE = 5, QUEEN_FORCE = 10 };

CHESS_INLINE int force_among(const chess_position *position, rk_bitboard squares)
{
    const rk_bitboard *kinds = position->kinds;
    return MINOR_FORCE * rk_bb_count((kinds[KNIGHT] | kinds[BISHOP]) & squares) +
           ROOK_FORCE * rk_bb_count(kinds[ROOK] & squares) +
           QUEEN_FORCE * rk_bb_count(kinds[QUEEN] & squares);
}

/* Pawns on one edge file cannot drive a king from its corner, nor can the wrong bishop. */
static bool corner_holds(const chess_position *position, rk_side leader)
{
    rk_bitboard pawns = position_pieces(position, leader, PAWN);
    if ((pawns & ~rk_file_squares(FILE_A)) && (pawns & ~rk_file_squares(FILE_H)))
        return false;
    rk_bitboard corner = files_of(pawns) & own_rank(leader, RANK_8);
    rk_bitboard useless = position->kinds[BISHOP] & ~colour_of(corner);
    return !(officers_of(position, leader) & ~useless) &&
           rk_king_steps(position_king(position, rk_other(leader)), rk_bb_first(corner)) <= 1;
}

/* A king in the way of a lone pawn holds it, unless the pawn's own king has got in front. */
static bool last_pawn_held(const chess_position *position, rk_side leader)
{
    rk_bitboard way = ahead_of(leader, position_pieces(position, leader, PAWN));
    return (way & position_pieces(position, rk_other(leader), KING)) &&
           !(widened(way) & position_pieces(position, leader, KING));
}

static int scale_without_pawns(const chess_position *position, rk_side leader, int lead)
{
    rk_bitboard officers = officers_of(position, leader);
    if (force_among(position, officers) <= MINOR_FORCE)
        return SCALE_DRAWN;
    if (!(officers & ~position->kinds[KNIGHT]) && rk_bb_count(officers) == 2)
        return position->kinds[PAWN] ? SCALE_FORTRESS : SCALE_DRAWN;
    return lead <= MINOR_FORCE ? SCALE_FORTRESS : FULL_SCALE;
}

static bool bishops_are_opposite(const chess_position *position)
{
    rk_bitboard bishops = position->kinds[BISHOP];
    return rk_bb_count(bishops) == 2 && rk_bb_count(bishops & LIGHT_SQUARES) == 1 &&
           rk_bb_count(bishops & position->sides[RK_WHITE]) == 1;
}

/* How much of its endgame score the leader can hope to turn into a win. */
CHESS_INLINE int winning_scale(const chess_position *position, rk_side leader, rk_bitboard passers)
{
    rk_bitboard ours = position->sides[leader];
    int pawns = rk_bb_count(position->kinds[PAWN] & ours);
    int force = force_among(position, ours);
    int lead = force - force_among(position, ~ours);

    if (!pawns)
        return scale_without_pawns(position, leader, lead);
    if (corner_holds(position, leader))
        return SCALE_DRAWN;
    if (lead > 1)
        return FULL_SCALE;
    if (force <= MINOR_FORCE + ROOK_FORCE && bishops_are_opposite(position))
        return at_most(FULL_SCALE, SCALE_EACH_PASSER * rk_bb_count(passers & ours) +
                                       (force == MINOR_FORCE ? SCALE_OPPOSITE_BISHOPS
                                                             : SCALE_OPPOSITE_BISHOPS_AND_PIECE));
    if (pawns == 1 && last_pawn_held(position, leader))
        return SCALE_LAST_PAWN_HELD;
    if (!force)
        return FULL_SCALE;

    rk_bitboard queenside = files_between(FILE_A, FILE_D);
    bool one_wing = !(position->kinds[PAWN] & queenside) || !(position->kinds[PAWN] & ~queenside);
    return at_most(FULL_SCALE, SCALE_FEW_PAWNS + SCALE_EACH_PAWN * pawns) +
           SCALE_ONE_WING * one_wing;
}

/* A king is mated at the edge, with the other king's help; by bishop and knight, only in a corner
 * of the bishop's colour. */
static int hunt_progress(const chess_position *position, rk_side us)
{
    const rk_bitboard *kinds = position->kinds;
    rk_square king = position_king(position, us);
    rk_square prey = position_king(position, rk_other(us));
    int file = rk_file_of(prey), rank = rk_rank_of(prey);
    int apart = abs(file - rk_file_of(king)) + abs(rank - rk_rank_of(king));
    int progress = HUNT_APPROACH * (2 * RANK_8 - apart) +
                   HUNT_EDGE * (2 * FILE_D - steps_from_edge(file) - steps_from_edge(rank));

    if (rk_bb_count(kinds[BISHOP]) == 1 && !(kinds[ROOK] | kinds[QUEEN]))
        progress +=
            HUNT_CORNER * abs(kinds[BISHOP] & LIGHT_SQUARES ? file - rank : file + rank - RANK_8);
    for (rk_bitboard pawns = kinds[PAWN]; pawns;)
        progress += HUNT_PAWN * rank_for(us, rk_bb_take_first(&pawns));
    return progress + (rk_several(position->sides[rk_other(us)]) ? 0 : HUNT_BARE_KING);
}

/* Nothing counts but material and the hunt, since all else would lead the hunter astray. */
static int evaluate_hunt(const chess_position *position, rk_side us, int32_t *terms)
{
    int sign = position->turn == us ? 1 : -1;
    int material = 0;
    for (piece_kind kind = PAWN; kind < KING; kind++)
        material += sign * endgame_of(parameters.material[kind]) *
                    (rk_bb_count(position_pieces(position, us, kind)) -
                     rk_bb_count(position_pieces(position, rk_other(us), kind)));
    int progress = sign * hunt_progress(position, us);
    trace_unfit();
    for (int term = 0; terms && term < TERM_COUNT; term++)
        terms[term] = term == TERM_MATERIAL ? material : term == TERM_PLACEMENT ? progress : 0;
    return material + progress;
}

#endif
