/* Actions, forms and lists, as JSON. */
#ifndef HOST_VIEW_MENU_JSON_H
#define HOST_VIEW_MENU_JSON_H

#include <rookery/menu.h>
#include <rookery/support/text.h>

void actions_write_json(rk_text *json, const char *key, const rk_action *actions, uint32_t count);
void form_write_json(rk_text *json, const rk_form *form);
void list_write_json(rk_text *json, const rk_list *list);

#endif
