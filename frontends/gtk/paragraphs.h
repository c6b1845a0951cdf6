/* Wrapped plain text, and a column of it that scrolls once it is tall. */
#ifndef GTK_FRONTEND_PARAGRAPHS_H
#define GTK_FRONTEND_PARAGRAPHS_H

#include <gtk/gtk.h>

GtkWidget *paragraph_label_new(const char *style, GtkAccessibleRole role);

/* An empty text takes no room. */
void paragraph_show(GtkWidget *label, const char *text);

GtkWidget *paragraph_scroller_new(GtkWidget *column);

#endif
