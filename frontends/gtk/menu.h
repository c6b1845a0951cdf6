/* The two listings of the actions: the main menu, and the window of shortcuts. */
#ifndef GTK_FRONTEND_MENU_H
#define GTK_FRONTEND_MENU_H

#include "window.h"

GtkWidget *menu_button_new(window *self);
void shortcuts_open(window *self);

#endif
