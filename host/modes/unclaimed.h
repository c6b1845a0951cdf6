/* Draws by repetition or by quiet moves that a recorded game played on past. */
#ifndef HOST_MODES_UNCLAIMED_H
#define HOST_MODES_UNCLAIMED_H

#include "base/game.h"

/* For each position, the last included: whether it lies in a run of quiet moves in which a draw
 * went unclaimed. One in the last position counts if the game `goes_on`. Release the result with
 * free(). Returns NULL when out of memory. */
bool *unclaimed_find(const game *played, bool goes_on);

/* Makes it the first position of a run of quiet moves. */
void unclaimed_restart_count(const rk_rules *rules, rk_position *position);

#endif
