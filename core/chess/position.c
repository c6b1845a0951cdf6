#include "position.h"

#include <rookery/support/random.h>

#include <string.h>

zobrist_keys zobrist;

void position_init_tables(void)
{
    rk_attacks_init();

    uint64_t seed = 0;
    for (rk_square square = 0; square < RK_SQUARE_COUNT; square++) {
        for (piece_kind kind = PAWN; kind <= KING; kind++) {
            zobrist.piece[RK_WHITE][kind][square] = rk_random(&seed);
            zobrist.piece[RK_BLACK][kind][square] = rk_random(&seed);
        }
        zobrist.castling_rook[square] = rk_random(&seed);
        zobrist.en_passant[square] = rk_random(&seed);
    }
    zobrist.turn = rk_random(&seed);
}

void position_clear(chess_position *position)
{
    *position = (chess_position){.turn = RK_WHITE, .en_passant = RK_NO_SQUARE, .move_number = 1};
    memset(position->board, NO_KIND, sizeof position->board);
}
