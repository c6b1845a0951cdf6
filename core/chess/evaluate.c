#include "evaluate_endings.h"
#include "evaluate_king.h"
#include "evaluate_pawns.h"
#include "evaluate_pieces.h"
#include "evaluate_threats.h"

CHESS_INLINE void start(evaluation *eval, const chess_position *position,
                        const pawn_structure *structure)
{
    eval->position = position;
    eval->occupied = position_occupied(position);
    for (int term = 0; term < TERM_COUNT; term++)
        eval->terms[term] = 0;
    eval->terms[TERM_PLACEMENT] = structure->placement;
    eval->terms[TERM_PAWNS] = structure->pawns;
    eval->terms[TERM_PASSED_PAWNS] = structure->passed_pawns;
    eval->terms[TERM_KING_SAFETY] = structure->king_safety;
    start_attacks(eval, RK_WHITE);
    start_attacks(eval, RK_BLACK);
}

/* These need all that both sides attack. */
CHESS_INLINE void add_control(evaluation *eval, rk_side us, rk_bitboard passers)
{
    add_king_attack(eval, us);
    add_threats(eval, us);
    add_space(eval, us);
    add_passer_ways(eval, us, passers);
}

CHESS_INLINE int taper(const evaluation *eval, rk_bitboard passers, int32_t *terms)
{
    const chess_position *position = eval->position;
    phased total = phased_sum(eval->terms, TERM_COUNT);
    int sign = position->turn == RK_WHITE ? 1 : -1;
    rk_side leader = sign * endgame_of(total) >= 0 ? position->turn : rk_other(position->turn);
    int scale = winning_scale(position, leader, passers);
    int phase = scale == SCALE_DRAWN && !rk_several(officers_of(position, rk_other(leader)))
                    ? 0
                    : at_most(FULL_PHASE, force_among(position, ALL_SQUARES));
    return tapered_shares(eval->terms, TERM_COUNT, phase, scale, sign, terms);
}

int evaluate_position(const chess_position *position, evaluation_cache *cache, int32_t *terms)
{
    bool white_hunts = hunts_king(position, RK_WHITE);
    if (white_hunts || hunts_king(position, RK_BLACK))
        return evaluate_hunt(position, white_hunts ? RK_WHITE : RK_BLACK, terms);

    pawn_structure structure = recall_pawns(position, cache);
    evaluation eval;
    start(&eval, position, &structure);
    add_army(&eval, RK_WHITE);
    add_army(&eval, RK_BLACK);
    add_control(&eval, RK_WHITE, structure.passers);
    add_control(&eval, RK_BLACK, structure.passers);
    add(&eval, position->turn, TERM_TEMPO, &parameters.tempo, 1);
    return taper(&eval, structure.passers, terms);
}
