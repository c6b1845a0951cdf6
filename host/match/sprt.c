#include "match/sprt.h"

#include <math.h>

enum { HALVINGS = 50 };

/* An outcome that has not been seen is still possible. */
static double weight_of(uint32_t count)
{
    return count > 0 ? count : 1e-3;
}

/* Up to a constant, the log-likelihood of the likeliest distribution with that Elo. It divides the
 * frequency of each outcome by 1 + tilt × (outcome - score), for the tilt that gives that mean. */
static double log_likelihood(const uint32_t pairs[PAIR_OUTCOMES], double elo)
{
    double score = 1 / (1 + pow(10, -elo / 400));
    double low = -1 / (1 - score);
    double high = 1 / score;
    for (int step = 0; step < HALVINGS; step++) {
        double tilt = (low + high) / 2;
        double excess = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            double offset = score_of_outcome(i) - score;
            excess += weight_of(pairs[i]) * offset / (1 + tilt * offset);
        }
        *(excess > 0 ? &low : &high) = tilt;
    }
    double sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        sum -= weight_of(pairs[i]) * log1p((low + high) / 2 * (score_of_outcome(i) - score));
    return sum;
}

double sprt_ratio(const sprt *test, const uint32_t pairs[PAIR_OUTCOMES])
{
    return log_likelihood(pairs, test->elo1) - log_likelihood(pairs, test->elo0);
}

sprt_verdict sprt_judge(const sprt *test, const uint32_t pairs[PAIR_OUTCOMES])
{
    double ratio = sprt_ratio(test, pairs);
    return ratio >= SPRT_BOUND ? SPRT_ELO1 : ratio <= -SPRT_BOUND ? SPRT_ELO0 : SPRT_OPEN;
}
