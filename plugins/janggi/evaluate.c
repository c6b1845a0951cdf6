/* The values are set by hand, from what janggi's primers teach. */
#include "evaluate.h"

#include "attacks.h"

enum {
    HAN_BONUS = 3 * CENTIPAWNS_PER_POINT / 2,
    TEMPO = 10,
    LINKED_SOLDIER = 8,    /* beside another, so that each protects the other */
    GUARD_AT_HAND = 10,    /* next to the general */
    CANNON_IN_PALACE = 22, /* where it always has a screen, and shields from the enemy's cannons */
    GENERAL_OFF_EDGE = 14, /* for each rank */
    FULL_ARMY_POINTS = 72,
};

/* For each point that a piece can go to. */
static const int mobility_values[KIND_COUNT] = {
    [ELEPHANT] = 5, [HORSE] = 7, [CANNON] = 3, [CHARIOT] = 3};

/* For each point of the enemy's palace that it attacks. */
static const int attack_values[KIND_COUNT] = {
    [SOLDIER] = 3, [ELEPHANT] = 2, [HORSE] = 4, [CANNON] = 2, [CHARIOT] = 3};

/* By the rank as its owner counts. A soldier on the last one can never come back. */
static const int advance_values[KIND_COUNT][RANKS] = {
    [SOLDIER] = {0, 0, 0, 0, 3, 10, 22, 32, 30, -10},
    [ELEPHANT] = {-4, 0, 2, 6, 6, 6, 6, 4, 0, -4},
    [HORSE] = {-14, -6, 4, 6, 10, 14, 18, 16, 8, -4},
    [CHARIOT] = {-6, 0, 0, 2, 6, 8, 8, 8, 10, 6},
};

/* For each file nearer to the middle. */
static const int centre_values[KIND_COUNT] = {
    [SOLDIER] = 4, [ELEPHANT] = 2, [HORSE] = 3, [CANNON] = 2, [CHARIOT] = 1};

JANGGI_INLINE int own_rank(rk_side side, rk_square point)
{
    return side == CHO ? rank_of(point) : RANKS - 1 - rank_of(point);
}

JANGGI_INLINE int placement(rk_side side, piece_kind kind, rk_square point)
{
    int file = file_of(point);
    int from_edge = file < FILES / 2 ? file : FILES - 1 - file;
    return advance_values[kind][own_rank(side, point)] + centre_values[kind] * from_edge;
}

/* Shelter matters as far as the enemy has an army left. */
JANGGI_INLINE int shelter(const janggi_position *position, rk_side side)
{
    rk_square general = position->generals[side];
    rk_squares at_hand = geometry.pattern[side][GUARD][general] & position->kinds[GUARD];
    int value = GUARD_AT_HAND * rk_count(at_hand) - GENERAL_OFF_EDGE * own_rank(side, general);
    if (position_pieces(position, side, CANNON) & geometry.palace[side])
        value += CANNON_IN_PALACE;
    return value * position->points[rk_other(side)] / FULL_ARMY_POINTS;
}

JANGGI_INLINE void evaluate_side(const janggi_position *position, rk_side side,
                                 int terms[TERM_COUNT])
{
    occupancy board = occupancy_of(position);
    int attackers = 0;
    int attack = 0;
#pragma GCC unroll 6
    for (int kind = SOLDIER; kind < GENERAL; kind++) {
        if (kind == GUARD)
            continue;
        for (rk_squares pieces = position_pieces(position, side, (piece_kind)kind); pieces;) {
            rk_square from = rk_take_first(&pieces);
            rk_squares reach = attacks_from(side, (piece_kind)kind, from, board);
            int in_palace = rk_count(reach & geometry.palace[rk_other(side)]);
            attackers += in_palace > 0;
            attack += attack_values[kind] * in_palace;
            terms[TERM_PLACEMENT] += placement(side, (piece_kind)kind, from);
            terms[TERM_MOBILITY] +=
                mobility_values[kind] * rk_count(reach & ~position->sides[side]);
            if (kind == SOLDIER && (reach & pieces & only(from) << 1))
                terms[TERM_PLACEMENT] += LINKED_SOLDIER;
        }
    }
    terms[TERM_MATERIAL] =
        CENTIPAWNS_PER_POINT * position->points[side] + (side == HAN ? HAN_BONUS : 0);
    terms[TERM_KING_SAFETY] = shelter(position, side);
    terms[TERM_KING_ATTACK] = attack * attackers;
    terms[TERM_TEMPO] = side == position->turn ? TEMPO : 0;
}

int evaluate_position(const janggi_position *position, int32_t *terms)
{
    int sides[2][TERM_COUNT] = {0};
    evaluate_side(position, CHO, sides[CHO]);
    evaluate_side(position, HAN, sides[HAN]);
    int score = 0;
    for (int term = 0; term < TERM_COUNT; term++) {
        int share = sides[position->turn][term] - sides[rk_other(position->turn)][term];
        score += share;
        if (terms)
            terms[term] = share;
    }
    return score;
}
