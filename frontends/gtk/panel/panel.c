#include "panel.h"

#include "graph.h"
#include "paragraphs.h"

enum { LONGEST_TYPED_MOVE = 80 };

/* The least heights, which hold where the panel is below the board. */
enum { PANEL_HEIGHT = 280, NOTES_HEIGHT = 96, CARD_HEIGHT = 96, LESSON_HEIGHT = 180 };

/* A refused move stays selected, to be mended or typed over. */
static void on_move_typed(GtkEditable *entry, window *owner)
{
    g_autofree char *move = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    if (!*move)
        return;
    if (table_play(&owner->table, move)) {
        gtk_editable_set_text(entry, "");
    } else {
        gtk_editable_select_region(entry, 0, -1);
        g_object_set_data_full(G_OBJECT(entry), "refused", g_strdup(gtk_editable_get_text(entry)),
                               g_free);
    }
    window_show(owner);
}

/* It goes with its refusal, unless it has been edited since. */
static void drop_refused_move(GtkEditable *entry)
{
    g_autofree char *refused = g_object_steal_data(G_OBJECT(entry), "refused");
    if (g_strcmp0(refused, gtk_editable_get_text(entry)) == 0)
        gtk_editable_set_text(entry, "");
}

static GtkWidget *entry_new(window *owner)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "max-length", LONGEST_TYPED_MOVE, "input-hints",
                                    GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
    g_signal_connect(entry, "activate", G_CALLBACK(on_move_typed), owner);
    return entry;
}

side_panel panel_new(window *owner, const button_rows *buttons)
{
    side_panel panel = {
        .column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
        .notes = notes_new(owner),
        .card = card_new(buttons->at[PLACE_ANSWERS]),
        .moves = move_list_new(owner),
        .result = paragraph_label_new("result", GTK_ACCESSIBLE_ROLE_LABEL),
        .graph = graph_new(owner),
        .entry = entry_new(owner),
    };
    GtkWidget *const parts[] = {
        panel.notes.widget,
        panel.card.words,
        buttons->at[PLACE_CARD],
        move_list_widget(panel.moves),
        panel.result,
        panel.graph,
        buttons->at[PLACE_WORDS],
        buttons->at[PLACE_TUTOR],
        buttons->toolbar,
        panel.entry,
    };
    for (size_t i = 0; i < RK_COUNT(parts); i++)
        gtk_box_append(GTK_BOX(panel.column), parts[i]);

    /* With a card and a graph it scrolls in a small window, rather than squeeze the board. */
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", panel.column, "scroll-to-focus", TRUE, NULL);
    panel.widget =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "height-request", PANEL_HEIGHT, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(panel.widget, "side-panel");
    return panel;
}

/* A lesson takes the place of the game's parts, and its words come before the notes. */
static void arrange(const side_panel *panel, const game_table *table)
{
    rk_card_kind kind = table->view->card.kind;
    bool lesson = kind == RK_CARD_LESSON;
    GtkWidget *asides = panel->notes.widget;
    gtk_box_reorder_child_after(GTK_BOX(panel->column), asides, lesson ? panel->card.words : NULL);
    gtk_widget_set_size_request(asides, -1, kind == RK_CARD_NONE ? NOTES_HEIGHT : -1);
    gtk_widget_set_vexpand(panel->card.words, lesson);
    gtk_widget_set_size_request(panel->card.words, -1, lesson ? LESSON_HEIGHT : CARD_HEIGHT);
    gtk_widget_set_visible(move_list_widget(panel->moves), !lesson);
    window_style(panel->column, "lesson", lesson);
}

void panel_show(const side_panel *panel, window *owner)
{
    arrange(panel, &owner->table);
    notes_show(&panel->notes, &owner->table);
    card_show(&panel->card, &owner->table.view->card);
    move_list_show(panel->moves);
    paragraph_show(panel->result, owner->table.view->result_title);
    graph_show(panel->graph, &owner->table);
    window_name(panel->entry, "placeholder-text", RK_TR(owner->table.voice, "Type a move"));
    if (!*owner->table.refusal.code)
        drop_refused_move(GTK_EDITABLE(panel->entry));
}
