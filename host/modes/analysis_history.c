#include "modes/analysis_history.h"

#include "record/tree.h"
#include "session/changes.h"

#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct history_step {
    struct history_step *next;
    tree_plan plan;
    rk_text shown[2]; /* the path of the node to show after it, by history_way */
} history_step;

static void free_steps(history_step **list)
{
    while (*list) {
        history_step *first = *list;
        *list = first->next;
        plan_free(&first->plan);
        rk_text_free(&first->shown[HISTORY_UNDO]);
        rk_text_free(&first->shown[HISTORY_REDO]);
        free(first);
    }
}

void history_free(history *self)
{
    free_steps(&self->steps[HISTORY_UNDO]);
    free_steps(&self->steps[HISTORY_REDO]);
}

bool history_has(const history *self, history_way way)
{
    return self->steps[way] != NULL;
}

void history_follow(history *self, mode_change change)
{
    if (change == CHANGE_STUDIED ? !self->applying : change != CHANGE_OFFER)
        history_free(self);
}

static void push(history *self, history_way way, history_step *step)
{
    step->next = self->steps[way];
    self->steps[way] = step;
}

/* If it fails, the steps may be gone: the game may have been changed elsewhere. */
static bool apply(history *self, rk_session *session, const rk_text *lines, rk_problem *problem)
{
    self->applying = true;
    bool applied = session_edit_tree(session, lines, problem);
    self->applying = false;
    return applied;
}

bool history_do(history *self, rk_session *session, tree_plan *plan, node_id before, node_id after,
                rk_problem *problem)
{
    history_step *step = calloc(1, sizeof *step);
    if (!step)
        return rk_out_of_memory(problem);
    step->plan = *plan;
    step->plan.forward.failed |= plan->backward.failed;
    *plan = (tree_plan){0};
    tree_write_path(&step->shown[HISTORY_UNDO], session_record(session), before);
    if (!apply(self, session, &step->plan.forward, problem)) {
        free_steps(&step);
        return false;
    }
    tree_write_path(&step->shown[HISTORY_REDO], session_record(session), after);
    free_steps(&self->steps[HISTORY_REDO]);
    push(self, HISTORY_UNDO, step);
    return true;
}

bool history_travel(history *self, rk_session *session, history_way way, node_id *then,
                    rk_problem *problem)
{
    history_step *step = self->steps[way];
    bool undoes = way == HISTORY_UNDO;
    if (!apply(self, session, undoes ? &step->plan.backward : &step->plan.forward, problem))
        return false;
    self->steps[way] = step->next;
    push(self, undoes ? HISTORY_REDO : HISTORY_UNDO, step);
    const char *path = rk_text_get(&step->shown[way]);
    if (!tree_read_path(session_record(session), &path, then))
        *then = ROOT;
    return true;
}
