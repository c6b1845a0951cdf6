#include "match/rating.h"

#include <math.h>
#include <stdio.h>

/* 95% of a normal distribution lies within this many standard deviations. */
static const double deviations = 1.959964;

#define ELO_A_STRENGTH (400 / M_LN10)

enum { NEWTON_STEPS = 100 };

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

/* Below, a strength is a rating in the unit that makes it the logarithm of the odds. A game counts
 * as the toss of a coin, so with many draws an interval is wider than it need be. */
static double expected_score(double lead)
{
    return 1 / (1 + exp(-lead));
}

static rating rating_of_strength(double strength, double variance)
{
    double elo = strength * ELO_A_STRENGTH;
    double reach = deviations * sqrt(variance) * ELO_A_STRENGTH;
    return (rating){elo, elo - reach, elo + reach};
}

/* Newton's method overshoots from afar. */
static double short_step(double step)
{
    return fmax(-1, fmin(step, 1));
}

rating rating_of_encounters(const encounter *met, size_t count)
{
    double strength = met->opponent / ELO_A_STRENGTH;
    double information = 0;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        double surplus = information = 0;
        for (const encounter *each = met; each < met + count; each++) {
            double expected = expected_score(strength - each->opponent / ELO_A_STRENGTH);
            surplus += each->points - each->games * expected;
            information += each->games * expected * (1 - expected);
        }
        strength += short_step(surplus / information);
    }
    return rating_of_strength(strength, 1 / information);
}

/* In place. The matrix is positive definite, so no pivot is 0. */
static void invert(double matrix[][MOST_RATED], size_t count)
{
    for (size_t pivot = 0; pivot < count; pivot++) {
        double scale = 1 / matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (size_t column = 0; column < count; column++)
            matrix[pivot][column] *= scale;
        for (size_t row = 0; row < count; row++) {
            if (row == pivot)
                continue;
            double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (size_t column = 0; column < count; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

/* Improves the strengths, and gives their variances. Each player is lent one draw, shared among the
 * others, which keeps a clean sweep finite. */
static void step_crosstable(double points[][MOST_RATED], size_t count, double *strengths,
                            double *variances)
{
    double lent = 0.5 / (double)(count - 1);
    double surplus[MOST_RATED] = {0};
    double matrix[MOST_RATED][MOST_RATED] = {0};
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            double games = points[a][b] + points[b][a] + 2 * lent;
            double expected = expected_score(strengths[a] - strengths[b]);
            double information = games * expected * (1 - expected);
            surplus[a] += points[a][b] + lent - games * expected;
            matrix[a][a] += information;
            /* The games fix only differences. Adding the same to every cell fixes the mean. */
            matrix[a][b] += 1 / (double)count - information;
        }
    }
    invert(matrix, count);
    for (size_t a = 0; a < count; a++) {
        double step = 0;
        for (size_t b = 0; b < count; b++)
            step += matrix[a][b] * surplus[b];
        strengths[a] += short_step(step);
        variances[a] = matrix[a][a] - 1 / (double)count;
    }
}

void ratings_of_crosstable(double points[][MOST_RATED], size_t count, rating *rated)
{
    double strengths[MOST_RATED] = {0};
    double variances[MOST_RATED];
    for (int step = 0; step < NEWTON_STEPS; step++)
        step_crosstable(points, count, strengths, variances);
    double mean = 0;
    for (size_t i = 0; i < count; i++)
        mean += strengths[i] / (double)count;
    for (size_t i = 0; i < count; i++)
        rated[i] = rating_of_strength(strengths[i] - mean, variances[i]);
}

rk_short_text elo_text(double elo)
{
    rk_short_text written;
    snprintf(written.text, sizeof written.text, "%+ld", lround(elo));
    return written;
}
