/* A board as bit planes, in which the squares that differ from another board are quickly found. */
#ifndef SEARCH_PIECE_CODES_H
#define SEARCH_PIECE_CODES_H

#include <rookery/network.h>

#include SEARCH_GAME_HEADER

/* Plane N has the squares whose rk_piece_code() has bit N. */
enum { PIECE_CODE_BITS = 6 };

/* Returns the occupied squares. Where the kinds are a constant, this unrolls into a few ORs. */
static inline rk_squares slice_codes(const game_position *position, rk_squares *code_bits)
{
    rk_squares occupied = 0;
#pragma GCC unroll 8
    for (int kind = 0; kind < game_kind_count(position); kind++) {
        rk_squares black = game_squares(position, RK_BLACK, kind);
        rk_squares both = black | game_squares(position, RK_WHITE, kind);
        code_bits[0] |= black;
#pragma GCC unroll 8
        for (int bit = 1; bit < PIECE_CODE_BITS; bit++)
            if (rk_piece_code(RK_WHITE, kind) >> bit & 1)
                code_bits[bit] |= both;
        occupied |= both;
    }
    return occupied;
}

/* Which of the 64 squares from `first` on differ. */
static inline uint64_t changed_squares(const rk_squares *code_bits, const rk_squares *before,
                                       int first)
{
    uint64_t changed = 0;
    for (int bit = 0; bit < PIECE_CODE_BITS; bit++)
        changed |= (uint64_t)((code_bits[bit] ^ before[bit]) >> first);
    return changed;
}

static inline unsigned code_on(const rk_squares *code_bits, int first, int offset)
{
    unsigned code = 0;
    for (int bit = 0; bit < PIECE_CODE_BITS; bit++)
        code |= (unsigned)((uint64_t)(code_bits[bit] >> first) >> offset & 1) << bit;
    return code;
}

#endif
