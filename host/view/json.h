/* A game's state, as programs read it. */
#ifndef HOST_VIEW_JSON_H
#define HOST_VIEW_JSON_H

#include <rookery/support/text.h>
#include <rookery/view.h>

void state_write_json(rk_text *json, const rk_view *view);

/* The state with the member "view". */
void view_write_json(rk_text *json, const rk_view *view);

#endif
