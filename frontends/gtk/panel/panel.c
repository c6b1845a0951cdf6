#include "panel.h"

#include "actions.h"
#include "phrases.h"

enum { LONGEST_TYPED_MOVE = 80 };

/* A refused move stays selected, to be mended or typed over. */
static void on_move_typed(GtkEditable *entry, window *owner)
{
    g_autofree char *move = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    if (!*move)
        return;
    if (table_play(&owner->table, move))
        gtk_editable_set_text(entry, "");
    else
        gtk_editable_select_region(entry, 0, -1);
    window_show(owner);
}

static GtkWidget *entry_new(window *owner)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "max-length", LONGEST_TYPED_MOVE, "input-hints",
                                    GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
    phrase_bind(owner, entry, "placeholder-text", RK_N("Type a move"));
    g_signal_connect(entry, "activate", G_CALLBACK(on_move_typed), owner);
    return entry;
}

static GtkWidget *buttons_new(window *owner)
{
    GtkWidget *steps = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(steps), action_button_new(owner, "first", "go-first-symbolic"));
    gtk_box_append(GTK_BOX(steps), action_button_new(owner, "previous", "go-previous-symbolic"));
    gtk_box_append(GTK_BOX(steps), action_button_new(owner, "next", "go-next-symbolic"));
    gtk_box_append(GTK_BOX(steps), action_button_new(owner, "last", "go-last-symbolic"));

    GtkWidget *row = gtk_center_box_new();
    gtk_center_box_set_start_widget(GTK_CENTER_BOX(row), action_button_new(owner, "undo", NULL));
    gtk_center_box_set_center_widget(GTK_CENTER_BOX(row), steps);
    gtk_center_box_set_end_widget(
        GTK_CENTER_BOX(row), action_button_new(owner, "flip", "object-flip-vertical-symbolic"));
    gtk_widget_add_css_class(row, "toolbar");
    return row;
}

side_panel panel_new(window *owner)
{
    side_panel panel = {
        .widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
        .notes = notes_new(owner),
        .card_slot = ADW_BIN(adw_bin_new()),
        .moves = move_list_new(owner),
        .graph_slot = ADW_BIN(adw_bin_new()),
        .entry = entry_new(owner),
    };
    GtkBox *column = GTK_BOX(panel.widget);
    gtk_box_append(column, panel.notes.widget);
    gtk_box_append(column, GTK_WIDGET(panel.card_slot));
    gtk_box_append(column, move_list_widget(panel.moves));
    gtk_box_append(column, GTK_WIDGET(panel.graph_slot));
    gtk_box_append(column, buttons_new(owner));
    gtk_box_append(column, panel.entry);
    gtk_widget_add_css_class(panel.widget, "side-panel");
    return panel;
}

void panel_show(const side_panel *panel, const game_table *table)
{
    notes_show(&panel->notes, table);
    move_list_show(panel->moves);
}
