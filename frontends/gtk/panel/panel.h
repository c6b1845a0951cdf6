/* What stands beside the board: notes, the tutor's card, the moves, buttons, and typed moves. */
#ifndef GTK_PANEL_PANEL_H
#define GTK_PANEL_PANEL_H

#include "buttons.h"
#include "card.h"
#include "move_list.h"
#include "notes.h"

typedef struct side_panel {
    GtkWidget *widget, *column;
    notes notes;
    tutor_card card;
    move_list *moves;
    GtkWidget *result, *graph, *entry;
} side_panel;

side_panel panel_new(window *owner, const button_rows *buttons);
void panel_show(const side_panel *panel, window *owner);

#endif
