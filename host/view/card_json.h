/* The tutor's part of a view, as JSON. */
#ifndef HOST_CARD_JSON_H
#define HOST_CARD_JSON_H

#include <rookery/support/text.h>
#include <rookery/view.h>

/* Adds the members "card", "offers", "arrows", "judgements" and "can_point". */
void card_write_json(rk_text *json, const rk_view *view);

#endif
