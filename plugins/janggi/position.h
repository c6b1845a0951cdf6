/* A janggi position. */
#ifndef JANGGI_POSITION_H
#define JANGGI_POSITION_H

#include "geometry.h"

enum { FIFTY_MOVES_IN_PLIES = 100, OCCURRENCES_TO_END = 3, PASSES_TO_END = 2 };

typedef struct janggi_position {
    rk_squares sides[2];
    rk_squares kinds[GENERAL]; /* the generals have `generals` */
    uint64_t key;              /* Zobrist: pieces, turn and passes */
    uint32_t quiet_plies;      /* since the last capture */
    uint32_t move_number;
    rk_side turn;
    int16_t points[2];     /* without Han's bonus */
    int16_t generals[2];   /* where they stand; RK_NO_SQUARE only in a lesson */
    uint8_t checks[2];     /* how many of a side's last moves in a row gave check */
    uint8_t passes;        /* in a row. One that accepts facing generals counts as two. */
    bool in_check, facing; /* what the side to move has to answer */
    uint8_t board[POINTS]; /* a piece_kind for each point */
} janggi_position;

_Static_assert(sizeof(janggi_position) <= sizeof(rk_position), "a position must fit the ABI's");

typedef struct zobrist_keys {
    uint64_t piece[2][KIND_COUNT][POINTS];
    uint64_t passes[PASSES_TO_END + 1];
    uint64_t turn;
} zobrist_keys;

extern __attribute__((visibility("hidden"))) zobrist_keys zobrist;

/* Fills the geometry and the keys. Call it before anything else. */
void position_init_tables(void);

JANGGI_INLINE const janggi_position *position_of(const rk_position *position)
{
    return (const janggi_position *)position;
}

JANGGI_INLINE rk_squares position_occupied(const janggi_position *position)
{
    return position->sides[CHO] | position->sides[HAN];
}

JANGGI_INLINE rk_squares position_pieces(const janggi_position *position, rk_side side,
                                         piece_kind kind)
{
    if (kind == GENERAL)
        return position->generals[side] == RK_NO_SQUARE ? 0 : only(position->generals[side]);
    return position->sides[side] & position->kinds[kind];
}

JANGGI_INLINE piece_kind position_kind_on(const janggi_position *position, rk_square point)
{
    return (piece_kind)position->board[point];
}

JANGGI_INLINE rk_side position_side_on(const janggi_position *position, rk_square point)
{
    return position->sides[CHO] & only(point) ? CHO : HAN;
}

/* Han's bonus of a point and a half leaves no tie. */
JANGGI_INLINE rk_side position_leader(const janggi_position *position)
{
    return position->points[CHO] > position->points[HAN] + 1 ? CHO : HAN;
}

JANGGI_INLINE bool position_is_passed_out(const janggi_position *position)
{
    return position->passes == PASSES_TO_END;
}

JANGGI_INLINE void position_put(janggi_position *position, rk_side side, piece_kind kind,
                                rk_square point)
{
    position->sides[side] |= only(point);
    if (kind == GENERAL)
        position->generals[side] = (int16_t)point;
    else
        position->kinds[kind] |= only(point);
    position->key ^= zobrist.piece[side][kind][point];
    position->board[point] = (uint8_t)kind;
}

/* A general has to be put back. */
JANGGI_INLINE void position_lift(janggi_position *position, rk_side side, rk_square point)
{
    piece_kind kind = position_kind_on(position, point);
    position->sides[side] ^= only(point);
    if (kind != GENERAL)
        position->kinds[kind] ^= only(point);
    position->key ^= zobrist.piece[side][kind][point];
    position->board[point] = NO_KIND;
}

JANGGI_INLINE void position_set_passes(janggi_position *position, int passes)
{
    position->key ^= zobrist.passes[position->passes] ^ zobrist.passes[passes];
    position->passes = (uint8_t)passes;
}

JANGGI_INLINE void position_end_turn(janggi_position *position)
{
    position->move_number += position->turn == HAN;
    position->turn = rk_other(position->turn);
    position->key ^= zobrist.turn;
}

#endif
