#include "session/mode.h"

#include "session/card.h"

#include <rookery/support/words.h>

#include <stdlib.h>

void *mode_enter(rk_session *session, const mode_kind *kind, size_t size, rk_problem *problem)
{
    mode *self = calloc(1, size);
    if (!self) {
        rk_out_of_memory(problem);
        return NULL;
    }
    *self = (mode){kind, session, .below = session->mode};
    return session->mode = self;
}

void mode_leave(mode *self)
{
    if (!self)
        return;
    rk_session *session = self->session;
    for (const mode *below = self->below; session->mode != below;) {
        mode *top = session->mode;
        top->kind->release(top);
        session->mode = top->below;
        free(top->profile);
        free(top);
    }
}

void modes_leave_below(mode *self)
{
    for (mode *gone; (gone = self->below)->below; free(gone)) {
        gone->kind->release(gone);
        self->below = gone->below;
    }
}

mode *mode_at_bottom(const rk_session *session)
{
    mode *each = session->mode;
    while (each->below)
        each = each->below;
    return each;
}

void *mode_find(const rk_session *session, const mode_kind *kind)
{
    mode *each = session->mode;
    while (each && each->kind != kind)
        each = each->below;
    return each;
}

mode *mode_in_charge(const rk_session *session)
{
    mode *each = session->mode;
    while (!each->kind->actions)
        each = each->below;
    return each;
}

bool mode_shows_record(const rk_session *session)
{
    return !session->mode->board || session->mode->way;
}

node_id mode_node_at(const rk_session *session, uint32_t ply)
{
    const node_id *way = session->mode->way;
    return way ? way[ply] : record_node_at(session_record(session), ply);
}

static bool is_on_stack(const rk_session *session, const mode *wanted)
{
    const mode *each = session->mode;
    while (each && each != wanted)
        each = each->below;
    return each != NULL;
}

/* A mode that is told may leave, or leave those below it. */
void modes_tell(rk_session *session, mode_change change)
{
    for (mode *each = session->mode, *below; each; each = below) {
        below = each->below;
        if (each->kind->changed)
            each->kind->changed(each, change);
        if (is_on_stack(session, each))
            below = each->below;
    }
}

static void describe_upwards(mode *self, card *draft)
{
    if (!self->kind->actions)
        describe_upwards(self->below, draft);
    if (draft->shown.kind == RK_CARD_NONE)
        draft->author = self;
    self->kind->describe(self, draft);
}

void modes_describe(rk_session *session, card *draft)
{
    describe_upwards(session->mode, draft);
}
