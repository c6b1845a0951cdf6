/* The edits of an analysis that can be undone and made again. They name nodes by their paths, so
 * any other change to the tree puts an end to them. */
#ifndef HOST_MODES_ANALYSIS_HISTORY_H
#define HOST_MODES_ANALYSIS_HISTORY_H

#include "record/tree_edit.h"
#include "session/mode.h"

typedef enum history_way { HISTORY_UNDO, HISTORY_REDO } history_way;

/* Start with `{0}`. */
typedef struct history {
    struct history_step *steps[2]; /* by history_way, the nearest first */
    bool applying;                 /* one of them is changing the record now */
} history;

bool history_has(const history *self, history_way way);

/* To be told of every change to the record. */
void history_follow(history *self, mode_change change);

/* Takes over the plan's texts. `before` and `after` are the nodes to show on either side of it. */
bool history_do(history *self, rk_session *session, tree_plan *plan, node_id before, node_id after,
                rk_problem *problem);

/* It has such a step. `then` is the node to show. */
bool history_travel(history *self, rk_session *session, history_way way, node_id *then,
                    rk_problem *problem);

void history_free(history *self);

#endif
