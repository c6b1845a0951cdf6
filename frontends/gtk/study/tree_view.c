/* The highlight is drawn below the text, and is no tag, so a step lays nothing out anew. */
#include "study/tree_view.h"

#include "common/study.h"
#include "study/move_menu.h"
#include "study/tree_buffer.h"

#include <stdlib.h>

enum { PADDING = 3, RADIUS = 4, NO_PLACE = -1, SCROLL_MARGIN = 44 };

G_DECLARE_FINAL_TYPE(TreeView, tree_view, TREE, VIEW, GtkTextView)

struct _TreeView { // NOLINT(bugprone-reserved-identifier): GObject's macros name it
    GtkTextView parent;
    window *owner;
    tree_text text;
    uint64_t edition; /* these two are of the view that the text was written from */
    uint64_t judged;
    int current, hovered, clicked; /* among the text's places */
    guint next_scroll;             /* a tick callback, or 0 */
    GtkWidget *menu;
};

// NOLINTNEXTLINE(performance-no-int-to-ptr)
G_DEFINE_TYPE(TreeView, tree_view, GTK_TYPE_TEXT_VIEW)

static const tree_place *place_at(const TreeView *self, int index)
{
    return &g_array_index(self->text.places, tree_place, index);
}

static GtkTextIter iter_at(TreeView *self, int offset)
{
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_offset(gtk_text_view_get_buffer(&self->parent), &iter, offset);
    return iter;
}

/* In the buffer's coordinates. */
static graphene_rect_t bounds_of(TreeView *self, int index)
{
    GtkTextIter start = iter_at(self, place_at(self, index)->start);
    GtkTextIter end = iter_at(self, place_at(self, index)->end - 1);
    GdkRectangle box, last;
    gtk_text_view_get_iter_location(&self->parent, &start, &box);
    gtk_text_view_get_iter_location(&self->parent, &end, &last);
    gdk_rectangle_union(&box, &last, &box);
    return GRAPHENE_RECT_INIT((float)(box.x - PADDING), (float)(box.y - 1),
                              (float)(box.width + 2 * PADDING), (float)(box.height + 2));
}

static void draw_highlight(TreeView *self, GtkSnapshot *snapshot, int index, bool current)
{
    if (index == NO_PLACE)
        return;
    static const GdkRGBA edge = {0.21F, 0.52F, 0.89F, 1};
    GdkRGBA fill = {edge.red, edge.green, edge.blue, current ? 0.22F : 0.12F};
    graphene_rect_t bounds = bounds_of(self, index);
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &bounds, RADIUS);
    gtk_snapshot_push_rounded_clip(snapshot, &outline);
    gtk_snapshot_append_color(snapshot, &fill, &bounds);
    gtk_snapshot_pop(snapshot);
    if (current)
        gtk_snapshot_append_border(snapshot, &outline, (float[]){1, 1, 1, 1},
                                   (GdkRGBA[]){edge, edge, edge, edge});
}

/* A rule beside each variation shows how deep it lies, and where the next one begins. */
static void draw_rules(TreeView *self, GtkSnapshot *snapshot)
{
    static const GdkRGBA grey = {0.5F, 0.5F, 0.5F, 0.35F};
    GdkRectangle sight;
    GtkTextIter line;
    gtk_text_view_get_visible_rect(&self->parent, &sight);
    gtk_text_view_get_line_at_y(&self->parent, &line, sight.y, NULL);
    for (; !gtk_text_iter_is_end(&line); gtk_text_iter_forward_line(&line)) {
        int top, height;
        gtk_text_view_get_line_yrange(&self->parent, &line, &top, &height);
        if (top > sight.y + sight.height)
            break;
        int indent =
            g_array_index(self->text.letters, tree_letter, gtk_text_iter_get_offset(&line)).indent;
        for (int depth = 0; depth < indent; depth++) {
            int gap = depth == indent - 1 ? PADDING : 0;
            gtk_snapshot_append_color(
                snapshot, &grey,
                &GRAPHENE_RECT_INIT((float)(TREE_MARGIN + depth * TREE_INDENT + PADDING),
                                    (float)(top + gap), 2, (float)(height - gap)));
        }
    }
}

static void snapshot_layer(GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
    TreeView *self = TREE_VIEW(view);
    if (layer != GTK_TEXT_VIEW_LAYER_BELOW_TEXT)
        return;
    draw_rules(self, snapshot);
    draw_highlight(self, snapshot, self->hovered, false);
    draw_highlight(self, snapshot, self->current, true);
}

static int compare_with_place(const void *offset, const void *element)
{
    const tree_place *place = element;
    return (*(const int *)offset > place->end) - (*(const int *)offset < place->start);
}

static int place_under(TreeView *self, double x, double y)
{
    int across, down;
    GtkTextIter iter;
    gtk_text_view_window_to_buffer_coords(&self->parent, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y,
                                          &across, &down);
    if (self->text.places->len == 0 ||
        !gtk_text_view_get_iter_at_position(&self->parent, &iter, NULL, across, down))
        return NO_PLACE;
    int offset = gtk_text_iter_get_offset(&iter);
    const tree_place *found = bsearch(&offset, place_at(self, 0), self->text.places->len,
                                      sizeof *found, compare_with_place);
    return found ? (int)(found - place_at(self, 0)) : NO_PLACE;
}

static void hover(TreeView *self, int index)
{
    if (index == self->hovered)
        return;
    self->hovered = index;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), index == NO_PLACE ? "default" : "pointer");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(TreeView *self, double x, double y)
{
    hover(self, place_under(self, x, y));
}

static void on_leave(TreeView *self)
{
    hover(self, NO_PLACE);
}

static void on_clicked(TreeView *self, int presses G_GNUC_UNUSED, double x, double y,
                       GtkGestureSingle *click)
{
    int index = place_under(self, x, y);
    if (index == NO_PLACE)
        return;
    table_go_to_node(&self->owner->table, place_at(self, index)->node);
    window_show(self->owner);
    self->clicked = self->current;
    if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY)
        move_menu_open(self->menu, self->owner, x, y);
}

/* Its own would select text, and offer to cut and paste. */
static void replace_controllers(TreeView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(GListModel) own = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(own); i++) {
        g_autoptr(GtkEventController) each = g_list_model_get_item(own, i);
        gtk_event_controller_set_propagation_phase(each, GTK_PHASE_NONE);
    }
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_clicked), self);
    gtk_widget_add_controller(widget, click);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);
}

/* Brings the current move into sight with its comment, but not from under the pointer. */
static gboolean scroll(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                       void *data G_GNUC_UNUSED)
{
    TreeView *self = TREE_VIEW(widget);
    GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
    self->next_scroll = 0;
    if (self->current == NO_PLACE) {
        gtk_adjustment_set_value(scrolled, 0);
    } else if (self->current != self->clicked) {
        int next = MIN(self->current + 1, (int)self->text.places->len - 1);
        double margin = MIN(SCROLL_MARGIN, gtk_adjustment_get_page_size(scrolled) / 4);
        gtk_adjustment_clamp_page(scrolled, bounds_of(self, self->current).origin.y - margin,
                                  bounds_of(self, next).origin.y + 2 * margin);
    }
    return G_SOURCE_REMOVE;
}

static void scroll_soon(TreeView *self)
{
    if (!self->next_scroll)
        self->next_scroll = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll, NULL, NULL);
}

/* A long text is measured bit by bit, and each bit moves all that is below it. */
static void on_new_adjustment(TreeView *self)
{
    GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
    g_signal_connect_object(scrolled, "changed", G_CALLBACK(scroll_soon), self, G_CONNECT_SWAPPED);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(tree_view_parent_class)->size_allocate(widget, width, height, baseline);
    gtk_popover_present(GTK_POPOVER(TREE_VIEW(widget)->menu));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&TREE_VIEW(object)->menu, gtk_widget_unparent);
    tree_text_free(&TREE_VIEW(object)->text);
    G_OBJECT_CLASS(tree_view_parent_class)->dispose(object);
}

static void tree_view_class_init(TreeViewClass *type)
{
    G_OBJECT_CLASS(type)->dispose = dispose;
    GTK_WIDGET_CLASS(type)->size_allocate = allocate;
    GTK_TEXT_VIEW_CLASS(type)->snapshot_layer = snapshot_layer;
}

static void tree_view_init(TreeView *self)
{
    self->current = self->hovered = self->clicked = NO_PLACE;
    self->text = tree_text_of(&(rk_view){0});
    self->menu = g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, NULL);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    replace_controllers(self);
    g_signal_connect(self, "notify::vadjustment", G_CALLBACK(on_new_adjustment), NULL);
}

GtkWidget *tree_view_new(window *owner)
{
    TreeView *self = g_object_new(
        tree_view_get_type(), "editable", FALSE, "cursor-visible", FALSE, "focusable", FALSE,
        "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", TREE_MARGIN, "right-margin", TREE_MARGIN,
        "top-margin", 2 * PADDING, "bottom-margin", 2 * PADDING, "pixels-above-lines", PADDING,
        "pixels-below-lines", PADDING, "pixels-inside-wrap", 2 * PADDING - 1, NULL);
    self->owner = owner;
    tree_buffer_prepare(gtk_text_view_get_buffer(&self->parent));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "default");
    return GTK_WIDGET(self);
}

/* A review may change its mind about a move that it has judged. */
static uint64_t digest_of_judgements(const rk_view *view)
{
    uint64_t digest = view->result;
    for (uint32_t i = 0; i < view->judgement_count; i++)
        digest = digest * 31 + view->judgements[i].verdict;
    return digest;
}

static bool rewrite(TreeView *self, const rk_view *view)
{
    uint64_t judged = digest_of_judgements(view);
    if (view->tree->edition == self->edition && judged == self->judged)
        return false;
    tree_text text = tree_text_of(view);
    tree_buffer_change(gtk_text_view_get_buffer(&self->parent), self->text.letters, text.letters);
    tree_text_free(&self->text);
    self->text = text;
    self->edition = view->tree->edition;
    self->judged = judged;
    self->hovered = NO_PLACE;
    return true;
}

static void name_current_move(TreeView *self, const game_table *table)
{
    const rk_view *view = table->view;
    const rk_view_move *move = view->ply ? &view->moves[view->ply - 1] : NULL;
    rk_text name = {0};
    rk_text_printf(&name, "%s", RK_TR(table->voice, "Moves"));
    if (move)
        rk_text_printf(&name, ": %s %s", move->spoken, view->comment);
    window_name(GTK_WIDGET(self), NULL, rk_text_get(&name));
    rk_text_free(&name);
}

void tree_view_show(GtkWidget *widget)
{
    TreeView *self = TREE_VIEW(widget);
    const rk_view *view = self->owner->table.view;
    if (!view->tree)
        return;
    int current = tree_index_of(view->tree, view->node);
    if (!rewrite(self, view) && current == self->current)
        return;
    self->current = current;
    self->clicked = NO_PLACE;
    scroll_soon(self);
    name_current_move(self, &self->owner->table);
    gtk_widget_queue_draw(widget);
}
