/* What a pupil has been asked to do, among their values:
 *
 *     assigned/TASK    "1800000000000"              when, in milliseconds since 1970
 *                      "1800000000000 withdrawn"    kept, so that no backup assigns it again
 *
 * A task is a lesson's id, or the place of a theme: "puzzles/GAME/THEME". */
#ifndef HOST_SAVING_PEOPLE_ASSIGNMENTS_H
#define HOST_SAVING_PEOPLE_ASSIGNMENTS_H

#include "base/app.h"
#include "base/arena.h"

#define ASSIGNED_PREFIX "assigned/"

typedef struct assignment {
    const char *task;
    int64_t at;
    struct assignment *next;
} assignment;

/* Those that stand, the earliest first. */
bool assignments_read(app *owner, const char *profile, assignment **first, arena *memory,
                      rk_problem *problem);

/* Writes nothing if it is so already. */
bool assignment_set(app *owner, const char *profile, const char *task, bool assigned,
                    rk_problem *problem);

/* Milliseconds since 1970, and later than `last` whatever has been done to the clock. */
int64_t moment_after(int64_t last);

#endif
