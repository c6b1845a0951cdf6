/* The contestant that is another program, and speaks UCI. It keeps a process for each seat from
 * game to game, and replaces one that has committed a fault. */
#ifndef HOST_MATCH_ENGINE_H
#define HOST_MATCH_ENGINE_H

#include "base/events.h"
#include "match/contestant.h"

/* For each move. */
typedef struct engine_limits {
    int32_t milliseconds; /* 0 for none */
    int64_t nodes;        /* 0 for none */
    int32_t margin;       /* the further milliseconds after which the game is lost */
} engine_limits;

/* `text` is an engine spec, and outlives the contestant. NULL on failure. */
contestant *engine_create(const char *text, const rk_rules *rules, engine_limits limits,
                          events *loop, rk_problem *problem);

#endif
