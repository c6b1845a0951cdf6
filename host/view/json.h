/* A game's state, as programs read it. */
#ifndef HOST_VIEW_JSON_H
#define HOST_VIEW_JSON_H

#include "json_values.h"

#include <rookery/support/text.h>
#include <rookery/view.h>

void state_write_json(rk_text *json, const rk_view *view);

/* The state with the member "view". */
void view_write_json(rk_text *json, const rk_view *view);

/* Null if it has no name. */
json_t *opening_json(const rk_view_opening *opening);

#endif
