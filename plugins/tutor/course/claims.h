/* What a step says about its position, put to the proof. */
#ifndef COURSE_CLAIMS_H
#define COURSE_CLAIMS_H

#include "scene.h"

/* Fails if the claim is false or malformed, and says what is so instead. */
bool claim_prove(const scene *stage, const char *claim, rk_problem *problem);

#endif
