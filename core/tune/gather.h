/* Games of the search against itself, kept as quiet positions to learn from. */
#ifndef TUNE_GATHER_H
#define TUNE_GATHER_H

#include "game.h"

typedef struct play_settings {
    unsigned seconds;
    uint64_t nodes; /* for each move */
    uint64_t seed;
} play_settings;

/* Appends lines "FEN;score;result", both for White. On failure, says why on stderr. */
bool gather_positions(const tuned_game *game, const play_settings *settings, const char *path);

#endif
