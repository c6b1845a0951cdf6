#include "panel.h"

#include "graph.h"
#include "paragraphs.h"
#include "study/tree_view.h"

enum { LONGEST_TYPED_MOVE = 80 };

/* The least heights. */
enum { PANEL_HEIGHT = 120, NOTES_HEIGHT = 96, CARD_HEIGHT = 96, LESSON_HEIGHT = 180 };
enum { STUDY_NOTES_HEIGHT = 56, REVIEW_HEIGHT = 128, MOVES_HEIGHT = 84 };

enum { TWO_COLUMNS_WIDTH = 660 };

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

static gboolean orient(GtkWidget *scroller, GdkFrameClock *clock G_GNUC_UNUSED, void *columns)
{
    bool wide = gtk_widget_get_width(scroller) >= TWO_COLUMNS_WIDTH;
    g_object_set(columns, "orientation",
                 wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "homogeneous", wide,
                 NULL);
    return G_SOURCE_REMOVE;
}

/* The layout cannot change while it is being made, so that waits for the next frame. */
static void on_resized(GtkWidget *columns)
{
    gtk_widget_add_tick_callback(gtk_widget_get_ancestor(columns, GTK_TYPE_SCROLLED_WINDOW), orient,
                                 columns, NULL);
}

/* With a card and a graph it scrolls in a small window, rather than squeeze the board. */
static GtkWidget *frame_new(GtkWidget *aids, GtkWidget *column)
{
    GtkWidget *columns =
        window_box(GTK_ORIENTATION_VERTICAL, "columns", (GtkWidget *[]){aids, column, NULL});
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", columns, "scroll-to-focus", TRUE, NULL);
    GtkWidget *frame = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
        "height-request", PANEL_HEIGHT, "focusable", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(frame, "side-panel");
    g_signal_connect_object(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(frame)),
                            "changed", G_CALLBACK(on_resized), columns, G_CONNECT_SWAPPED);
    return frame;
}

side_panel panel_new(window *owner, const button_rows *buttons)
{
    side_panel panel = {
        .engine = engine_lines_new(buttons->at[PLACE_ENGINE]),
        .explorer = explorer_new(buttons->at[PLACE_EXPLORER]),
        .notes = notes_new(owner),
        .card = card_new(buttons->at[PLACE_ANSWERS]),
        .moves = move_list_new(owner),
        .tree = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", tree_view_new(owner), "vexpand",
                             TRUE, "hscrollbar-policy", GTK_POLICY_EXTERNAL, "height-request",
                             MOVES_HEIGHT, "focusable", FALSE, NULL),
        .result = paragraph_label_new("result", GTK_ACCESSIBLE_ROLE_LABEL),
        .graph = graph_new(owner),
        .entry = entry_new(owner),
    };
    gtk_widget_add_css_class(panel.tree, "moves");
    panel.column =
        window_box(GTK_ORIENTATION_VERTICAL, "column",
                   (GtkWidget *[]){panel.notes.widget, panel.card.words, buttons->at[PLACE_CARD],
                                   move_list_widget(panel.moves), panel.tree, panel.result,
                                   panel.graph, buttons->at[PLACE_WORDS], buttons->at[PLACE_TUTOR],
                                   buttons->study, buttons->toolbar, panel.entry, NULL});
    /* Where height is short they scroll, and leave the moves and the buttons in sight. */
    panel.aids = paragraph_scroller_new(
        window_box(GTK_ORIENTATION_VERTICAL, "aids",
                   (GtkWidget *[]){panel.engine.widget, panel.explorer.widget, NULL}));
    gtk_widget_set_vexpand(panel.aids, FALSE);
    panel.widget = frame_new(panel.aids, panel.column);
    return panel;
}

bool panel_is_for_study(const rk_view *view)
{
    return view->analysing || view->engine.on || view->explorer.shown ||
           view->card.kind == RK_CARD_REVIEW || view->judgement_count > 0;
}

/* What changes at each step has a height of its own, so that the moves stay under the pointer. */
static void keep_room(const side_panel *panel, const rk_view *view)
{
    rk_card_kind kind = view->card.kind;
    int notes_height = view->analysing ? STUDY_NOTES_HEIGHT : NOTES_HEIGHT;
    int card_height = kind == RK_CARD_LESSON   ? LESSON_HEIGHT
                      : kind == RK_CARD_REVIEW ? REVIEW_HEIGHT
                                               : CARD_HEIGHT;
    gtk_widget_set_size_request(panel->notes.widget, -1, kind == RK_CARD_NONE ? notes_height : -1);
    gtk_widget_set_size_request(panel->card.words, -1, card_height);
}

/* A lesson takes the place of the game's parts, and its words come before the notes. */
static void arrange(const side_panel *panel, const rk_view *view)
{
    bool lesson = view->card.kind == RK_CARD_LESSON;
    gtk_box_reorder_child_after(GTK_BOX(panel->column), panel->notes.widget,
                                lesson ? panel->card.words : NULL);
    gtk_widget_set_vexpand(panel->card.words, lesson);
    gtk_widget_set_visible(move_list_widget(panel->moves), !lesson && !view->tree);
    gtk_widget_set_visible(panel->tree, !lesson && view->tree);
    gtk_widget_set_visible(panel->aids, view->engine.on || view->explorer.shown);
    window_style(panel->column, "lesson", lesson);
    window_style(panel->column, "analysis", view->analysing);
}

/* In a study it gives its room to the moves, until it is asked for. */
static void show_entry(GtkWidget *entry, const game_table *table)
{
    const rk_view *view = table->view;
    bool spared = view->analysing || view->engine.on || view->card.kind == RK_CARD_REVIEW;
    gtk_widget_set_visible(entry, !spared || gtk_widget_get_focus_child(entry));
    window_name(entry, "placeholder-text", RK_TR(table->voice, "Type a move"));
    if (!*table->refusal.code)
        drop_refused_move(GTK_EDITABLE(entry));
}

void panel_show(const side_panel *panel, window *owner)
{
    const rk_view *view = owner->table.view;
    arrange(panel, view);
    keep_room(panel, view);
    engine_lines_show(&panel->engine, owner);
    explorer_show(&panel->explorer, owner);
    notes_show(&panel->notes, &owner->table);
    card_show(&panel->card, &owner->table);
    move_list_show(panel->moves);
    tree_view_show(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(panel->tree)));
    paragraph_show(panel->result, view->tree || view->judgement_count ? "" : view->result_title);
    graph_show(panel->graph, &owner->table);
    show_entry(panel->entry, &owner->table);
}
