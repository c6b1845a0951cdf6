#include "position.h"

#include <rookery/support/random.h>

zobrist_keys zobrist;

void position_init_tables(void)
{
    rk_attacks_init();

    uint64_t seed = 0;
    zobrist.turn = rk_random(&seed);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        for (piece_kind kind = PINCER; kind <= KING; kind++)
            for (rk_square square = 0; square < RK_SQUARE_COUNT; square++)
                zobrist.piece[side][kind][square] = rk_random(&seed);
}
