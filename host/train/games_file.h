/* The games that a network learns from, at three bytes a position. The file is only appended to.
 * Each game has its own digest, so damage costs just the games that it touches. */
#ifndef HOST_TRAIN_GAMES_FILE_H
#define HOST_TRAIN_GAMES_FILE_H

#include "base/binary.h"

#include <self_play.h>

typedef struct games_file {
    const rk_rules *rules;
    char *path;
    int descriptor;
    uint64_t positions;
    int64_t synced; /* in rk_now_milliseconds() */
} games_file;

/* Opens the user's file for that game, unless another training has it. Close it either way. */
bool games_file_open(games_file *self, const rk_rules *rules, rk_problem *problem);
void games_file_close(games_file *self);

/* Adds what games_encode() wrote. */
bool games_file_append(games_file *self, const rk_text *games, uint64_t positions,
                       rk_problem *problem);

/* Adds those games of another such file that this one lacks. */
bool games_file_merge(games_file *self, const char *path, rk_problem *problem);

/* [any thread] */
void games_encode(rk_text *out, const played_game *game);

/* [any thread] Steps past the next whole game, starting anywhere in a file. False at its end. */
bool games_next(byte_span *bytes, played_game *game);

#endif
