/* The moves in two columns, each a button that shows the position after it. Only the rows near the
 * screen have widgets, so a long game costs no more than a short one. */
#ifndef GTK_PANEL_MOVE_LIST_H
#define GTK_PANEL_MOVE_LIST_H

#include "window.h"

/* It is freed with its widget. */
typedef struct move_list move_list;

move_list *move_list_new(window *owner);
GtkWidget *move_list_widget(const move_list *self);
void move_list_show(move_list *self);

#endif
