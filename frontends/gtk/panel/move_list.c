#include "move_list.h"

#include "study/signs.h"

struct move_list {
    window *owner;
    GtkWidget *widget;
    GtkStringList *rows; /* they hold nothing: a row reads the view by its position */
    GPtrArray *bound;    /* of GtkListItem */
    uint32_t ply;        /* the one that was last scrolled to */
    bool must_scroll;
};

/* Places count from White's in the first row, which is empty if Black began. */
static uint32_t first_place(const rk_view *view)
{
    return view->move_count > 0 && view->moves[0].side == RK_BLACK;
}

static void show_move(GtkWidget *button, const rk_view *view, uint32_t place)
{
    uint32_t ply = place + 1 - first_place(view);
    const rk_view_move *move = ply >= 1 && ply <= view->move_count ? &view->moves[ply - 1] : NULL;
    const char *verdict =
        move && ply <= view->judgement_count ? view->judgements[ply - 1].title : "";
    move_signs signs = move ? signs_of(view, move, ply) : (move_signs){"", INK_PLAIN};
    const char *gap = ply ? "" : "…";
    g_autofree char *written = g_strconcat(move ? move->written : gap, signs.text, NULL);
    g_autofree char *spoken =
        g_strjoin(*verdict ? " " : "", move ? move->spoken : "", verdict, NULL);

    GtkWidget *label = gtk_button_get_child(GTK_BUTTON(button));
    gtk_label_set_text(GTK_LABEL(label), written);
    window_style(label, "good", signs.ink == INK_GOOD);
    window_style(label, "inaccuracy", signs.ink == INK_DUBIOUS);
    window_style(label, "mistake", signs.ink == INK_MISTAKE);
    window_style(label, "blunder", signs.ink == INK_BLUNDER);
    window_name(button, NULL, spoken);
    gtk_widget_set_sensitive(button, move != NULL);
    gtk_widget_set_css_classes(
        button, (const char *[]){"flat", move && ply == view->ply ? "current" : NULL, NULL});
    g_object_set_data(G_OBJECT(button), "ply", GUINT_TO_POINTER(ply));
}

static void show_row(void *item, void *context)
{
    const move_list *self = context;
    const rk_view *view = self->owner->table.view;
    uint32_t row = gtk_list_item_get_position(item);
    GtkWidget *number = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *pair = gtk_widget_get_next_sibling(number);
    gtk_label_set_text(GTK_LABEL(number), rk_number((int64_t)view->moves[0].number + row).text);
    show_move(gtk_widget_get_first_child(pair), view, 2 * row);
    show_move(gtk_widget_get_last_child(pair), view, 2 * row + 1);
}

static void on_clicked(GObject *button, window *owner)
{
    table_go_to(&owner->table, GPOINTER_TO_UINT(g_object_get_data(button, "ply")));
    window_show(owner);
}

static void on_setup(move_list *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *number = gtk_label_new(NULL);
    GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    for (int side = 0; side < 2; side++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self->owner);
        gtk_box_append(GTK_BOX(pair), button);
    }
    gtk_widget_add_css_class(number, "number");
    gtk_box_append(GTK_BOX(row), number);
    gtk_box_append(GTK_BOX(row), pair);
    g_object_set(item, "child", row, "activatable", FALSE, "selectable", FALSE, NULL);
}

static void on_bind(move_list *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    show_row(item, self);
}

static void on_unbind(move_list *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

static GtkAdjustment *adjustment_of(const move_list *self)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->widget));
}

/* The list takes scrolling only once it is laid out, and it is not while a lesson hides it. */
static void on_painted(GtkWidget *widget)
{
    move_list *self = g_object_get_data(G_OBJECT(widget), "move-list");
    if (!self->must_scroll || !gtk_widget_get_mapped(widget))
        return;
    self->must_scroll = false;
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    uint32_t row = self->ply ? (self->ply - 1 + first_place(self->owner->table.view)) / 2 : 0;
    double height = gtk_adjustment_get_upper(adjustment_of(self)) / MAX(count, 1);
    gtk_adjustment_clamp_page(adjustment_of(self), row * height, (row + 1) * height);
}

static void on_realize(GtkWidget *widget)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint",
                            G_CALLBACK(on_painted), widget, G_CONNECT_SWAPPED);
}

static void scroll_soon(move_list *self)
{
    self->must_scroll = true;
    gtk_widget_queue_draw(self->widget);
}

static void move_list_free(void *context)
{
    move_list *self = context;
    g_ptr_array_unref(self->bound);
    g_free(self);
}

move_list *move_list_new(window *owner)
{
    move_list *self = g_new(move_list, 1);
    *self =
        (move_list){.owner = owner, .rows = gtk_string_list_new(NULL), .bound = g_ptr_array_new()};
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), self);
    GtkWidget *list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->rows))), factory);

    /* The keyboard steps through the moves, so Tab need not stop at each. */
    self->widget = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE,
                                "can-focus", FALSE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_widget_add_css_class(self->widget, "moves");
    g_signal_connect_swapped(adjustment_of(self), "changed", G_CALLBACK(scroll_soon), self);
    g_signal_connect_swapped(self->widget, "map", G_CALLBACK(scroll_soon), self);
    g_signal_connect(self->widget, "realize", G_CALLBACK(on_realize), NULL);
    g_object_set_data_full(G_OBJECT(self->widget), "move-list", self, move_list_free);
    return self;
}

GtkWidget *move_list_widget(const move_list *self)
{
    return self->widget;
}

void move_list_show(move_list *self)
{
    const rk_view *view = self->owner->table.view;
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    window_name(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(self->widget)), NULL,
                RK_TR(self->owner->table.voice, "Moves"));
    guint wanted = view->tree ? 0 : (first_place(view) + view->move_count + 1) / 2;
    if (count > wanted)
        gtk_string_list_splice(self->rows, wanted, count - wanted, NULL);
    for (; count < wanted; count++)
        gtk_string_list_append(self->rows, "");
    g_ptr_array_foreach(self->bound, show_row, self);
    if (self->ply != view->ply)
        scroll_soon(self);
    self->ply = view->ply;
}
