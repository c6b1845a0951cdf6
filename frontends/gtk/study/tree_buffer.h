/* Keeps a text buffer equal to a tree's text. */
#ifndef GTK_STUDY_TREE_BUFFER_H
#define GTK_STUDY_TREE_BUFFER_H

#include "study/tree_text.h"

#include <gtk/gtk.h>

enum { TREE_MARGIN = 12, TREE_INDENT = 14 };

/* Gives the buffer its tags, whose colours follow the theme. */
void tree_buffer_prepare(GtkTextBuffer *buffer);

/* Rewrites only what differs, so that an edit is quick and the text stays where it is scrolled. */
void tree_buffer_change(GtkTextBuffer *buffer, const GArray *old, const GArray *letters);

#endif
