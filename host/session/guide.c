#include "session/guide.h"

#include "session/session.h"

#include <rookery/support/words.h>

void session_set_guide(rk_session *self, const session_guide *guide, void *guidance)
{
    if (self->guide)
        self->guide->release(self);
    self->guide = guide;
    self->guidance = guidance;
    self->stand_in = NULL;
    self->turn_held = false;
}

const game *session_shown_game(const rk_session *self)
{
    return self->stand_in ? self->stand_in : &self->game;
}

bool fail_as_no_button(const char *button, rk_problem *problem)
{
    return RK_FAIL(problem, "not_found", "\"{1}\" cannot be chosen now.", button);
}

bool session_press(rk_session *self, const char *button, uint32_t *ply, rk_problem *problem)
{
    if (!self->guide)
        return fail_as_no_button(button, problem);
    uint32_t latest = session_shown_game(self)->ply;
    uint32_t shown = ply && *ply < latest ? *ply : latest;
    if (!self->guide->press(self, button, &shown, problem))
        return false;
    if (ply)
        *ply = shown < session_shown_game(self)->ply ? shown : RK_LATEST_PLY;
    return true;
}

void session_tell_guide(rk_session *self, moves_change change)
{
    if (self->guide && self->guide->moved)
        self->guide->moved(self, change);
}
