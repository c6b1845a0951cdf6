/* How much stronger one player is, from pairs of games that share an opening. The two games of a
 * pair are not independent, so a pair counts as one trial with five outcomes. */
#ifndef HOST_MATCH_RATING_H
#define HOST_MATCH_RATING_H

#include <stdint.h>

enum { PAIR_OUTCOMES = 5 };

static inline double score_of_outcome(int half_points)
{
    return (double)half_points / (PAIR_OUTCOMES - 1);
}

/* In Elo. Infinite where the games set no limit; `elo` is NaN with no pairs. */
typedef struct rating {
    double elo;
    double low, high; /* the 95% interval */
} rating;

/* pairs[N] is the number of pairs in which the player got N half points. */
rating rating_of_pairs(const uint32_t pairs[PAIR_OUTCOMES]);

#endif
