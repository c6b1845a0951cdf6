/* Optional, for rules: what a lead is worth in this game. Reviews and the evaluation bar use it. */
#ifndef ROOKERY_CHANCES_H
#define ROOKERY_CHANCES_H

#include <rookery/search.h>

#include <math.h>

#define RK_CHANCES_EXTENSION "chances/1"

enum { RK_USUAL_SCALE = 200 };

typedef struct rk_chances_extension {
    int32_t scale; /* a lead of so many centipawns multiplies the odds of winning by e */
} rk_chances_extension;

/* The share of the point that a score promises, from 0 to 1. Link with -lm. */
static inline double rk_chances(const rk_rules *rules, int32_t score)
{
    if (rk_moves_to_win(score))
        return score > 0;
    const rk_chances_extension *own =
        (const rk_chances_extension *)rk_extension(&rules->component, RK_CHANCES_EXTENSION);
    return 1 / (1 + exp(-(double)score / (own && own->scale > 0 ? own->scale : RK_USUAL_SCALE)));
}

#endif
