/* What is wrong with a move that loses no material: how its line differs from the best one. */
#ifndef TUTOR_DRIFT_H
#define TUTOR_DRIFT_H

#include "speech.h"

/* Says nothing if the lines show no cause. */
bool drift_tell(speech *out, const line *played, const line *best);

#endif
