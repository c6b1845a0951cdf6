/* The two listings of the actions: the main menu, and the window of shortcuts. */
#ifndef GTK_FRONTEND_MENU_H
#define GTK_FRONTEND_MENU_H

#include "window.h"

GtkWidget *menu_button_new(window *self);

/* The group's actions that can be taken now. */
GMenuModel *menu_of_group(const window *self, rk_action_group group);
void shortcuts_open(window *self);

#endif
