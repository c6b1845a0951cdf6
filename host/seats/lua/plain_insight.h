/* Insight into any game: its own, or else what its legal moves give away. */
#ifndef HOST_SEATS_LUA_PLAIN_INSIGHT_H
#define HOST_SEATS_LUA_PLAIN_INSIGHT_H

#include <rookery/insight.h>

/* Never NULL. Without the extension, it is slow and names no motifs. */
const rk_insight_extension *insight_of(const rk_rules *rules);

#endif
