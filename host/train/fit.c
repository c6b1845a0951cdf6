/* A piece's row is learnt as the sum of four: one for that square, and one each for its file, its
 * rank and the piece wherever it stands. So a square that is seldom seen learns from the others.
 * All are added to the network that it starts from, so weight decay draws towards that one. */
#include "train/fit.h"

#include "train/model.h"

#include <rookery/support/grid.h>
#include <rookery/support/random.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 2048, EPOCHS = 4, FEWEST_STEPS = 600, SHARED_PARTS = 3, MOST_TRIES = 4 };

/* Weight decay is a prior, which counts for less as the samples grow: each of these is divided by
 * their number. The rows that are shared need the least of it. */
static const float own_decay = 12e6F, shared_decay = 3e6F, output_decay = 2e6F;
static const float greatest_decay = 40, decay_between_tries = 3;

static const float first_rate = 0.004F, shared_rate = 0.5F;
static const float momentum = 0.9F, memory = 0.999F;
static const float greatest_value = (float)INT8_MAX / RK_NETWORK_OUTPUT_ONE;

typedef struct learner {
    model model;
    rk_grid grid;
    size_t model_rows, rows; /* the parameters have the model's rows, and then the shared ones */
    const network *start;    /* or NULL */
    model_row *inherited;    /* its values, or else zero */
    model_row *parameters, *gradient, *mean, *mean_square;
    uint64_t random;
    size_t steps, planned_steps;
    float prior; /* the factor for each decay */
} learner;

static size_t shared_rows_of_piece(rk_grid grid)
{
    return (size_t)grid.width + (size_t)grid.ranks + 1;
}

static void shared_rows(const learner *self, size_t row, size_t shared[SHARED_PARTS])
{
    size_t squares = self->model.shape->squares;
    size_t piece = (row - RK_FIRST_PIECE_ROW) / squares;
    rk_square square = (rk_square)((row - RK_FIRST_PIECE_ROW) % squares);
    shared[0] = self->model_rows + piece * shared_rows_of_piece(self->grid);
    shared[1] = shared[0] + 1 + (size_t)rk_grid_rank(self->grid, square);
    shared[2] = shared[0] + 1 + (size_t)(self->grid.ranks + rk_grid_file(self->grid, square));
}

static inline void add_row(float *restrict sum, const float *restrict row)
{
    for (size_t unit = 0; unit < WIDTH; unit++)
        sum[unit] += row[unit];
}

FOR_EACH_PROCESSOR static void sum_into_model(learner *self)
{
    memcpy(self->model.values, self->inherited, self->model_rows * sizeof(model_row));
    for (size_t row = 0; row < self->model_rows; row++)
        add_row(self->model.values[row], self->parameters[row]);
    for (size_t row = RK_FIRST_PIECE_ROW; row < self->model.shape->rows; row++) {
        size_t shared[SHARED_PARTS];
        shared_rows(self, row, shared);
        for (size_t part = 0; part < SHARED_PARTS; part++)
            add_row(self->model.values[row], self->parameters[shared[part]]);
    }
}

FOR_EACH_PROCESSOR static void share_gradient(learner *self)
{
    for (size_t row = RK_FIRST_PIECE_ROW; row < self->model.shape->rows; row++) {
        size_t shared[SHARED_PARTS];
        shared_rows(self, row, shared);
        for (size_t part = 0; part < SHARED_PARTS; part++)
            add_row(self->gradient[shared[part]], self->gradient[row]);
    }
}

/* One step of AdamW for some rows, which uses up their gradient. */
FOR_EACH_PROCESSOR static void descend(learner *self, size_t first, size_t end, float rate,
                                       float decay)
{
    float *restrict values = self->parameters[first], *restrict gradient = self->gradient[first];
    float *restrict mean = self->mean[first], *restrict mean_square = self->mean_square[first];
    const float *restrict inherited = self->inherited[first];
    float step = rate * sqrtf(1 - powf(memory, (float)self->steps));
    float kept = 1 - rate * fminf(decay * self->prior, greatest_decay);
    for (size_t i = 0; i < (end - first) * WIDTH; i++) {
        float slope = gradient[i] + 1e-12F; /* or the means would sink into slow subnormals */
        mean[i] += (1 - momentum) * (slope - mean[i]);
        mean_square[i] += (1 - memory) * (slope * slope - mean_square[i]);
        float value = kept * values[i] - step * mean[i] / (sqrtf(mean_square[i]) + 1e-6F);
        float most = greatest_value - inherited[i], least = -greatest_value - inherited[i];
        value = value < most ? value : most;
        values[i] = value > least ? value : least;
        gradient[i] = 0;
    }
}

static void step(learner *self)
{
    float left = 1 - (float)self->steps++ / (float)self->planned_steps;
    float rate = first_rate * left * left;
    size_t outputs = self->model.shape->rows;
    share_gradient(self);
    descend(self, RK_VIEWER_ROW, RK_FIRST_PIECE_ROW, rate, 0);
    descend(self, RK_FIRST_PIECE_ROW, outputs, rate, own_decay);
    descend(self, outputs, self->model_rows, rate, output_decay);
    descend(self, self->model_rows, self->rows, rate * shared_rate, shared_decay);
    sum_into_model(self);
}

/* With none to start from, the rows are random and the outputs zero, which changes no score. */
static void start_over(learner *self)
{
    const float viewer = 0.25F, spread = 0.1F;
    model_row *arrays[] = {self->parameters, self->gradient, self->mean, self->mean_square};
    for (size_t i = 0; i < RK_COUNT(arrays); i++)
        memset(arrays[i], 0, self->rows * sizeof(model_row));
    self->steps = 0;
    for (size_t row = RK_VIEWER_ROW; !self->start && row < self->model.shape->rows; row++)
        for (size_t unit = 0; unit < WIDTH; unit++) {
            float uniform = (float)(int32_t)rk_random(&self->random) / (float)INT32_MAX;
            self->parameters[row][unit] = row < RK_FIRST_PIECE_ROW ? viewer : spread * uniform;
        }
    sum_into_model(self);
}

static void shuffle(sample_set *set, uint64_t *random)
{
    uint32_t *places = sample_places(set);
    for (size_t left = sample_count(set); left > 1; left--) {
        size_t other = rk_random_below(random, left);
        uint32_t last = places[left - 1];
        places[left - 1] = places[other];
        places[other] = last;
    }
}

static void learn(learner *self, sample_set *set, const atomic_bool *stop)
{
    size_t batches = sample_count(set) / BATCH;
    self->planned_steps = EPOCHS * batches > FEWEST_STEPS ? EPOCHS * batches : FEWEST_STEPS;
    while (batches > 0 && self->steps < self->planned_steps && !atomic_load(stop)) {
        size_t batch = self->steps % batches;
        if (batch == 0)
            shuffle(set, &self->random);
        model_learn(&self->model, set, batch * BATCH, (batch + 1) * BATCH, &self->random);
        step(self);
    }
}

/* The poorer a game's evaluation, the more there is to learn, and the less decay it takes. So the
 * decay is lowered for as long as that helps on the held-out games. */
static fit_report try_decays(learner *self, network *fitted, samples *from, const atomic_bool *stop)
{
    start_over(self);
    double without = model_error(&self->model, &from->held_out);
    fit_report report = {without, without};
    model_round_into(&self->model, fitted);
    self->prior = fminf(1 / (float)(sample_count(&from->training) + 1), greatest_decay / own_decay);
    if (self->start) /* it is a better guess than zero */
        self->prior *= decay_between_tries;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        learn(self, &from->training, stop);
        double error = model_error(&self->model, &from->held_out);
        if (atomic_load(stop) || !(error < report.with))
            break;
        report.with = error;
        model_round_into(&self->model, fitted);
        self->prior /= decay_between_tries;
        start_over(self);
    }
    return report;
}

bool fit_network(network *fitted, const network *start, samples *from, uint64_t seed,
                 const atomic_bool *stop, fit_report *report)
{
    const rk_network_shape *shape = &fitted->values.shape;
    learner self = {.grid = RK_GRID(fitted->rules),
                    .model_rows = shape->rows + EXTRA_ROWS,
                    .start = start,
                    .random = seed};
    self.rows = self.model_rows + shared_rows_of_piece(self.grid) * 2 * shape->kinds;

    model_row *values = NULL;
    model_row **arrays[] = {&values,        &self.inherited, &self.parameters,
                            &self.gradient, &self.mean,      &self.mean_square};
    model_row *all = aligned_alloc(CACHE_LINE, RK_COUNT(arrays) * self.rows * sizeof *all);
    if (!all)
        return false;
    for (size_t i = 0; i < RK_COUNT(arrays); i++)
        *arrays[i] = all + i * self.rows;

    model_start(&self.model, shape, from->scale, values, self.gradient);
    memset(self.inherited, 0, self.rows * sizeof *all);
    if (start)
        model_values_of(start, self.inherited);
    *report = try_decays(&self, fitted, from, stop);
    free(all);
    return !atomic_load(stop);
}
