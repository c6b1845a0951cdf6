/* What a tapered evaluation is written with, so that the tuner can fit its parameters.
 *
 * A game lists its parameters, each a phased score, in its evaluate.h:
 *
 *     #define EVALUATION_PARAMETERS(ONE, ROW, GRID) \
 *         ROW(material, KIND_COUNT) GRID(placement, KIND_COUNT, 32) ONE(tempo)
 *     PARAMETER_SET(EVALUATION_PARAMETERS);
 *
 * and gives their values in evaluate_parameters.h, which the tuner rewrites:
 *
 *     static const parameter_set parameters = {.material = {S(100, 120), ...}, ...};
 *
 * The first parameter is the pawn's material. Every parameter enters the score through counted()
 * or counted_danger(). Those and the trace_ functions leave a trace when TUNE_TRACING is defined;
 * otherwise nothing is left of them but the arithmetic. */
#ifndef TUNE_PHASED_H
#define TUNE_PHASED_H

#include <rookery/rules.h>

/* A middlegame and an endgame score of 16 bits each, which are added and multiplied as one. */
typedef int32_t phased;

#define S(middlegame, endgame) ((phased)((endgame)*0x10000 + (middlegame)))

enum {
    FULL_PHASE = 64, /* all middlegame; 0 is all endgame */
    FULL_SCALE = 64, /* the endgame score counts in full */
    DANGER_DIVISOR = 512
};

#define PARAMETER_ONE(name) phased name;
#define PARAMETER_ROW(name, length) phased name[length];
#define PARAMETER_GRID(name, rows, length) phased name[rows][length];
#define PARAMETER_SET(LIST)                                \
    typedef struct parameter_set {                         \
        LIST(PARAMETER_ONE, PARAMETER_ROW, PARAMETER_GRID) \
    } parameter_set

#ifdef TUNE_TRACING
/* Each file has its own copy of `parameters`, so a parameter is known by its place in them. */
#define trace_count(side, parameter, times) trace_linear(side, PARAMETER_INDEX(parameter), times)
#define trace_danger(side, parameter, times) trace_squared(side, PARAMETER_INDEX(parameter), times)
#define PARAMETER_INDEX(parameter) ((size_t)((parameter) - (const phased *)&parameters))
void trace_linear(rk_side side, size_t index, int times);
void trace_squared(rk_side side, size_t index, int times);
void trace_taper(int phase, int scale);
void trace_remainder(rk_side side, int centipawns);
void trace_unfit(void);
#else
#define trace_count(side, parameter, times) ((void)(side))
#define trace_danger(side, parameter, times) ((void)(side))
/* What tapered() is given. */
#define trace_taper(phase, scale) ((void)0)
/* What a side gets on top of the tapered score, by no parameter. */
#define trace_remainder(side, centipawns) ((void)0)
/* The score is not made from the parameters, as in a known ending, so it teaches nothing. */
#define trace_unfit() ((void)0)
#endif

static inline int middlegame_of(phased score)
{
    return (int16_t)(uint16_t)(uint32_t)score;
}

static inline int endgame_of(phased score)
{
    return (int16_t)(uint16_t)(((uint32_t)score + 0x8000U) >> 16);
}

/* What `side` gets for having a feature so many times. `parameter` points into `parameters`. */
#define counted(side, parameter, times) \
    (trace_count(side, parameter, times), *(parameter) * (times))

/* A part of the danger that `side` makes for the other king. */
#define counted_danger(side, parameter, times) \
    (trace_danger(side, parameter, times), *(parameter) * (times))

/* What a side gets for the sum of its danger: attackers are worth more together than apart. */
static inline phased danger_score(phased danger)
{
    int middlegame = middlegame_of(danger) > 0 ? middlegame_of(danger) : 0;
    int endgame = endgame_of(danger) > 0 ? endgame_of(danger) : 0;
    return S(middlegame * middlegame / DANGER_DIVISOR, endgame * endgame / DANGER_DIVISOR);
}

/* In centipawns. */
static inline int tapered(phased score, int phase, int scale)
{
    return (middlegame_of(score) * phase * FULL_SCALE +
            endgame_of(score) * (FULL_PHASE - phase) * scale) /
           (FULL_PHASE * FULL_SCALE);
}

static inline phased phased_sum(const phased *scores, int count)
{
    phased sum = 0;
    for (int i = 0; i < count; i++)
        sum += scores[i];
    return sum;
}

/* Tapers the sum of some scores. `shares`, unless NULL, receives each one's part of the result;
 * the first takes up the rounding. */
static inline int tapered_shares(const phased *scores, int count, int phase, int scale, int sign,
                                 int32_t *shares)
{
    trace_taper(phase, scale);
    int whole = sign * tapered(phased_sum(scores, count), phase, scale);
    if (!shares)
        return whole;
    shares[0] = whole;
    for (int i = 1; i < count; i++) {
        shares[i] = sign * tapered(scores[i], phase, scale);
        shares[0] -= shares[i];
    }
    return whole;
}

#endif
