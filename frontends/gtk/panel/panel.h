/* The card beside the board: notes, the moves, the buttons that step and undo, and typed moves. */
#ifndef GTK_PANEL_PANEL_H
#define GTK_PANEL_PANEL_H

#include "move_list.h"
#include "notes.h"

typedef struct side_panel {
    GtkWidget *widget;
    notes notes;
    AdwBin *card_slot; /* above the moves, for a tutor's card; it takes no room while empty */
    move_list *moves;
    AdwBin *graph_slot; /* below them, for an evaluation graph */
    GtkWidget *entry;
} side_panel;

side_panel panel_new(window *owner);
void panel_show(const side_panel *panel, const game_table *table);

#endif
