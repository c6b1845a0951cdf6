/* Finding a profile's games, and the moves that they made in a position.
 *
 * A save costs no entry: whatever has changed since the last search gets one before the next. */
#ifndef HOST_SAVING_LIBRARY_SEARCH_H
#define HOST_SAVING_LIBRARY_SEARCH_H

#include "saving/game_file.h"

typedef enum whose_games { WHOSE_ANY, WHOSE_MINE, WHOSE_MINE_WHITE, WHOSE_MINE_BLACK } whose_games;

typedef enum wanted_result {
    WANTED_ANY,
    WANTED_WON, /* by the profile's owner, like the next */
    WANTED_LOST,
    WANTED_DRAW,
    WANTED_WHITE_WINS,
    WANTED_BLACK_WINS,
    WANTED_UNFINISHED
} wanted_result;

/* Zeroed, it wants every game. */
typedef struct library_search {
    const char *text; /* or NULL */
    whose_games whose;
    wanted_result result;
    const rk_rules *rules; /* of `position`, or NULL for any */
    rk_position position;
} library_search;

bool library_search_is_empty(const library_search *wanted);

/* As the store's list(). */
bool library_list(app *owner, rk_games_query query, const library_search *wanted,
                  rk_game_visitor *visit, void *context, rk_problem *problem);

/* The legal moves of a position, in the rules' order, and how the games that made each ended. */
typedef struct explored {
    rk_move moves[RK_MAX_MOVES];
    rk_move_count counts[RK_MAX_MOVES];
    uint32_t count;
} explored;

/* NULL on failure. It lasts until the next call, which is quick if it asks the same. */
const explored *library_explore(app *owner, const char *profile, const rk_rules *rules,
                                const rk_position *position, whose_games whose,
                                rk_problem *problem);

#endif
