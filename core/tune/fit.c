/* Logistic regression by Adam, on shuffled batches. */
#include "fit.h"

#include <rookery/support/random.h>

#include <math.h>
#include <stdlib.h>

/* A game's positions are alike, so they are held out in runs that are longer than a game. */
enum { HELD_OUT_ONE_IN = 10, RUN_LENGTH = FEWEST_SAMPLES / HELD_OUT_ONE_IN };
enum { BATCH_SIZE = 2048, LEAST_SCALE = 20, GREATEST_SCALE = 2000 };

static const float FIRST_STEP = 2; /* in centipawns; it shrinks to nothing */
static const float MOMENTUM_DECAY = 0.9F, VARIANCE_DECAY = 0.999F, TINY = 1e-12F;
static const float USUAL_SLOPE = 0.2F; /* of the logistic curve, over a game */
static const float PAWN = 100;

typedef struct weight_history {
    weight start, momentum, variance;
} weight_history;

typedef struct fitting {
    const sample_set *set;
    const fit_settings *settings;
    float scale;
    weight *weights, *gradient;
    weight_history *histories;
    size_t weight_count;
    size_t *training; /* indices of samples */
    size_t training_count;
    unsigned steps;
} fitting;

static bool is_held_out(size_t index)
{
    return index / RUN_LENGTH % HELD_OUT_ONE_IN == HELD_OUT_ONE_IN - 1;
}

static float expected_result(float score, float scale)
{
    return 1 / (1 + expf(-score / scale));
}

static double error_of_scale(const sample_set *set, float scale)
{
    double sum = 0;
    for (size_t i = 0; i < set->count; i++) {
        double miss = expected_result(set->samples[i].score, scale) - set->samples[i].result;
        sum += miss * miss;
    }
    return sum;
}

/* The scale at which the search's scores best foretell the results. */
static float best_scale(const sample_set *set)
{
    float low = LEAST_SCALE;
    float high = GREATEST_SCALE;
    while (high - low > 1) {
        float third = (high - low) / 3;
        if (error_of_scale(set, low + third) < error_of_scale(set, high - third))
            high -= third;
        else
            low += third;
    }
    return (low + high) / 2;
}

static float target_of(const fitting *fit, const sample *position)
{
    float share = fit->settings->result_share;
    return share * position->result + (1 - share) * expected_result(position->score, fit->scale);
}

static fit_errors measure_errors(const fitting *fit)
{
    fit_errors sums = {0};
    for (size_t i = 0; i < fit->set->count; i++) {
        const sample *position = &fit->set->samples[i];
        float score = model_predict(fit->set, position, fit->weights).score;
        double miss = expected_result(score, fit->scale) - target_of(fit, position);
        *(is_held_out(i) ? &sums.held_out : &sums.training) += miss * miss;
    }
    return (fit_errors){sums.training / (double)fit->training_count,
                        sums.held_out / (double)(fit->set->count - fit->training_count)};
}

static void add_error_gradient(fitting *fit, const sample *position)
{
    prediction predicted = model_predict(fit->set, position, fit->weights);
    float expected = expected_result(predicted.score, fit->scale);
    float slope = expected * (1 - expected) / fit->scale;
    model_add_gradient(fit->set, position, &predicted,
                       (expected - target_of(fit, position)) * slope, fit->gradient);
}

/* One batch's part of the pull. A large weight is less surely known, and is held more loosely. */
static float pull_gradient(const fitting *fit, float value, float start)
{
    float slope = USUAL_SLOPE / fit->scale / (1 + fabsf(start) / PAWN);
    float samples = fit->settings->pull * BATCH_SIZE / (float)fit->training_count;
    return samples * slope * slope * (value - start);
}

/* Follows the gradient, and clears it. */
static void take_step(fitting *fit, float length)
{
    fit->steps++;
    float warm_up = sqrtf(1 - powf(VARIANCE_DECAY, (float)fit->steps)) /
                    (1 - powf(MOMENTUM_DECAY, (float)fit->steps));
    for (size_t i = 0; i < fit->weight_count; i++) {
        weight_history *history = &fit->histories[i];
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            float *value = &fit->weights[i].in[stage];
            float *momentum = &history->momentum.in[stage];
            float *variance = &history->variance.in[stage];
            float slope =
                fit->gradient[i].in[stage] + pull_gradient(fit, *value, history->start.in[stage]);
            *momentum += (1 - MOMENTUM_DECAY) * (slope - *momentum);
            *variance += (1 - VARIANCE_DECAY) * (slope * slope - *variance);
            *value -= length * warm_up * *momentum / (sqrtf(*variance) + TINY);
        }
        fit->gradient[i] = (weight){0};
    }
    if (fit->settings->holds_first)
        fit->weights[0].in[MIDDLEGAME] = fit->histories[0].start.in[MIDDLEGAME];
}

static void shuffle(size_t *items, size_t count, uint64_t seed)
{
    for (; count > 1; count--) {
        size_t chosen = rk_random_below(&seed, count);
        size_t last = items[count - 1];
        items[count - 1] = items[chosen];
        items[chosen] = last;
    }
}

static void run_epoch(fitting *fit, unsigned epoch)
{
    float step = FIRST_STEP * (1 - (float)epoch / (float)fit->settings->epochs);
    shuffle(fit->training, fit->training_count, epoch);
    for (size_t i = 0; i < fit->training_count; i++) {
        add_error_gradient(fit, &fit->set->samples[fit->training[i]]);
        if ((i + 1) % BATCH_SIZE == 0)
            take_step(fit, step);
    }
}

static fit_report run_fitting(fitting *fit)
{
    for (size_t i = 0; i < fit->weight_count; i++)
        fit->histories[i].start = fit->weights[i];
    for (size_t i = 0; i < fit->set->count; i++)
        if (!is_held_out(i))
            fit->training[fit->training_count++] = i;

    fit_report report = {.scale = fit->scale, .before = measure_errors(fit)};
    for (unsigned epoch = 0; epoch < fit->settings->epochs; epoch++)
        run_epoch(fit, epoch);
    report.after = measure_errors(fit);
    return report;
}

bool fit_weights(const sample_set *set, const fit_settings *settings, weight *weights, size_t count,
                 fit_report *report)
{
    fitting fit = {.set = set,
                   .settings = settings,
                   .scale = best_scale(set),
                   .weights = weights,
                   .gradient = calloc(count, sizeof *fit.gradient),
                   .histories = calloc(count, sizeof *fit.histories),
                   .weight_count = count,
                   .training = calloc(set->count, sizeof *fit.training)};
    bool has_memory = fit.gradient && fit.histories && fit.training;
    if (has_memory)
        *report = run_fitting(&fit);
    free(fit.gradient);
    free(fit.histories);
    free(fit.training);
    return has_memory;
}
