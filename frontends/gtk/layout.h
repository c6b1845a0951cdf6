/* Places the board between its two bars, and the panel beside it or below it, whichever leaves the
 * board larger. */
#ifndef GTK_FRONTEND_LAYOUT_H
#define GTK_FRONTEND_LAYOUT_H

#include <gtk/gtk.h>

GtkWidget *layout_new(GtkWidget *top_bar, GtkWidget *board, GtkWidget *bottom_bar,
                      GtkWidget *evaluation, GtkWidget *panel);

/* A favoured panel takes the window's height, and some of the board's width. */
void layout_favour_panel(GtkWidget *layout, bool favoured);

#endif
