/* All that the panel says in words: the status, a refusal, and the view's other notes. */
#ifndef GTK_PANEL_NOTES_H
#define GTK_PANEL_NOTES_H

#include "window.h"

/* The most pressing first, since the last may have to be scrolled to. */
typedef enum note {
    NOTE_STATUS,
    NOTE_RATING,
    NOTE_REFUSAL,
    NOTE_WARNING,
    NOTE_OPENING,
    NOTE_HELP,
    NOTE_NEWS,
    NOTE_REMARK,
    NOTE_COMMENT,
    NOTE_COUNT
} note;

typedef struct notes {
    GtkWidget *widget;
    GtkWidget *labels[NOTE_COUNT];
    GtkWidget *spot_move, *play_again;
} notes;

notes notes_new(window *owner);
void notes_show(const notes *self, const game_table *table);

#endif
