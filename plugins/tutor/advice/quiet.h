/* The plain facts about a move that forces nothing. */
#ifndef TUTOR_QUIET_H
#define TUTOR_QUIET_H

#include "speech.h"

void quiet_tell(const line *played, speech *why, speech *idea);

#endif
