/* Piece values and piece-square tables, which a caller may give a search. */
#ifndef ROOKERY_TABLES_H
#define ROOKERY_TABLES_H

#include <rookery/network.h>

enum { RK_PIECE_CODES = 2 * (RK_MAX_PIECE_KINDS + 1) };

/* What a piece on a square adds: centipawns for White, and its part of the phase. */
typedef struct rk_table_entry {
    int16_t middlegame, endgame, phase;
} rk_table_entry;

typedef struct rk_tables {
    bool replace;       /* they are the whole evaluation, rather than added to it */
    int32_t full_phase; /* at least 1. From so much on, only the middlegame counts */
    rk_table_entry entries[RK_PIECE_CODES][RK_MAX_SQUARES]; /* by rk_piece_code(); 0 is all zero */
} rk_tables;

/* The entries of all the pieces on a board. */
typedef struct rk_table_sum {
    int32_t middlegame, endgame, phase;
} rk_table_sum;

static inline void rk_table_add(rk_table_sum *sum, rk_table_entry entry, int sign)
{
    sum->middlegame += sign * entry.middlegame;
    sum->endgame += sign * entry.endgame;
    sum->phase += sign * entry.phase;
}

/* In centipawns, for `side`. */
static inline int32_t rk_table_score(const rk_tables *tables, rk_table_sum sum, rk_side side)
{
    int64_t full = tables->full_phase, phase = sum.phase < full ? sum.phase : full;
    int32_t score = (int32_t)((sum.middlegame * phase + sum.endgame * (full - phase)) / full);
    return side == RK_WHITE ? score : -score;
}

#endif
