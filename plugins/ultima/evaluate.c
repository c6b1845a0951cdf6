#include "evaluate.h"

#include "captures.h"
#include "evaluate_parameters.h"

/* The squares at least one, two and three steps from every edge. */
static const rk_squares inner_squares[] = {0x007e7e7e7e7e7e00U, 0x00003c3c3c3c0000U,
                                           0x0000001818000000U};

ULTIMA_INLINE void add_standing(piece_kind kind, rk_squares pieces, rk_squares frozen,
                                int32_t terms[TERM_COUNT])
{
    terms[TERM_MATERIAL] += parameters.material[kind] * rk_count(pieces);
    terms[TERM_FROZEN] += parameters.frozen[kind] * rk_count(pieces & frozen);
    for (size_t ring = 0; ring < RK_COUNT(inner_squares); ring++)
        terms[TERM_PLACEMENT] += parameters.central[kind] * rk_count(pieces & inner_squares[ring]);
}

/* Returns the piece's reach. */
ULTIMA_INLINE rk_squares add_activity(mover piece, int32_t terms[TERM_COUNT])
{
    rk_squares reach = mover_reach(piece);
    terms[TERM_MOBILITY] += parameters.mobility[piece.kind] * rk_count(reach);
    if (mover_capturing_squares(piece, reach))
        terms[TERM_THREATS] += parameters.ready_to_capture;
    return reach;
}

ULTIMA_INLINE void add_army(const ultima_position *position, rk_side side,
                            int32_t terms[TERM_COUNT])
{
    /* Once a king has fallen nothing moves, and only what stands is counted. */
    bool playing = position_has_both_kings(position);
    rk_squares frozen = position_frozen(position, side);
    rk_squares reached = 0;
#pragma GCC unroll 7
    for (piece_kind kind = PINCER; kind <= KING; kind++) {
        rk_squares pieces = position_pieces(position, side, kind);
        add_standing(kind, pieces, frozen, terms);
        for (pieces &= ~frozen; pieces && playing;)
            reached |= add_activity((mover){position, side, kind, rk_take_first(&pieces)}, terms);
    }

    rk_squares king = position_pieces(position, side, KING);
    rk_squares enemy_king = position->kinds[KING] & ~king;
    terms[TERM_KING_SAFETY] +=
        parameters.king_guard * rk_count(around(king) & ~king & position->sides[side]);
    terms[TERM_KING_ATTACK] += parameters.near_enemy_king * rk_count(around(enemy_king) & reached);
}

void evaluate_terms(const ultima_position *position, evaluation_cache *cache,
                    int32_t terms[TERM_COUNT])
{
    (void)cache;
    int32_t ours[TERM_COUNT] = {[TERM_TEMPO] = parameters.tempo};
    int32_t theirs[TERM_COUNT] = {0};
    add_army(position, position->turn, ours);
    add_army(position, rk_other(position->turn), theirs);
    for (int term = 0; term < TERM_COUNT; term++)
        terms[term] = ours[term] - theirs[term];
}
