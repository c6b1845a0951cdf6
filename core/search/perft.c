/* Counts move sequences, to test and time a move generator. */
#include "searcher.h"

static uint64_t count_sequences(const game_position *position, uint32_t depth)
{
    game_move moves[GAME_MAX_MOVES];
    size_t count = game_moves(position, moves);
    if (depth == 1)
        return count;

    uint64_t sequences = 0;
    for (size_t i = 0; i < count; i++) {
        game_position next;
        game_play(position, moves[i], &next);
        sequences += depth == 2 ? game_count_moves(&next) : count_sequences(&next, depth - 1);
    }
    return sequences;
}

uint64_t search_perft(const rk_rules *rules, const rk_position *position, uint32_t depth)
{
    game_position imported;
    game_import(rules, position, &imported);
    return depth == 0 ? 1 : count_sequences(&imported, depth);
}
