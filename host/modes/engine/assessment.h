/* What is known of the positions that were looked at last, so that a step back shows it at once. */
#ifndef HOST_MODES_ENGINE_ASSESSMENT_H
#define HOST_MODES_ENGINE_ASSESSMENT_H

#include "seats/findings.h"

#include <rookery/tutor.h>

enum { MOST_ASSESSMENTS = 32 };

typedef struct assessment {
    uint64_t key;
    uint32_t ply;
    uint64_t visit; /* the greater, the later it was looked at; 0 if it is unused */

    findings found;
    bool by_guest;                /* found by the other program's engine */
    int64_t allowance, time_left; /* in milliseconds; with none left, the engine rests */

    findings explained; /* the lines as they were when the tutor saw them */
    char ideas[MOST_ENGINE_LINES][RK_ADVICE_SIZE];
    const rk_voice *voice; /* of the ideas */
    uint32_t voice_changes;
} assessment;

/* Starts zeroed. */
typedef struct assessments {
    assessment all[MOST_ASSESSMENTS];
    uint64_t visits;
} assessments;

/* Or NULL. */
assessment *assessment_find(assessments *self, uint64_t key, uint32_t ply);

/* A new one takes the place of the oldest, and may be thought about for so many milliseconds. */
assessment *assessment_visit(assessments *self, uint64_t key, uint32_t ply, int64_t allowance);

/* Takes lines unless it has deeper ones. Returns whether that changed anything. */
bool assessment_take(assessment *self, const findings *found, bool by_guest);

/* The sentence for one of its lines; empty if the line has changed too much since. */
const char *assessment_idea(const assessment *self, uint32_t line);

/* Whether the tutor has seen the lines as they are. */
bool assessment_is_explained(const assessment *self);

/* Has the ideas told again if they are in another language, and says whether. */
bool assessment_set_voice(assessment *self, const rk_voice *voice);

#endif
