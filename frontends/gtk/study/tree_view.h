/* The view's tree. A click on a move goes there, and a secondary click opens the move's menu. */
#ifndef GTK_STUDY_TREE_VIEW_H
#define GTK_STUDY_TREE_VIEW_H

#include "window.h"

/* It belongs in a scrolled window. */
GtkWidget *tree_view_new(window *owner);
void tree_view_show(GtkWidget *widget);

#endif
