/* Writing a game's evaluate_parameters.h. */
#ifndef TUNE_HEADER_H
#define TUNE_HEADER_H

#include "game.h"
#include "model.h"

/* Replaces the file whole, or else leaves it as it was and says why on stderr. */
bool header_write(const tuned_game *game, const weight *weights, const char *path);

#endif
