#include "match/rating.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
static const double deviations = 1.959964;

static double elo_of_score(double score)
{
    return 400 * log10(score / (1 - score));
}

/* Wilson's interval, which unlike mean ± error keeps a width at scores of 0 and 1. */
static rating rating_of_tosses(double score, double tosses)
{
    double pull = deviations * deviations / tosses;
    double centre = (score + pull / 2) / (1 + pull);
    double reach = sqrt(pull * score * (1 - score) + pull * pull / 4) / (1 + pull);
    return (rating){
        .elo = elo_of_score(score),
        .low = score > 0 ? elo_of_score(centre - reach) : -INFINITY,
        .high = score < 1 ? elo_of_score(centre + reach) : INFINITY,
    };
}

rating rating_of_pairs(const uint32_t pairs[PAIR_OUTCOMES])
{
    double count = 0;
    double sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        count += pairs[i];
        sum += pairs[i] * score_of_outcome(i);
    }
    if (count == 0)
        return (rating){NAN, -INFINITY, INFINITY};

    double score = sum / count;
    double variance = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        variance += pairs[i] * pow(score_of_outcome(i) - score, 2) / count;

    /* The pairs tell as much as this many tosses of a coin. If all ended alike, their variance is
     * unknown, and the greatest possible is assumed. */
    return rating_of_tosses(score, variance > 0 ? count * score * (1 - score) / variance : count);
}
