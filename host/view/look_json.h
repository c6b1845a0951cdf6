/* How a view's board and pieces look, as JSON. */
#ifndef HOST_VIEW_LOOK_JSON_H
#define HOST_VIEW_LOOK_JSON_H

#include "json_values.h"

#include <rookery/view.h>

json_t *look_json(const rk_view *view);

#endif
