#include "ordering.h"

#include <stdlib.h>

enum {
    STAGE_SPAN = 1 << 20, /* a priority is its stage times this, plus a rank in the stage */
    HISTORY_LIMIT = 1 << 14,
    HISTORY_BONUS_PER_DEPTH = 128,
    HISTORY_BONUS_LIMIT = HISTORY_LIMIT / 8
};

static int32_t priority(move_stage stage, int rank)
{
    return (int32_t)stage * STAGE_SPAN + rank;
}

static int32_t quiet_priority(const move_ordering *ordering, const search_frame *frame,
                              uint16_t code)
{
    for (int i = 0; i < KILLER_COUNT; i++)
        if (ordering->killers[frame->ply][i] == code)
            return priority(MOVE_KILLER, KILLER_COUNT - i);

    int history = ordering->history[game_turn(&frame->position)][code % HISTORY_SIZE];
    return priority(MOVE_QUIET, HISTORY_LIMIT + history);
}

void picker_start(move_picker *picker, const move_ordering *ordering, const search_frame *frame,
                  uint16_t table_code)
{
    picker->position = &frame->position;
    picker->picked = 0;
    picker->count = game_moves(picker->position, picker->moves);

    for (size_t i = 0; i < picker->count; i++) {
        uint16_t code = game_move_code(picker->moves[i]);
        int gain = game_gain(picker->position, picker->moves[i]);
        if (code == table_code)
            picker->priorities[i] = priority(MOVE_FROM_TABLE, 0);
        else if (gain)
            picker->priorities[i] = priority(MOVE_GAINING, gain);
        else
            picker->priorities[i] = quiet_priority(ordering, frame, code);
    }
}

void picker_start_gaining(move_picker *picker, const search_frame *frame)
{
    picker->position = &frame->position;
    picker->picked = 0;
    picker->count = game_gaining_moves(picker->position, picker->moves);

    for (size_t i = 0; i < picker->count; i++)
        picker->priorities[i] =
            priority(MOVE_GAINING, game_gain(picker->position, picker->moves[i]));
}

/* Most nodes need only their first few moves, so the list is never sorted as a whole. */
static size_t most_promising(const move_picker *picker)
{
    size_t best = picker->picked;
    int32_t highest = picker->priorities[best];
    for (size_t i = best + 1; i < picker->count; i++) {
        if (picker->priorities[i] > highest) {
            highest = picker->priorities[i];
            best = i;
        }
    }
    return best;
}

game_move picker_next(move_picker *picker)
{
    while (picker->picked < picker->count) {
        size_t best = most_promising(picker);
        game_move move = picker->moves[best];
        move_stage stage = (move_stage)(picker->priorities[best] / STAGE_SPAN);

        if (stage == MOVE_GAINING && game_loses_exchange(picker->position, move)) {
            picker->priorities[best] = priority(MOVE_LOSING, picker->priorities[best] % STAGE_SPAN);
            continue;
        }
        picker->moves[best] = picker->moves[picker->picked];
        picker->priorities[best] = picker->priorities[picker->picked];
        picker->moves[picker->picked++] = move;
        picker->last_stage = stage;
        return move;
    }
    return 0;
}

/* The nearer a history is to its limit, the less it moves that way, so it never gets past it. */
static void adjust_history(int16_t history[HISTORY_SIZE], game_move move, int bonus)
{
    int16_t *value = &history[game_move_code(move) % HISTORY_SIZE];
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / HISTORY_LIMIT);
}

void ordering_learn(move_ordering *ordering, const move_picker *picker, int ply, int depth)
{
    game_move refutation = picker->moves[picker->picked - 1];
    if (game_gain(picker->position, refutation))
        return;

    uint16_t *killers = ordering->killers[ply];
    if (killers[0] != game_move_code(refutation)) {
        killers[1] = killers[0];
        killers[0] = game_move_code(refutation);
    }

    int16_t *history = ordering->history[game_turn(picker->position)];
    int bonus = min_int(depth * HISTORY_BONUS_PER_DEPTH, HISTORY_BONUS_LIMIT);
    adjust_history(history, refutation, bonus);
    for (size_t i = 0; i + 1 < picker->picked; i++)
        if (!game_gain(picker->position, picker->moves[i]))
            adjust_history(history, picker->moves[i], -bonus);
}
