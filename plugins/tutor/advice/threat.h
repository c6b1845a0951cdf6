/* What the side that is not to move would do if it were. */
#ifndef TUTOR_THREAT_H
#define TUTOR_THREAT_H

#include "speech.h"

typedef struct threat {
    line played;
    bool wins;
    booty won;
} threat;

/* A review has time only for a glance. A study names the same threat, unless the glance finds none
 * or misses a forced win. */
typedef enum threat_effort { THREAT_GLANCE, THREAT_STUDY } threat_effort;

/* Whether a quick win, or material, is threatened. */
bool threat_find(const scene *at, threat_effort effort, threat *found);

/* The same, for what a move threatens that could not be done before it. */
bool threat_made_by(const scene *at, rk_move move, threat_effort effort, threat *found);

/* The pieces that the side to move wins by taking them now, and those that the other side would. */
rk_squares threat_prey(const scene *at);
rk_squares threat_hanging(const scene *at);

/* Names those of the pieces that the speech does not point at yet. */
void threat_tell_hanging(speech *out, const scene *at, rk_squares pieces);

/* "win a pawn with Nxe5" */
phrase threat_name(const threat *found);

void threat_tell(const rk_study *study, rk_threat *answer);

#endif
