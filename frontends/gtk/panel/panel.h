/* What stands beside the board: notes, the tutor's card, the moves, buttons, and typed moves. */
#ifndef GTK_PANEL_PANEL_H
#define GTK_PANEL_PANEL_H

#include "buttons.h"
#include "card.h"
#include "move_list.h"
#include "notes.h"
#include "study/engine_lines.h"
#include "study/explorer.h"

typedef struct side_panel {
    GtkWidget *widget, *column;
    GtkWidget
        *aids; /* the engine and the explorer: above the column, or beside it if there is room */
    engine_lines engine;
    explorer explorer;
    notes notes;
    tutor_card card;
    move_list *moves;
    GtkWidget *tree, *result, *graph, *entry;
} side_panel;

side_panel panel_new(window *owner, const button_rows *buttons);
void panel_show(const side_panel *panel, window *owner);

/* Whether the panel has so much to show that it is worth some of the board's room. */
bool panel_is_for_study(const rk_view *view);

#endif
