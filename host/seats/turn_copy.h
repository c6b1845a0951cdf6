/* All that a worker needs to run scripts on a game, copied so that the game may change meanwhile.
 */
#ifndef HOST_SEATS_TURN_COPY_H
#define HOST_SEATS_TURN_COPY_H

#include "base/app.h"
#include "seats/lua/opponent.h"

#include <rookery/analysis.h>

/* Copied when the job starts. */
typedef struct move_request {
    const game *game;        /* has a legal move */
    rk_stored_player player; /* a NULL name leaves that script out */
    const rk_search *search; /* NULL for app_search() */
    uint64_t seed;
    const rk_text *memory; /* may be NULL */
    int32_t milliseconds;  /* in place of the level's time, unless 0 */
    rk_clock clock;        /* cuts that time short; only a move_job heeds it */

    seat_question question;
    script_clocks clocks;
    const char *journal; /* may be NULL */
} move_request;

enum { MOST_KNOWN_TERMS = 4 * RK_MAX_TERMS };

/* Makes a turn's `all_terms` in `known`, which holds MOST_KNOWN_TERMS + 1 null pointers. */
void list_known_terms(const char **known, const rk_search *own, const loader *plugins);

/* A turn's `log_path`, for the caller to free(). */
char *script_log_path(const app *owner);

typedef struct turn_copy {
    opponent_turn turn; /* points into the rest, and lacks only its searcher */
    game game;
    char *level_path, *personality_path, *log_path, *encoding;
    const char *all_terms[MOST_KNOWN_TERMS + 1];
    rk_text memory, journal;
} turn_copy;

/* `self` is zeroed, and is safe to free even if this fails (out of memory). */
bool turn_copy_make(turn_copy *self, const app *owner, const move_request *request,
                    const atomic_bool *stop);
void turn_copy_free(turn_copy *self);

/* [worker thread] Gives the turn the worker's searcher. */
bool turn_copy_equip(turn_copy *self, worker *runner, rk_problem *problem);

#endif
