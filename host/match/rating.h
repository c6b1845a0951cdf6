/* How much stronger one player is, from pairs of games that share an opening. The two games of a
 * pair are not independent, so a pair counts as one trial with five outcomes. */
#ifndef HOST_MATCH_RATING_H
#define HOST_MATCH_RATING_H

#include <rookery/support/squares.h>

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

/* Rounded, and with its sign: "+35". */
rk_short_text elo_text(double elo);

/* pairs[N] is the number of pairs in which the player got N half points. */
rating rating_of_pairs(const uint32_t pairs[PAIR_OUTCOMES]);

/* The games of one player against an opponent whose rating is known. */
typedef struct encounter {
    double opponent, games, points;
} encounter;

/* The rating at which just those points are to be expected. Some must be won, and some lost. */
rating rating_of_encounters(const encounter *met, size_t count);

enum { MOST_RATED = 16 };

/* The ratings that make a crosstable likeliest, with an average of 0. `points[A][B]` is what A took
 * from B, which may be nothing. */
void ratings_of_crosstable(double points[][MOST_RATED], size_t count, rating *rated);

#endif
