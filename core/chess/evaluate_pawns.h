/* What the pawns and kings are worth by themselves: structure, passed pawns and shelter. */
#ifndef CHESS_EVALUATE_PAWNS_H
#define CHESS_EVALUATE_PAWNS_H

#include "evaluate_board.h"

enum { FAR_FROM_PASSER = 5, FAR_FROM_PAWNS = 5 };

CHESS_INLINE void credit_by_rank(phased *score, rk_side us, const phased by_rank[RK_BOARD_SIDE],
                                 rk_bitboard pawns)
{
    while (pawns)
        credit(score, us, &by_rank[rank_for(us, rk_bb_take_first(&pawns))], 1);
}

CHESS_INLINE void credit_structure(phased *score, rk_side us, rk_bitboard ours, rk_bitboard theirs)
{
    rk_side them = rk_other(us);
    rk_bitboard isolated = ours & ~beside(files_of(ours));
    /* No neighbour can come to its aid, and it cannot catch up with them. */
    rk_bitboard backward = ours & ~isolated & ~beside(onwards(us, ours)) &
                           advanced(them, theirs | pawn_attacks(them, theirs));

    credit(score, us, &parameters.doubled_pawn, rk_bb_count(ours & ahead_of(them, ours)));
    credit(score, us, &parameters.backward_pawn, rk_bb_count(backward));
    credit(score, us, &parameters.weak_on_open_file,
           rk_bb_count((isolated | backward) & ~ahead_of(them, theirs)));
    while (isolated)
        credit(score, us,
               &parameters.isolated_pawn[steps_from_edge(rk_file_of(rk_bb_take_first(&isolated)))],
               1);
    credit_by_rank(score, us, parameters.defended_pawn, ours & pawn_attacks(us, ours));
    credit_by_rank(score, us, parameters.pawn_abreast, ours & east_of(ours));
    credit_by_rank(score, us, parameters.rammed_pawn,
                   ours & advanced(them, theirs) & own_ranks(us, RANK_5, RANK_6));
}

CHESS_INLINE void credit_passer(phased *score, const chess_position *position, rk_side us,
                                rk_square square)
{
    int rank = rank_for(us, square);
    rk_square stop = square + forward(us);
    rk_bitboard neighbours = beside(rk_bb_bit(square) | rk_bb_bit(square - forward(us)));

    credit(score, us, &parameters.passer[rank], 1);
    credit(score, us, &parameters.passer_central, steps_from_edge(rk_file_of(square)));
    credit(score, us, &parameters.passer_connected[rank],
           (neighbours & position_pieces(position, us, PAWN)) != 0);
    credit(score, us, &parameters.passer_far_from_own_king[rank],
           at_most(FAR_FROM_PASSER, rk_king_steps(position_king(position, us), stop)) - 3);
    credit(score, us, &parameters.passer_far_from_other_king[rank],
           at_most(FAR_FROM_PASSER, rk_king_steps(position_king(position, rk_other(us)), stop)) -
               3);
}

CHESS_INLINE void find_passers(pawn_structure *structure, const chess_position *position,
                               rk_side us)
{
    rk_side them = rk_other(us);
    rk_bitboard ours = position_pieces(position, us, PAWN);
    rk_bitboard theirs = position_pieces(position, them, PAWN);
    rk_bitboard unopposed = ours & ~ahead_of(them, ours | theirs);
    rk_bitboard passers = unopposed & ~beside(ahead_of(them, theirs));

    structure->passers |= passers;
    for (rk_bitboard left = passers; left;)
        credit_passer(&structure->passed_pawns, position, us, rk_bb_take_first(&left));

    /* A candidate has a helper for each pawn that guards its way. */
    for (rk_bitboard left = unopposed & ~passers; left;) {
        rk_square square = rk_bb_take_first(&left);
        rk_bitboard guards = theirs & beside(ahead_of(us, rk_bb_bit(square)));
        rk_bitboard helpers = ours & beside(onwards(them, rk_bb_bit(square)));
        credit(&structure->passed_pawns, us, &parameters.candidate_passer[rank_for(us, square)],
               rk_bb_count(helpers) >= rk_bb_count(guards));
    }
}

/* Of the pawns on one file, the rank of the one nearest our edge; RANK_1 if there is none. */
CHESS_INLINE int nearest_rank(rk_side us, rk_bitboard pawns)
{
    if (!pawns)
        return RANK_1;
    return rk_rank_of(rk_bb_first(us == RK_WHITE ? pawns : __builtin_bswap64(pawns)));
}

/* The pawns of both sides on the three files round the king. */
CHESS_INLINE void credit_shelter(phased *score, const chess_position *position, rk_side us)
{
    rk_square king = position_king(position, us);
    rk_bitboard pawns = position->kinds[PAWN] & onwards(us, rk_rank_squares(rk_rank_of(king)));
    int first = rk_file_of(king) == FILE_A ? FILE_A : at_most(FILE_F, rk_file_of(king) - 1);

    for (int file = first; file < first + 3; file++) {
        int ours = nearest_rank(us, pawns & rk_file_squares(file) & position->sides[us]);
        int theirs = nearest_rank(us, pawns & rk_file_squares(file) & ~position->sides[us]);
        bool blocked = ours != RANK_1 && theirs == ours + 1;
        credit(score, us, &parameters.shelter[steps_from_edge(file)][ours], 1);
        credit(score, us, &parameters.shelter_before_king[ours], file == rk_file_of(king));
        credit(score, us,
               blocked ? &parameters.storm_blocked[theirs]
                       : &parameters.storm[steps_from_edge(file)][theirs],
               1);
    }
}

CHESS_INLINE int steps_to_nearest_pawn(const chess_position *position, rk_side us)
{
    rk_bitboard reached = rk_king_attacks(position_king(position, us));
    int steps = 0;
    for (; steps < FAR_FROM_PAWNS && !(reached & position->kinds[PAWN]); steps++)
        reached = widened(reached | advanced(RK_WHITE, reached) | advanced(RK_BLACK, reached));
    return steps;
}

CHESS_INLINE void study_side(pawn_structure *structure, const chess_position *position, rk_side us)
{
    rk_bitboard pawns = position_pieces(position, us, PAWN);
    for (rk_bitboard left = pawns; left;)
        credit(&structure->placement, us, placement_of(us, PAWN, rk_bb_take_first(&left)), 1);
    credit(&structure->placement, us, placement_of(us, KING, position_king(position, us)), 1);
    credit(&structure->placement, us, &parameters.king_far_from_pawns,
           steps_to_nearest_pawn(position, us));
    credit_structure(&structure->pawns, us, pawns, position->kinds[PAWN] & ~pawns);
    find_passers(structure, position, us);
    credit_shelter(&structure->king_safety, position, us);
}

__attribute__((noinline)) static pawn_structure study_pawns(const chess_position *position,
                                                            uint64_t key)
{
    pawn_structure structure = {.key = key};
    study_side(&structure, position, RK_WHITE);
    study_side(&structure, position, RK_BLACK);
    return structure;
}

CHESS_INLINE pawn_structure recall_pawns(const chess_position *position, evaluation_cache *cache)
{
    uint64_t key = structure_key(position);
    if (!cache)
        return study_pawns(position, key);
    pawn_structure *known = &cache->structures[key % CACHED_STRUCTURES];
    if (known->key != key)
        *known = study_pawns(position, key);
    return *known;
}

#endif
