/* The request's piece-square tables (PSQT). Their sum follows the search from one evaluated
 * position to the next, by the squares that differ, so a search without them does nothing. */
#ifndef SEARCH_PIECE_TABLES_H
#define SEARCH_PIECE_TABLES_H

#include "piece_codes.h"

#include <rookery/tables.h>

/* The board that was last scored. All zero is an empty one. */
typedef struct psqt_state {
    rk_squares code_bits[PIECE_CODE_BITS];
    uint8_t codes[RK_MAX_SQUARES];
    rk_table_sum sum;
} psqt_state;

static inline void add_changes(psqt_state *board, const rk_tables *tables,
                               const rk_squares *code_bits, int first)
{
    rk_table_sum sum = board->sum;
    for (uint64_t left = changed_squares(code_bits, board->code_bits, first); left;
         left &= left - 1) {
        int offset = __builtin_ctzll(left);
        rk_square square = first + offset;
        unsigned code = code_on(code_bits, first, offset);
        rk_table_add(&sum, tables->entries[board->codes[square]][square], -1);
        rk_table_add(&sum, tables->entries[code][square], 1);
        board->codes[square] = (uint8_t)code;
    }
    board->sum = sum;
}

/* In centipawns, for the side to move. */
static inline int psqt_score(psqt_state *board, const rk_tables *tables,
                             const game_position *position)
{
    rk_squares code_bits[PIECE_CODE_BITS] = {0};
    slice_codes(position, code_bits);
    add_changes(board, tables, code_bits, 0);
    add_changes(board, tables, code_bits, 64);
    for (int bit = 0; bit < PIECE_CODE_BITS; bit++)
        board->code_bits[bit] = code_bits[bit];
    return rk_table_score(tables, board->sum, game_turn(position));
}

#endif
