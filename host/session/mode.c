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
        free(top);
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

void modes_tell(rk_session *session, mode_change change)
{
    for (mode *each = session->mode, *below; each; each = below) {
        below = each->below;
        if (each->kind->changed)
            each->kind->changed(each, change);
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
