/* Games, turned into what a network is fitted to: quiet positions, each with the points that the
 * side to move could expect there. Any thread. */
#ifndef HOST_TRAIN_SAMPLES_H
#define HOST_TRAIN_SAMPLES_H

#include "base/binary.h"

#include <rookery/search.h>

#include <stdatomic.h>

typedef struct sample {
    int16_t evaluation; /* the search's without a network, for the side to move */
    uint16_t target;    /* from 0 to TARGET_ONE */
    uint8_t piece_count;
    uint8_t turn;
    uint8_t mirrored;  /* a bit for each side's view */
    uint8_t centred;   /* the same: its king is on the middle file, so either will do */
    uint16_t pieces[]; /* rk_piece_code() times RK_MAX_SQUARES, plus the square */
} sample;

enum { TARGET_ONE = UINT16_MAX };

/* Start with `sample_set set = {0}`. */
typedef struct sample_set {
    rk_text bytes;
    rk_text places; /* of uint32_t: where each sample is, in units of its alignment */
} sample_set;

typedef struct samples {
    sample_set training, held_out; /* a game is wholly in one */
    float scale;                   /* the centipawns that multiply the odds of winning by e */
    uint64_t foreign_games;        /* that these rules cannot replay */
} samples;

/* `search` has no network. Is false when out of memory, or stopped. Free them either way. */
bool samples_gather(samples *self, byte_span games, const rk_rules *rules, const rk_search *search,
                    const rk_network_shape *shape, const atomic_bool *stop);
void samples_free(samples *self);

static inline size_t sample_count(const sample_set *set)
{
    return set->places.length / sizeof(uint32_t);
}

static inline uint32_t *sample_places(const sample_set *set)
{
    return (uint32_t *)(void *)set->places.bytes;
}

static inline const sample *sample_at(const sample_set *set, size_t index)
{
    return (const sample *)(const void *)(set->bytes.bytes +
                                          sample_places(set)[index] * _Alignof(sample));
}

#endif
