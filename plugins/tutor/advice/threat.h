/* What the side that is not to move would do if it were. */
#ifndef TUTOR_THREAT_H
#define TUTOR_THREAT_H

#include "speech.h"

typedef struct threat {
    line played;
    bool wins;
    booty won;
} threat;

/* A hint and the threats study, and so find the same. A review has time only for a glance. */
typedef enum threat_effort { THREAT_GLANCE, THREAT_STUDY } threat_effort;

/* Whether a quick win, or material, is threatened. */
bool threat_find(const scene *at, threat_effort effort, threat *found);

/* "win a pawn with Nxe5" */
phrase threat_name(const threat *found);

void threat_tell(const rk_study *study, rk_threat *answer);

#endif
