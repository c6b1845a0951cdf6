#include "train/model.h"

#include <rookery/support/random.h>

#include <math.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { SAMPLES_FETCHED_AHEAD = 6 };

/* One sample on its way through. The side to move's view comes first. */
typedef struct pass {
    _Alignas(CACHE_LINE) float clipped[2][WIDTH];
    uint16_t rows[2][RK_MAX_SQUARES + 1];
    size_t row_count, bucket;
    float expected;
} pass;

void model_start(model *self, const rk_network_shape *shape, float scale, model_row *values,
                 model_row *gradient)
{
    *self = (model){shape, scale, values, .gradient = gradient};
    for (unsigned code = 0; code <= rk_piece_code(RK_BLACK, (int32_t)shape->kinds - 1); code++)
        for (rk_square square = 0; square < (rk_square)shape->squares; square++)
            for (unsigned i = 0; i < 4; i++)
                self->rows_of[i / 2][i % 2][code * RK_MAX_SQUARES + (unsigned)square] =
                    (uint16_t)rk_network_row(shape, (rk_side)(i / 2), i % 2, code, square);
}

ALWAYS_INLINE void look(const model *self, const sample *seen, unsigned mirrored, size_t view,
                        pass *through)
{
    unsigned viewer = seen->turn ^ (unsigned)view;
    const uint16_t *rows_of = self->rows_of[viewer][mirrored >> viewer & 1];
    uint16_t *rows = through->rows[view];
    rows[seen->piece_count] = (uint16_t)(RK_VIEWER_ROW + viewer);
    float sums[WIDTH];
    for (size_t unit = 0; unit < WIDTH; unit++)
        sums[unit] = self->values[RK_VIEWER_ROW + viewer][unit];
    for (size_t i = 0; i < seen->piece_count; i++) {
        const float *row = self->values[rows[i] = rows_of[seen->pieces[i]]];
        for (size_t unit = 0; unit < WIDTH; unit++)
            sums[unit] += row[unit];
    }
    for (size_t unit = 0; unit < WIDTH; unit++) {
        float positive = sums[unit] > 0 ? sums[unit] : 0;
        through->clipped[view][unit] = positive < 1 ? positive : 1;
    }
}

ALWAYS_INLINE void forward(const model *self, const sample *seen, unsigned mirrored, pass *through)
{
    model_row *extra = self->values + self->shape->rows;
    through->row_count = seen->piece_count + 1U;
    through->bucket = self->shape->buckets[seen->piece_count];
    float output = extra[BIAS_ROW][through->bucket];
    for (size_t view = 0; view < 2; view++) {
        look(self, seen, mirrored, view, through);
        const float *clipped = through->clipped[view], *weights = extra[2 * through->bucket + view];
        for (size_t unit = 0; unit < WIDTH; unit++)
            output += clipped[unit] * clipped[unit] * weights[unit];
    }
    float score = (float)seen->evaluation + output * RK_NETWORK_CENTIPAWNS;
    through->expected = 1 / (1 + expf(-score / self->scale));
}

ALWAYS_INLINE void backward(const model *self, const pass *through, float error)
{
    float slope = error * through->expected * (1 - through->expected);
    self->gradient[self->shape->rows + BIAS_ROW][through->bucket] += slope;
    for (size_t view = 0; view < 2; view++) {
        size_t output_row = self->shape->rows + 2 * through->bucket + view;
        const float *restrict weights = self->values[output_row];
        float *restrict of_weights = self->gradient[output_row];
        float of_sums[WIDTH];
        for (size_t unit = 0; unit < WIDTH; unit++) {
            float clipped = through->clipped[view][unit];
            of_weights[unit] += slope * clipped * clipped;
            of_sums[unit] = 2 * slope * weights[unit] * (clipped < 1 ? clipped : 0);
        }
        for (size_t i = 0; i < through->row_count; i++) {
            float *row = self->gradient[through->rows[view][i]];
            for (size_t unit = 0; unit < WIDTH; unit++)
                row[unit] += of_sums[unit];
        }
    }
}

ALWAYS_INLINE float error_of(const pass *through, const sample *seen)
{
    return through->expected - (float)seen->target / TARGET_ONE;
}

FOR_EACH_PROCESSOR void model_learn(const model *self, const sample_set *set, size_t first,
                                    size_t end, uint64_t *random)
{
    for (size_t i = first; i < end; i++) {
        if (i + SAMPLES_FETCHED_AHEAD < sample_count(set)) {
            const char *later = (const char *)sample_at(set, i + SAMPLES_FETCHED_AHEAD);
            __builtin_prefetch(later);
            __builtin_prefetch(later + CACHE_LINE);
        }
        const sample *seen = sample_at(set, i);
        pass through;
        forward(self, seen, seen->mirrored ^ (seen->centred & (unsigned)rk_random(random)),
                &through);
        backward(self, &through, error_of(&through, seen));
    }
}

double model_error(const model *self, const sample_set *set)
{
    double sum = 0;
    for (size_t i = 0; i < sample_count(set); i++) {
        const sample *seen = sample_at(set, i);
        pass through;
        forward(self, seen, seen->mirrored, &through);
        sum += error_of(&through, seen) * error_of(&through, seen);
    }
    return sum / (double)sample_count(set);
}

static int16_t rounded_to(float value, float one)
{
    return (int16_t)lroundf(value * one);
}

void model_round_into(const model *self, network *rounded)
{
    for (size_t row = RK_VIEWER_ROW; row < self->shape->rows; row++)
        for (size_t unit = 0; unit < WIDTH; unit++)
            rounded->rows[row * WIDTH + unit] = rounded_to(self->values[row][unit], RK_NETWORK_ONE);

    model_row *extra = self->values + self->shape->rows;
    for (size_t row = 0; row < OUTPUT_ROWS; row++) {
        rk_network_output *output = &rounded->values.outputs[row / 2];
        output->bias = rounded_to(extra[BIAS_ROW][row / 2], RK_NETWORK_CENTIPAWNS);
        for (size_t unit = 0; unit < WIDTH; unit++)
            output->weights[row % 2][unit] = rounded_to(extra[row][unit], RK_NETWORK_OUTPUT_ONE);
    }
}

void model_values_of(const network *rounded, model_row *values)
{
    size_t rows = rounded->values.shape.rows;
    for (size_t row = RK_VIEWER_ROW; row < rows; row++)
        for (size_t unit = 0; unit < WIDTH; unit++)
            values[row][unit] = (float)rounded->rows[row * WIDTH + unit] / RK_NETWORK_ONE;

    model_row *extra = values + rows;
    for (size_t row = 0; row < OUTPUT_ROWS; row++) {
        const rk_network_output *output = &rounded->values.outputs[row / 2];
        extra[BIAS_ROW][row / 2] = (float)output->bias / RK_NETWORK_CENTIPAWNS;
        for (size_t unit = 0; unit < WIDTH; unit++)
            extra[row][unit] = (float)output->weights[row % 2][unit] / RK_NETWORK_OUTPUT_ONE;
    }
}
