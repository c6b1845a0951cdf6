#include "history.h"

enum { BONUS_PER_DEPTH = 280, BONUS_OFFSET = -130, GREATEST_BONUS = 2000 };

static int history_bonus(int depth)
{
    return min_int(BONUS_PER_DEPTH * depth + BONUS_OFFSET, GREATEST_BONUS);
}

static void update_quiet_histories(move_history *history, const search_frame *frame, game_move move,
                                   int by)
{
    unsigned role = game_move_role(&frame->position, move);
    apply_gravity(butterfly_history(history, frame, move), by, HISTORY_LIMIT);
    if (frame[-1].move)
        apply_gravity(&frame[-1].continuation[role], by, HISTORY_LIMIT);
    if (frame[-2].move)
        apply_gravity(&frame[-2].continuation[role], by, HISTORY_LIMIT);
    if (frame[-4].move)
        apply_gravity(&frame[-4].continuation[role], by / 2, HISTORY_LIMIT);
}

void history_update(move_history *history, search_frame *frame, int depth, game_move cutoff_move,
                    const tried_moves *tried)
{
    int bonus = history_bonus(depth);
    int gain = game_gain(&frame->position, cutoff_move);
    if (gain) {
        apply_gravity(capture_history(history, frame, cutoff_move, gain), bonus, HISTORY_LIMIT);
    } else {
        frame->killer = game_move_code(cutoff_move);
        update_quiet_histories(history, frame, cutoff_move, bonus);
    }

    /* That a capture was better says nothing against a quiet move. */
    for (int i = 0; i < tried->count; i++) {
        game_move move = tried->moves[i];
        int its_gain = game_gain(&frame->position, move);
        if (its_gain)
            apply_gravity(capture_history(history, frame, move, its_gain), -bonus, HISTORY_LIMIT);
        else if (!gain)
            update_quiet_histories(history, frame, move, -bonus);
    }
}

void history_reward_last_move(move_history *history, const search_frame *frame, int depth)
{
    const search_frame *parent = frame - 1;
    if (parent->move && !game_gain(&parent->position, parent->move))
        update_quiet_histories(history, parent, parent->move, history_bonus(depth) / 2);
}
