/* The "insight/1" extension for chess. */
#ifndef CHESS_INSIGHT_H
#define CHESS_INSIGHT_H

#include <rookery/insight.h>

extern const rk_insight_extension chess_insight;

#endif
