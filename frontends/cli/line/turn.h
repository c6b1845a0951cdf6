/* A script's move waits for its turn in a game with another board, but not for ever. */
#ifndef LINE_TURN_H
#define LINE_TURN_H

#include <rookery/view.h>

/* Start with `{0}`. */
typedef struct turn_wait {
    int64_t until; /* while the opponent is away, when the wait ends; or else 0 */
    uint32_t move_count;
} turn_wait;

/* Whether a move is to wait now. It must see every view, since it times the opponent's absence. */
bool turn_is_awaited(turn_wait *self, const rk_view *view);

/* The shorter of `patience` and the rest of the wait, in milliseconds; -1 is for ever. */
int turn_patience(const turn_wait *self, int patience);

#endif
