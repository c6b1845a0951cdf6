/* The class: the members other than the profile of the settings, and how they stand after their
 * rounds. A snapshot. */
#ifndef HOST_MODES_PEOPLE_PUPILS_H
#define HOST_MODES_PEOPLE_PUPILS_H

#include "saving/people/rounds.h"

typedef struct pupil {
    const char *name;
    bool absent; /* and so left out of new rounds */

    uint32_t rank;              /* from 1, and shared by those who are level */
    uint32_t points, tie_break; /* in halves. The tie-break is the opponents' points */
    uint32_t wins;
    int32_t whites;            /* how many more games with White than with Black */
    const round_entry *latest; /* played or not; or NULL */
    const round_entry *played; /* the latest game that counts for the colours; or NULL */
} pupil;

typedef struct class_roll {
    pupil *pupils; /* by name, with "Pupil 2" before "Pupil 10" */
    uint32_t count;
    rounds rounds;
} class_roll;

bool class_read(app *owner, class_roll *read, arena *memory, rk_problem *problem);

/* NULL, with "not_found", if none has that name. */
pupil *class_find(const class_roll *self, const char *name, rk_problem *problem);

/* The pupils by rank, with room for one more; or NULL when out of memory. */
const pupil **class_ranked(const class_roll *self, arena *memory);

bool pupil_set_absent(app *owner, const char *name, bool absent, rk_problem *problem);

/* Whether it has a score, or a game that may still give it one. */
bool round_entry_counts(app *owner, const round_entry *entry);

#endif
