#include "turn.h"

#include <rookery/support/clock.h>
#include <rookery/support/squares.h>

enum { LONGEST_ABSENCE_MS = 30000 };

bool turn_is_awaited(turn_wait *self, const rk_view *view)
{
    const rk_view_seat *seat = &view->seat;
    bool awaited = seat->taken && !seat->watching && !seat->invited && !view->can_move &&
                   view->result == RK_ONGOING && view->ply == view->move_count;
    bool absent = awaited && (seat->waiting || view->players[rk_other(seat->side)].away);
    int64_t now = rk_now_milliseconds();
    if (!absent)
        self->until = 0;
    else if (self->until == 0 || self->move_count != view->move_count)
        self->until = now + LONGEST_ABSENCE_MS;
    self->move_count = view->move_count;
    return awaited && (!absent || now < self->until);
}

int turn_patience(const turn_wait *self, int patience)
{
    int64_t left = self->until - rk_now_milliseconds();
    int rest = left > 0 ? (int)left : 0;
    return self->until != 0 && (patience < 0 || rest < patience) ? rest : patience;
}
