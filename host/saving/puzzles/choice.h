/* Which puzzle comes next. */
#ifndef HOST_SAVING_PUZZLES_CHOICE_H
#define HOST_SAVING_PUZZLES_CHOICE_H

#include "saving/puzzles/history.h"

/* These stand in place of a theme. */
#define THEME_ALL "all"
#define THEME_DUE "due"   /* those that have come back, and then as THEME_ALL */
#define THEME_MINE "mine" /* the profile's own mistakes */

typedef struct puzzle_wish {
    const char *theme;
    int32_t rating;     /* the solver's */
    const char *not_id; /* the one just done, or empty */

    /* Then a new one goes before those that are due and the solver's mistakes, so that a sitting
     * is never only repeats. */
    bool after_repeat;
    int64_t now;
    uint64_t seed;
} puzzle_wish;

/* One that is due, an untried mistake, or an untried one near the rating. Failing those, the one
 * that was tried longest ago. Fails with "not_found" if the theme has none. */
bool puzzle_choose(const puzzle_solver *solver, const puzzle_wish *wish, puzzle *chosen,
                   rk_problem *problem);

/* For a game that has none at all. Returns false. */
bool fail_as_no_puzzles(const rk_rules *rules, rk_problem *problem);

#endif
