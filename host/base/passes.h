/* A pass often scores about as well as a quiet move, so whoever picks among nearly equal lines
 * would pass for no reason. */
#ifndef HOST_BASE_PASSES_H
#define HOST_BASE_PASSES_H

#include "base/game.h"

#include <rookery/search.h>

/* Lists a search's lines, but a pass only if it is alone, wins, or is clearly the best. Returns how
 * many, which is at least 1. */
uint32_t lines_without_idle_pass(const game *played, const rk_search_report *report,
                                 const rk_line *kept[RK_MAX_MOVES]);

#endif
