/* The tutor's part of a view, as JSON. */
#ifndef HOST_VIEW_CARD_JSON_H
#define HOST_VIEW_CARD_JSON_H

#include "json_values.h"

#include <rookery/view.h>

json_t *card_json(const rk_view_card *card);
json_t *arrows_json(const rk_view *view);
json_t *judgements_json(const rk_view *view);

/* What the tutor can be asked about a game. */
json_t *offers_json(const rk_view *view);

/* "good", "bad", "plain" */
const char *tone_name(rk_tone tone);

#endif
