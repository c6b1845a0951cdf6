/* The sequential probability ratio test, on pairs of games: it stops as soon as they show which
 * of two strengths is the player's, and errs one time in twenty either way. */
#ifndef HOST_MATCH_SPRT_H
#define HOST_MATCH_SPRT_H

#include "match/rating.h"

/* The log-likelihood ratio that decides: ln(0.95 / 0.05). */
#define SPRT_BOUND 2.944439

/* The hypotheses. elo0 is the lower. */
typedef struct sprt {
    double elo0, elo1;
} sprt;

typedef enum sprt_verdict { SPRT_OPEN, SPRT_ELO0, SPRT_ELO1 } sprt_verdict;

/* The log-likelihood ratio, which is above 0 if the pairs favour elo1. */
double sprt_ratio(const sprt *test, const uint32_t pairs[PAIR_OUTCOMES]);
sprt_verdict sprt_judge(const sprt *test, const uint32_t pairs[PAIR_OUTCOMES]);

#endif
