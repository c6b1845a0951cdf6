/* All that the window can be told to do: the view's menu, and a few actions of its own. Each is
 * also "win.NAME", with its shortcut. */
#ifndef GTK_FRONTEND_ACTIONS_H
#define GTK_FRONTEND_ACTIONS_H

#include "dialogs/dialog.h"

/* The rk_actions that exist now, by group. Their texts last as long as the view. */
GArray *actions_now(const window *self);

/* Whether it has neither a button nor a place in the menu. */
bool action_is_only_a_key(const rk_action *action);

/* Adds the actions that are new, and enables just those that can be taken now. */
void actions_show(GActionMap *map, window *self);

/* Does what its kind says, without asking its question. */
void action_take(window *self, const rk_action *action);

/* Shows the action's form, list or links. It is false for any other kind. */
bool action_open_dialog(dialog_origin origin, const rk_action *action);

/* The name of the action's picture in the icon theme, or NULL. */
const char *action_icon(const rk_action *action);

#endif
