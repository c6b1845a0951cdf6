/* Why scripts chose a move, as it was noted while they did. It holds no pointer. */
#ifndef HOST_SEATS_LUA_REASONS_H
#define HOST_SEATS_LUA_REASONS_H

#include "base/game.h"

#include <rookery/search.h>

enum { REASON_PLIES = 6, MOST_REASON_LINES = 4, MOST_LINES_SEEN = 64, MOST_REASON_PRINTS = 1024 };

typedef struct reason_line {
    int32_t score; /* for the mover, as the level judged it */
    uint32_t length;
    rk_move moves[REASON_PLIES];
} reason_line;

typedef struct reasons {
    bool from_book;
    bool own_evaluation; /* the scores are a script's, and not the sum of the terms */

    /* The best of the last search, and that of the move. None if nothing was searched. */
    reason_line lines[MOST_REASON_LINES];
    uint32_t line_count;

    /* For the mover and with its weights: where the move's line ends, or else after the move. */
    int32_t terms[RK_MAX_TERMS];

    char prints[MOST_REASON_PRINTS]; /* the first of its harmless lines */
} reasons;

/* The lines that scripts were last given for the position to move in, best first. */
typedef struct lines_seen {
    reason_line of[MOST_LINES_SEEN];
    uint32_t count;
} lines_seen;

void lines_seen_note(lines_seen *self, const rk_line *const *lines, uint32_t count);

void reasons_add_prints(reasons *self, const rk_text *log);

/* Fills in the lines and the terms, once the move is chosen. `weights` may be NULL. */
void reasons_finish(reasons *self, const lines_seen *seen, const game *played, rk_move move,
                    const rk_search *search, const float *weights);

/* The line that starts with that move, or NULL. */
const reason_line *reasons_line_of(const reasons *self, rk_move move);

#endif
