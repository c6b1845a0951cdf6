/* Sentences on the tactics of a line. */
#ifndef TUTOR_COMBINATION_H
#define TUTOR_COMBINATION_H

#include "speech.h"
#include "tactics.h"

/* One for each tactic whose theme is new. Those of the move at `ply` are drawn as well. The moves
 * before `told` have been named already. */
void combination_tell(speech *out, const line *played, size_t ply, size_t told,
                      const combination *found);

#endif
