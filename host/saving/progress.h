/* How far a profile has come, in the store's named values:
 *
 *     lesson/ID    "step=3 finished=0"    where to go on, from 0; whether it was ever finished
 *                  "... steps=ds.d"       each step: done, skipped or neither
 *     tries/ID     "4"                    how many tries at its tasks were wrong
 *     course/next  ID                     the lesson with which the course goes on
 *
 * Without `steps`, those before `step` are done. A reader skips the words that it does not know. */
#ifndef HOST_SAVING_PROGRESS_H
#define HOST_SAVING_PROGRESS_H

#include "base/app.h"

#include <rookery/tutor.h>

#define PROGRESS_LESSON_PREFIX "lesson/"
#define PROGRESS_TRIES_PREFIX "tries/"
#define PROGRESS_NEXT_NAME "course/next"

enum { STEP_OPEN = '.', STEP_DONE = 'd', STEP_SKIPPED = 's' };

typedef struct progress {
    uint32_t step;
    bool finished;
    char steps[RK_MAX_STEPS]; /* a STEP_ letter each; of no account once it is finished */
} progress;

/* How many of the first `count` steps have that letter. */
uint32_t progress_count(const progress *self, uint32_t count, char letter);

/* The first step from `from` on that is not done, or else `count`. */
uint32_t progress_first_undone(const progress *self, uint32_t from, uint32_t count);

bool progress_write(app *owner, const char *profile, const char *id, progress reached,
                    rk_problem *problem);

void progress_count_wrong_try(app *owner, const char *profile, const char *id);

/* Each is given a lesson's id. They must not call the store. */
typedef struct progress_visitor {
    void (*reached)(void *context, const char *id, const progress *reached);
    void (*wrong_tries)(void *context, const char *id, uint32_t count);
    void *context;
} progress_visitor;

/* All that can be read of a profile's lessons, in any order. */
void progress_each(app *owner, const char *profile, progress_visitor visitor);

/* Adds nothing to `id` if the profile has taken no lesson. */
bool progress_read_next(app *owner, const char *profile, rk_text *id, rk_problem *problem);
bool progress_write_next(app *owner, const char *profile, const char *id, rk_problem *problem);

/* Whether a value from elsewhere is ahead of the stored one: of a lesson, and of the course. */
bool progress_is_further(app *owner, const char *profile, const char *offered, const char *stored);
bool progress_next_is_further(app *owner, const char *profile, const char *offered,
                              const char *stored);

#endif
