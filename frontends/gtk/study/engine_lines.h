/* The engine's name and depth, and its lines with their ideas. */
#ifndef GTK_STUDY_ENGINE_LINES_H
#define GTK_STUDY_ENGINE_LINES_H

#include "window.h"

typedef struct engine_lines {
    GtkWidget *widget;
    GtkWidget *score, *title, *trouble, *rows;
} engine_lines;

/* `buttons` stands beside the title. */
engine_lines engine_lines_new(GtkWidget *buttons);
void engine_lines_show(const engine_lines *self, window *owner);

#endif
