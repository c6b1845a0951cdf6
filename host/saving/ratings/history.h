/* A profile's ratings over time. The store keeps each result as a value that is written once, and a
 * rating is what the results add up to. So nothing counts twice or is taken back, whichever
 * processes and backups bring them:
 *
 *     rating/chess/games/KEY      "TIME SCORE OPPONENT DEVIATION BEFORE": "1798894269 0.5 1400 50
 * 1380" rating/chess/puzzles/KEY    the same rating/chess/guess          "800": where both begin
 *
 * BEFORE, the profile's own rating, counts only in the earliest. */
#ifndef HOST_SAVING_RATINGS_HISTORY_H
#define HOST_SAVING_RATINGS_HISTORY_H

#include "base/app.h"
#include "saving/ratings/glicko.h"

#define RATING_PREFIX "rating/"

enum { USUAL_GUESS = 1000 };

typedef enum rating_kind { RATING_OF_GAMES, RATING_OF_PUZZLES, RATING_KIND_COUNT } rating_kind;

/* Which rating. */
typedef struct rating_track {
    const char *profile, *variant;
    rating_kind kind;
} rating_track;

/* What one result did, in whole points. */
typedef struct rating_step {
    int64_t time; /* seconds since 1970 */
    int32_t before, after;
    bool provisional; /* after it */
} rating_step;

typedef struct rating_history {
    rating_step *steps; /* the earliest first */
    size_t count;
    glicko now; /* with no steps, a guess */
} rating_history;

/* The history is safe to use and to free either way. */
bool rating_read(app *owner, rating_track track, rating_history *history, rk_problem *problem);
void rating_history_free(rating_history *history);

/* The rating as it is shown. */
int32_t rating_points(glicko rating);

/* Whether it rests on too few recent results to be trusted. */
bool rating_is_provisional(glicko rating);

/* Counts a result, unless one with that key has been counted: a key is a game's id or a puzzle's.
 * `step` is what the first of them did. */
bool rating_add(app *owner, rating_track track, const char *key, glicko_result result,
                rating_step *step, rk_problem *problem);

/* Is false if no result has that key, or the store cannot say. */
bool rating_find(app *owner, rating_track track, const char *key, rating_step *step);

/* Says where the ratings of a game begin, for those that have no result yet. */
bool rating_guess(app *owner, const char *profile, const char *variant, int32_t points,
                  rk_problem *problem);

#endif
