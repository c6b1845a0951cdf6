/* The menu of the move shown: its signs in a row, and the actions of the study. */
#ifndef GTK_STUDY_MOVE_MENU_H
#define GTK_STUDY_MOVE_MENU_H

#include "window.h"

/* Fills a GtkPopoverMenu and opens it at a point of its parent. Outside analysis it does nothing.
 */
void move_menu_open(GtkWidget *popover, window *owner, double x, double y);

#endif
