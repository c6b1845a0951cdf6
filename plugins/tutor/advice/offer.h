/* Why a piece that is left to be taken had better not be. */
#ifndef TUTOR_OFFER_H
#define TUTOR_OFFER_H

#include "speech.h"

/* Says nothing unless the line's first move offers the piece, and its reply declines. */
void offer_tell(speech *out, const scene *at, const line *played);

#endif
