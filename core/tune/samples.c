#include "samples.h"

#include <tune/phased.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PARAMETERS = 4096, LINE_SIZE = 256 };

/* The evaluation has no argument to carry it, since outside the tuner there is none. */
static struct trace {
    int counts[SUM_COUNT][MOST_PARAMETERS];
    size_t extents[SUM_COUNT]; /* the counts from here on are 0 */
    int phase, scale, remainder;
    bool unfit;
} traced;

static void add_count(sum_kind sum, size_t index, int times)
{
    if (index >= MOST_PARAMETERS) {
        fputs("The evaluation counts something that is not among its parameters.\n", stderr);
        abort();
    }
    traced.counts[sum][index] += times;
    if (index >= traced.extents[sum])
        traced.extents[sum] = index + 1;
}

void trace_linear(rk_side side, size_t index, int times)
{
    add_count(SUM_LINEAR, index, side == RK_WHITE ? times : -times);
}

void trace_squared(rk_side side, size_t index, int times)
{
    add_count(side == RK_WHITE ? SUM_WHITE_DANGER : SUM_BLACK_DANGER, index, times);
}

void trace_taper(int phase, int scale)
{
    traced.phase = phase;
    traced.scale = scale;
}

void trace_remainder(rk_side side, int centipawns)
{
    traced.remainder += side == RK_WHITE ? centipawns : -centipawns;
}

void trace_unfit(void)
{
    traced.unfit = true;
}

static void forget_trace(void)
{
    for (int sum = 0; sum < SUM_COUNT; sum++) {
        memset(traced.counts[sum], 0, traced.extents[sum] * sizeof traced.counts[sum][0]);
        traced.extents[sum] = 0;
    }
    traced.phase = traced.scale = traced.remainder = 0;
    traced.unfit = false;
}

static bool make_room_for_one(sample_set *set)
{
    if (set->count == set->capacity) {
        size_t capacity = 2 * set->capacity + 1;
        sample *samples = reallocarray(set->samples, capacity, sizeof *samples);
        if (!samples)
            return false;
        set->samples = samples;
        set->capacity = capacity;
    }
    size_t needed = set->feature_count + (size_t)SUM_COUNT * MOST_PARAMETERS;
    if (needed > set->feature_capacity) {
        feature *features = reallocarray(set->features, 2 * needed, sizeof *features);
        if (!features)
            return false;
        set->features = features;
        set->feature_capacity = 2 * needed;
    }
    return true;
}

static uint16_t add_features(sample_set *set, sum_kind sum)
{
    size_t before = set->feature_count;
    for (size_t index = 0; index < traced.extents[sum]; index++)
        if (traced.counts[sum][index])
            set->features[set->feature_count++] =
                (feature){(uint16_t)index, (int16_t)traced.counts[sum][index]};
    return (uint16_t)(set->feature_count - before);
}

bool samples_add_trace(sample_set *set, float score, float result)
{
    bool has_room = make_room_for_one(set);
    if (has_room && !traced.unfit) {
        float phase = (float)traced.phase / FULL_PHASE;
        sample *added = &set->samples[set->count++];
        *added = (sample){.first_feature = set->feature_count,
                          .middlegame_share = phase,
                          .endgame_share = (1 - phase) * (float)traced.scale / FULL_SCALE,
                          .remainder = (float)traced.remainder,
                          .score = score,
                          .result = result};
        for (sum_kind sum = 0; sum < SUM_COUNT; sum++)
            added->feature_counts[sum] = add_features(set, sum);
    }
    forget_trace();
    return has_room;
}

/* Reads a number that `ending` follows, and steps over both. */
static bool take_number(char **text, char ending, float *number)
{
    char *start = *text;
    *number = strtof(start, text);
    return *text != start && isfinite(*number) && *(*text)++ == ending;
}

/* Returns what is wrong with the line, or NULL. */
static const char *add_line(sample_set *set, char *line, const rk_rules *rules, tracer *trace,
                            rk_problem *problem)
{
    float score;
    float result;
    char *rest = line;
    const char *fen = strsep(&rest, ";");
    if (!rest || !take_number(&rest, ';', &score) || !take_number(&rest, '\n', &result) ||
        result < 0 || result > 1)
        return "Expected FEN;score;result, with a result from 0 to 1.";

    rk_position position;
    if (!rules->read_fen(rules, fen, &position, problem))
        return problem->detail;
    trace(rules, &position);
    return samples_add_trace(set, score, result) ? NULL : strerror(ENOMEM);
}

bool samples_read(sample_set *set, const char *path, const rk_rules *rules, tracer *trace)
{
    FILE *file = fopen(path, "re");
    if (!file) {
        perror(path);
        return false;
    }
    rk_problem problem = {0};
    const char *fault = NULL;
    size_t number = 0;
    for (char line[LINE_SIZE]; !fault && fgets(line, sizeof line, file); number++)
        fault = add_line(set, line, rules, trace, &problem);
    if (!fault && ferror(file))
        fault = strerror(errno);
    if (fault)
        fprintf(stderr, "%s:%zu: %s\n", path, number, fault);
    fclose(file);
    return !fault;
}

void samples_free(sample_set *set)
{
    free(set->samples);
    free(set->features);
    *set = (sample_set){0};
}
