#include "network.h"

#include <rookery/support/squares.h>

#include <string.h>

static void start_on_empty_board(accumulator_cache *board, const rk_network *network)
{
    *board = (accumulator_cache){0};
    for (size_t viewer = RK_WHITE; viewer <= RK_BLACK; viewer++)
        memcpy(board->views[viewer].values,
               network->rows + (RK_VIEWER_ROW + viewer) * RK_NETWORK_WIDTH, sizeof(accumulator));
}

void network_start(network_state *state, const rk_network *network)
{
    state->network = network;
    state->layers = layers_fastest();
    for (int i = 0; network && i < 4; i++)
        start_on_empty_board(&state->boards[i / 2][i % 2], network);
}

static inline bool is_mirrored(const rk_network_shape *shape, const game_position *position,
                               rk_side side)
{
    rk_squares king = shape->king == RK_NO_PIECE ? 0 : game_squares(position, side, shape->king);
    return king && shape->on_right[rk_first(king)];
}

/* Brings 64 squares of `board` up to date, from `first` on. Returns the end of the changes. */
static inline row_change *list_changes(const rk_network_shape *shape, accumulator_cache *board,
                                       const rk_squares *code_bits, const bool mirrored[2],
                                       int first, row_change *changes)
{
    uint64_t changed = changed_squares(code_bits, board->code_bits, first);
    for (; changed; changed &= changed - 1, changes++) {
        int offset = __builtin_ctzll(changed);
        rk_square square = first + offset;
        unsigned code = code_on(code_bits, first, offset);
        for (rk_side viewer = RK_WHITE; viewer <= RK_BLACK; viewer++) {
            changes->gone[viewer] =
                rk_network_row(shape, viewer, mirrored[viewer], board->codes[square], square);
            changes->come[viewer] = rk_network_row(shape, viewer, mirrored[viewer], code, square);
        }
        board->codes[square] = (uint8_t)code;
    }
    return changes;
}

int network_score(network_state *state, const game_position *position)
{
    const rk_network_shape *shape = &state->network->shape;
    rk_squares code_bits[PIECE_CODE_BITS] = {0};
    int pieces = rk_count(slice_codes(position, code_bits));
    const bool mirrored[2] = {is_mirrored(shape, position, RK_WHITE),
                              is_mirrored(shape, position, RK_BLACK)};
    accumulator_cache *board = &state->boards[mirrored[RK_WHITE]][mirrored[RK_BLACK]];

    row_change changes[RK_MAX_SQUARES];
    row_change *end = list_changes(shape, board, code_bits, mirrored, 0, changes);
    if (shape->squares > 64)
        end = list_changes(shape, board, code_bits, mirrored, 64, end);
    for (int bit = 0; bit < PIECE_CODE_BITS; bit++)
        board->code_bits[bit] = code_bits[bit];

    network_pass pass = {board->views, changes, (size_t)(end - changes), game_turn(position),
                         &state->network->outputs[shape->buckets[pieces]]};
    return state->layers(state->network, &pass);
}
