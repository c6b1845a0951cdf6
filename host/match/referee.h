/* Ends a game early when both players' scores agree on its result. Start with zeros. */
#ifndef HOST_MATCH_REFEREE_H
#define HOST_MATCH_REFEREE_H

#include "seats/seat.h"

/* For how many plies in a row the scores have said so. */
typedef struct referee {
    uint32_t winning[2];
    uint32_t level;
} referee;

/* Hears each move before it is played, and gives the result or RK_ONGOING. */
rk_result referee_hear(referee *self, const game *played, const move_report *report);

#endif
