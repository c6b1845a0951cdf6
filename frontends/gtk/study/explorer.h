/* The moves that stored games made in this position, each with a bar of its results. */
#ifndef GTK_STUDY_EXPLORER_H
#define GTK_STUDY_EXPLORER_H

#include "window.h"

typedef struct explorer {
    GtkWidget *widget;
    GtkWidget *title, *rows, *note;
} explorer;

/* `buttons` stands beside the title. */
explorer explorer_new(GtkWidget *buttons);
void explorer_show(const explorer *self, window *owner);

#endif
