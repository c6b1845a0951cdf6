/* The puzzles that a profile has tried, in the store's named values:
 *
 *     puzzle/GAME/ID    "at=1800000000 first=0 streak=1 due=1800259200 themes=fork,pin"
 *
 * A reader skips the words that it does not know. */
#ifndef HOST_PUZZLES_HISTORY_H
#define HOST_PUZZLES_HISTORY_H

#include "base/app.h"
#include "saving/puzzles/puzzle.h"

#define PUZZLE_HISTORY_PREFIX "puzzle/"

enum { MAX_RECORDED_THEMES = 128 };

typedef struct theme_record {
    char name[PUZZLE_THEME_SIZE];
    uint32_t tried, solved;
} theme_record;

/* Only the first attempt at each puzzle counts. */
typedef struct puzzle_record {
    uint32_t tried, solved;
    theme_record themes[MAX_RECORDED_THEMES]; /* the weakest first; some may have no title */
    uint32_t theme_count;
} puzzle_record;

bool puzzle_record_read(app *owner, const char *profile, const char *variant, puzzle_record *read,
                        rk_problem *problem);

#endif
