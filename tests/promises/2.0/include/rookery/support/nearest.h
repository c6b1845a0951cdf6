/* What a misspelt name was probably meant to be. */
#ifndef ROOKERY_SUPPORT_NEAREST_H
#define ROOKERY_SUPPORT_NEAREST_H

#include <rookery/base.h>

RK_BEGIN_C

/* The one of `known`, which ends with NULL, that the fewest slips of typing turn into `word`.
 * ASCII case is ignored, and the first wins a tie. NULL if none is close. */
const char *rk_nearest(const char *word, const char *const *known);

RK_END_C

#endif
