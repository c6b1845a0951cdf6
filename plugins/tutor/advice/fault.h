/* What a move allows or misses, in words that give no better move away. */
#ifndef TUTOR_FAULT_H
#define TUTOR_FAULT_H

#include "speech.h"

/* Beyond this score, a piece more or less may not show in it. */
enum { FAULT_LOPSIDED = 2000 };

/* The points that a move throws away and the best one keeps. A sound sacrifice throws none away. */
int32_t fault_points_lost(const line *played, const line *best);

/* For a move that is worse than good. */
void fault_tell(speech *out, const line *played, const line *best);

#endif
