/* Mark Glickman's Glicko-2 system. Every figure is on the usual scale, on which 1500 is average. */
#ifndef HOST_SAVING_RATINGS_GLICKO_H
#define HOST_SAVING_RATINGS_GLICKO_H

#include <stddef.h>

typedef struct glicko {
    double rating;
    double deviation;  /* the true strength is within two of these of the rating, 19 times in 20 */
    double volatility; /* how fast that strength seems to change */
} glicko;

/* One game: the opponent's rating and deviation, and 1, 0.5 or 0 for the player. */
typedef struct glicko_result {
    double rating, deviation, score;
} glicko_result;

/* Somebody of whom only a guess is known. */
glicko glicko_newcomer(double rating);

/* After one rating period with these results, of which there is at least one. */
glicko glicko_update(glicko player, const glicko_result *results, size_t count);

/* After that many periods without a game. The deviation grows no larger than a newcomer's. */
glicko glicko_rest(glicko player, double periods);

#endif
