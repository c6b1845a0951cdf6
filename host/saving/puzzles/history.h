/* The puzzles that a profile has tried, in the store's named values:
 *
 *     puzzle/GAME/ID    "at=1800000000 first=0 streak=1 due=1800259200 themes=fork,pin"
 *
 * A reader skips the words that it does not know. */
#ifndef HOST_SAVING_PUZZLES_HISTORY_H
#define HOST_SAVING_PUZZLES_HISTORY_H

#include "base/app.h"
#include "saving/puzzles/puzzle.h"

#define PUZZLE_HISTORY_PREFIX "puzzle/"

/* Whose puzzles, and of which game. */
typedef struct puzzle_solver {
    app *owner;
    const char *profile;
    const rk_rules *rules;
} puzzle_solver;

/* Times are seconds since 1970. */
typedef struct attempts {
    char id[PUZZLE_ID_SIZE];
    int64_t at;      /* of the latest; 0 if there has been none */
    bool first;      /* whether the first solved it */
    uint32_t streak; /* how often it has been solved when it was due, since it was last failed */
    int64_t due;     /* when it comes back, or 0 for never */
} attempts;

/* After one more. A failed puzzle comes back the next day, and then at growing intervals. */
attempts attempts_after(attempts before, bool solved, int64_t now);

bool attempts_read(const puzzle_solver *solver, const char *id, attempts *read,
                   rk_problem *problem);
bool attempts_write(const puzzle_solver *solver, const attempts *made, const char *themes,
                    rk_problem *problem);

/* For a puzzle that is gone. */
void attempts_drop_due(const puzzle_solver *solver, const char *id);

/* For a backup: whether its value tells of a later attempt than the stored one. */
bool attempts_are_later(app *owner, const char *profile, const char *offered, const char *stored);

typedef void attempts_visitor(void *context, const attempts *made, const char *themes);

/* In any order. The visitor must not call the store. */
bool attempts_each(const puzzle_solver *solver, attempts_visitor *visit, void *context,
                   rk_problem *problem);

enum { MAX_RECORDED_THEMES = 128 };

typedef struct theme_record {
    char name[PUZZLE_THEME_SIZE];
    uint32_t tried, solved;
} theme_record;

/* Only the first attempt at each puzzle counts. */
typedef struct puzzle_record {
    uint32_t tried, solved;
    uint32_t due;                             /* how many have come back by now */
    theme_record themes[MAX_RECORDED_THEMES]; /* the weakest first; some may have no title */
    uint32_t theme_count;
} puzzle_record;

bool puzzle_record_read(const puzzle_solver *solver, puzzle_record *read, rk_problem *problem);

/* Adds the theme if it is not there. NULL if there is no room for it. */
theme_record *puzzle_record_theme(puzzle_record *self, const char *name);

#endif
