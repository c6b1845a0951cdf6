/* Actions, forms and lists, as JSON. */
#ifndef HOST_VIEW_MENU_JSON_H
#define HOST_VIEW_MENU_JSON_H

#include "json_values.h"

#include <rookery/menu.h>

json_t *actions_json(const rk_action *actions, uint32_t count);
json_t *form_json(const rk_form *form);
json_t *list_json(const rk_list *list);

#endif
