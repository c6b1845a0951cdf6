#include "position.h"

#include <rookery/support/random.h>

zobrist_keys zobrist;

void position_init_tables(void)
{
    geometry_init();

    uint64_t seed = 0;
    zobrist.turn = rk_random(&seed);
    for (int passes = 1; passes <= PASSES_TO_END; passes++)
        zobrist.passes[passes] = rk_random(&seed);
    for (rk_side side = CHO; side <= HAN; side++)
        for (piece_kind kind = SOLDIER; kind <= GENERAL; kind++)
            for (rk_square point = 0; point < POINTS; point++)
                zobrist.piece[side][kind][point] = rk_random(&seed);
}
