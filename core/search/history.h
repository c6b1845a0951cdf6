/* What a search has learnt about moves: which ones refuted others (butterfly and capture
 * history), and after which (continuation history, of one, two and four plies). */
#ifndef SEARCH_HISTORY_H
#define SEARCH_HISTORY_H

#include "searcher.h"

enum { HISTORY_LIMIT = 1 << 14, MOST_TRIED = 32 };

/* The moves that a node searched in vain. */
typedef struct tried_moves {
    int count;
    game_move moves[MOST_TRIED];
} tried_moves;

static inline int16_t *butterfly_history(move_history *history, const search_frame *frame,
                                         game_move move)
{
    return &history->butterfly[game_turn(&frame->position)][game_move_code(move) % SQUARE_PAIRS];
}

static inline int16_t *capture_history(move_history *history, const search_frame *frame,
                                       game_move move, int gain)
{
    int size = min_int(gain / CENTIPAWNS_PER_GAIN_SIZE, GAIN_SIZES - 1);
    return &history->captures[game_move_role(&frame->position, move)][size];
}

/* Within four times HISTORY_LIMIT of zero. */
static inline int quiet_history(move_history *history, const search_frame *frame, game_move move)
{
    unsigned role = game_move_role(&frame->position, move);
    return *butterfly_history(history, frame, move) + frame[-1].continuation[role] +
           frame[-2].continuation[role] + frame[-4].continuation[role] / 2;
}

/* A bonus for the move that caused a beta cutoff, and a malus for those tried before it. */
void history_update(move_history *history, search_frame *frame, int depth, game_move cutoff_move,
                    const tried_moves *tried);

/* Notes that the quiet move that led to `frame` left no good reply. */
void history_reward_last_move(move_history *history, const search_frame *frame, int depth);

/* History gravity: the nearer a value is to `limit`, the less it moves that way, so it never gets
 * past it. */
static inline void apply_gravity(int16_t *value, int by, int limit)
{
    *value = (int16_t)(*value + by - *value * abs(by) / limit);
}

#endif
