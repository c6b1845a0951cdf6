/* Puts what a tutor says into a view. All is copied into the view's memory, and made safe to show.
 */
#ifndef HOST_CARD_H
#define HOST_CARD_H

#include "base/arena.h"

#include <rookery/view.h>

/* A text of `card` may be NULL for none. */
void view_set_card(rk_view *view, arena *memory, const rk_view_card *card);

void view_set_offers(rk_view *view, arena *memory, const rk_button *offers, uint32_t count);

/* Adds to the arrows that are there. One that leaves the board is dropped. */
void view_add_arrows(rk_view *view, arena *memory, const rk_arrow *arrows, uint32_t count);

void view_mark(rk_view *view, rk_squares squares, rk_mark how);

/* "best", "blunder"; NULL for RK_UNJUDGED. */
const char *verdict_name(rk_verdict verdict);

#endif
