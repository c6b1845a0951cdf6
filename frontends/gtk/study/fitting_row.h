/* A row that shows as many of its first children as fit, and none in part. */
#ifndef GTK_STUDY_FITTING_ROW_H
#define GTK_STUDY_FITTING_ROW_H

#include <gtk/gtk.h>

/* Children are added with gtk_widget_set_parent(). */
GtkWidget *fitting_row_new(void);

#endif
