/* What the first move of a line is for. */
#ifndef TUTOR_PURPOSE_H
#define TUTOR_PURPOSE_H

#include "speech.h"

/* `why` gets the move and its reason, and `idea` a clue that gives away no piece or move. */
void purpose_tell(const scene *at, const line *played, speech *why, speech *idea);

/* The same, more quickly. The clue goes into `hint`, which may be NULL. */
void purpose_explain(const scene *at, const line *played, speech *why, rk_advice *hint);

#endif
