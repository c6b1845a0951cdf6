#include "train/samples.h"

#include "train/games_file.h"

#include <rookery/support/random.h>
#include <rookery/support/squares.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    GAMES_PER_HELD_OUT = 24,
    MEMORY_PER_FILE_BYTE = 24,
    MOST_FILE_BYTES = 1 << 28, /* so that a sample's place fits its 32 bits */
    SCORES_FITTED = 800,
    LEAST_SCALE = 100,
    MOST_SCALE = 500,
    SCALE_STEP = 5
};

static const float lambda = 0.85F;

static float expected_points(float score, float scale)
{
    return 1 / (1 + expf(-score / scale));
}

/* The scale at which scores foretell results best. */
static float fit_scale(byte_span games)
{
    struct {
        double count, points;
    } by_score[2 * SCORES_FITTED + 1] = {0};
    for (played_game game; games_next(&games, &game);)
        for (const scored_ply *ply = game.plies; ply < game.plies + game.length; ply++)
            if (abs(ply->score) <= SCORES_FITTED) {
                by_score[ply->score + SCORES_FITTED].count++;
                by_score[ply->score + SCORES_FITTED].points += whites_points(game.result);
            }

    int best = LEAST_SCALE;
    double least_error = INFINITY;
    for (int scale = LEAST_SCALE; scale <= MOST_SCALE; scale += SCALE_STEP) {
        double error = 0; /* squared, less a constant */
        for (int i = 0; i < (int)RK_COUNT(by_score); i++) {
            double expected = expected_points((float)(i - SCORES_FITTED), (float)scale);
            error += expected * (by_score[i].count * expected - 2 * by_score[i].points);
        }
        if (error < least_error) {
            least_error = error;
            best = scale;
        }
    }
    return (float)best;
}

typedef struct gathering {
    const rk_rules *rules;
    const rk_search *search;
    const rk_network_shape *shape;
    sample_set *set;
    float targets[SELF_PLAY_MOST_PLIES]; /* for White */
} gathering;

/* TD(λ): the scores to come see further than this search did, and the result further still, but
 * each has more luck in it. */
static void set_targets(gathering *self, const played_game *game, float scale)
{
    float to_come = whites_points(game->result);
    for (uint32_t ply = game->length; ply-- > 0;) {
        to_come = lambda * to_come + (1 - lambda) * expected_points(game->plies[ply].score, scale);
        self->targets[ply] = to_come;
    }
}

static void note_king(sample *made, const rk_network_shape *shape, rk_side side, rk_square king)
{
    const uint8_t(*views)[RK_MAX_SQUARES] = shape->views[side];
    made->mirrored |= (uint8_t)(shape->on_right[king] << side);
    made->centred |= (uint8_t)((views[false][king] == views[true][king]) << side);
}

static void add_sample(void *context, const rk_position *position, uint32_t ply)
{
    gathering *self = context;
    const rk_rules *rules = self->rules;
    rk_position_info info = {0};
    rules->inspect(rules, position, &info);
    float target = info.turn == RK_WHITE ? self->targets[ply] : 1 - self->targets[ply];
    sample made = {(int16_t)self->search->evaluate(self->search, rules, position, NULL, NULL),
                   (uint16_t)(target * TARGET_ONE), .turn = info.turn == RK_BLACK};

    uint16_t pieces[RK_MAX_SQUARES];
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
            rk_squares squares = rules->squares_of(rules, position, side, kind);
            if (squares && kind == self->shape->king)
                note_king(&made, self->shape, side, rk_first(squares));
            while (squares && made.piece_count < RK_MAX_SQUARES)
                pieces[made.piece_count++] = (uint16_t)(rk_piece_code(side, kind) * RK_MAX_SQUARES +
                                                        (unsigned)rk_take_first(&squares));
        }
    uint32_t place = (uint32_t)(self->set->bytes.length / _Alignof(sample));
    rk_text_add_bytes(&self->set->places, (const char *)&place, sizeof place);
    rk_text_add_bytes(&self->set->bytes, (const char *)&made, offsetof(sample, pieces));
    rk_text_add_bytes(&self->set->bytes, (const char *)pieces, made.piece_count * sizeof *pieces);
}

/* The newest games, as many as a quarter of the memory holds. */
static byte_span newest_of(byte_span games)
{
    size_t memory = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    size_t most = memory / 4 / MEMORY_PER_FILE_BYTE;
    most = most < MOST_FILE_BYTES ? most : MOST_FILE_BYTES;
    return binary_left(games) > most ? (byte_span){games.end - most, games.end} : games;
}

bool samples_gather(samples *self, byte_span games, const rk_rules *rules, const rk_search *search,
                    const rk_network_shape *shape, const atomic_bool *stop)
{
    games = newest_of(games);
    *self = (samples){.scale = fit_scale(games)};
    gathering state = {rules, search, .shape = shape};
    for (played_game game; games_next(&games, &game);) {
        bool held_out = rk_mix(game.seed, 0) % GAMES_PER_HELD_OUT == 0;
        sample_set *set = state.set = held_out ? &self->held_out : &self->training;
        sample_set before = *set;
        set_targets(&state, &game, self->scale);
        if (!self_play_replay(rules, &game, add_sample, &state)) {
            rk_text_cut(&set->bytes, before.bytes.length);
            rk_text_cut(&set->places, before.places.length);
            self->foreign_games++;
        }
        if (set->bytes.failed || set->places.failed || atomic_load(stop))
            return false;
    }
    return true;
}

void samples_free(samples *self)
{
    sample_set *sets[] = {&self->training, &self->held_out};
    for (size_t i = 0; i < RK_COUNT(sets); i++) {
        rk_text_free(&sets[i]->bytes);
        rk_text_free(&sets[i]->places);
    }
}
