/* The JSON of a view's engine lines. */
#ifndef HOST_VIEW_ENGINE_JSON_H
#define HOST_VIEW_ENGINE_JSON_H

#include "json_values.h"

#include <rookery/view.h>

/* JSON's null while the engine is off. */
json_t *engine_json(const rk_view_engine *engine);

#endif
