#include "model.h"

#include <stdlib.h>

weight *weights_from(const phased *values, size_t count)
{
    weight *weights = calloc(count, sizeof *weights);
    for (size_t i = 0; weights && i < count; i++)
        weights[i] = (weight){{(float)middlegame_of(values[i]), (float)endgame_of(values[i])}};
    return weights;
}

static weight sum_of(const feature *features, size_t count, const weight *weights)
{
    weight sum = {0};
    for (size_t i = 0; i < count; i++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            sum.in[stage] += weights[features[i].parameter].in[stage] * (float)features[i].times;
    return sum;
}

prediction model_predict(const sample_set *set, const sample *position, const weight *weights)
{
    prediction predicted = {.score = position->remainder};
    const weight shares = {{position->middlegame_share, position->endgame_share}};
    const feature *features = &set->features[position->first_feature];

    for (sum_kind sum = 0; sum < SUM_COUNT; sum++) {
        weight total = sum_of(features, position->feature_counts[sum], weights);
        features += position->feature_counts[sum];
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            float value = total.in[stage];
            float share = sum == SUM_BLACK_DANGER ? -shares.in[stage] : shares.in[stage];
            if (sum == SUM_LINEAR) {
                predicted.score += share * value;
                predicted.slopes[sum].in[stage] = share;
            } else if (value > 0) {
                predicted.score += share * value * value / DANGER_DIVISOR;
                predicted.slopes[sum].in[stage] = 2 * share * value / DANGER_DIVISOR;
            }
        }
    }
    return predicted;
}

void model_add_gradient(const sample_set *set, const sample *position, const prediction *predicted,
                        float factor, weight *gradient)
{
    const feature *next = &set->features[position->first_feature];
    for (sum_kind sum = 0; sum < SUM_COUNT; sum++) {
        const weight slope = predicted->slopes[sum];
        for (const feature *end = next + position->feature_counts[sum]; next < end; next++)
            for (int stage = 0; stage < STAGE_COUNT; stage++)
                gradient[next->parameter].in[stage] +=
                    factor * slope.in[stage] * (float)next->times;
    }
}
