/* What a move allows or misses, in words that give no better move away. */
#ifndef TUTOR_FAULT_H
#define TUTOR_FAULT_H

#include "speech.h"

/* Says nothing, and is false, if a good move has no fault that can be named. */
bool fault_tell(speech *out, const line *played, const line *best, rk_verdict verdict);

#endif
