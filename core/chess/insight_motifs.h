/* Forks, pins and the other patterns of <rookery/insight.h>. In doubt, none is named. */
#ifndef CHESS_INSIGHT_MOTIFS_H
#define CHESS_INSIGHT_MOTIFS_H

#include "position.h"

#include <rookery/insight.h>

size_t motifs_find(const chess_position *position, rk_side side, rk_motif motifs[RK_MAX_MOTIFS]);

#endif
