/* A profile's ratings as a graph. */
#ifndef HOST_VIEW_RATING_GRAPH_H
#define HOST_VIEW_RATING_GRAPH_H

#include "base/arena.h"
#include "saving/ratings/history.h"

/* By rating_kind. It is in `memory`, and NULL if no history has a step. Each result is one step
 * to the right, so that an evening's games are not lost between two idle weeks. */
const rk_graph *rating_graph(const rating_history histories[RATING_KIND_COUNT],
                             const char *const titles[RATING_KIND_COUNT], arena *memory);

#endif
