#include "study/explorer.h"

#include "buttons.h"
#include "paragraphs.h"
#include "study/evaluation_bar.h"

/* Its height does not follow the moves, so that nothing below it jumps at each step. */
enum { HEIGHT = 108, MOVE_CHARACTERS = 7, COUNT_CHARACTERS = 5, BAR_HEIGHT = 17 };

static void write_share(GtkWidget *bar, cairo_t *pen, double share, double left, bool on_white)
{
    g_autofree char *text = g_strdup_printf("%.0f%%", 100 * share);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(bar, text);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    double spare = share * gtk_widget_get_width(bar) - width;
    if (spare < 2)
        return;
    double ink = on_white ? 0.13 : 1;
    cairo_set_source_rgb(pen, ink, ink, ink);
    cairo_move_to(pen, left + spare / 2, (gtk_widget_get_height(bar) - height) / 2.0);
    pango_cairo_show_layout(pen, layout);
    cairo_new_path(pen);
}

static void draw_results(GtkDrawingArea *bar, cairo_t *pen, int width, int height, void *context)
{
    const rk_view *view = ((const window *)context)->table.view;
    uint32_t index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(bar), "index"));
    if (index >= view->explorer.move_count)
        return;
    const rk_explored_move *move = &view->explorer.moves[index];
    const uint32_t counts[] = {move->wins[RK_WHITE], move->draws, move->wins[RK_BLACK]};
    double finished = (double)counts[0] + counts[1] + counts[2], left = 0;
    for (size_t part = 0; part < RK_COUNT(counts) && finished > 0; part++) {
        double share = counts[part] / finished;
        if (part == 1)
            cairo_set_source_rgb(pen, 0.45, 0.46, 0.48);
        else
            pen_take_side(pen, view, part == 0 ? RK_WHITE : RK_BLACK);
        cairo_rectangle(pen, left, 0, share * width, height);
        cairo_fill(pen);
        write_share(GTK_WIDGET(bar), pen, share, left,
                    part == 0 && !view->look.side_colours[RK_WHITE]);
        left += share * width;
    }
}

static GtkWidget *row_new(window *owner, uint32_t index)
{
    GtkWidget *move =
        g_object_new(GTK_TYPE_LABEL, "width-chars", MOVE_CHARACTERS, "xalign", 0.0, NULL);
    GtkWidget *count =
        g_object_new(GTK_TYPE_LABEL, "width-chars", COUNT_CHARACTERS, "xalign", 1.0, NULL);
    GtkWidget *bar =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-height", BAR_HEIGHT, "valign",
                     GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(count, "games");
    gtk_widget_add_css_class(bar, "results");
    g_object_set_data(G_OBJECT(bar), "index", GUINT_TO_POINTER(index));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar), draw_results, owner, NULL);
    GtkWidget *parts =
        window_box(GTK_ORIENTATION_HORIZONTAL, "explored", (GtkWidget *[]){move, count, bar, NULL});
    return g_object_new(GTK_TYPE_BUTTON, "child", parts, "has-frame", FALSE, "focus-on-click",
                        FALSE, NULL);
}

static void show_row(GtkWidget *row, const rk_explored_move *move, window *owner)
{
    GtkWidget *written = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(row)));
    GtkWidget *count = gtk_widget_get_next_sibling(written);
    window_label(written, move->written);
    window_label(count, rk_number(move->games).text);
    gtk_widget_queue_draw(gtk_widget_get_next_sibling(count));
    window_name(row, "tooltip-text", move->spoken);
    button_sends(row, owner, "move", move->uci);
    gtk_widget_set_sensitive(row, owner->table.view->can_move);
}

explorer explorer_new(GtkWidget *buttons)
{
    explorer self = {
        .title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, NULL),
        .rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
        .note = paragraph_label_new("note", GTK_ACCESSIBLE_ROLE_LABEL),
    };
    GtkWidget *heading = window_box(GTK_ORIENTATION_HORIZONTAL, "part-heading",
                                    (GtkWidget *[]){self.title, buttons, NULL});
    GtkWidget *scroller = paragraph_scroller_new(
        window_box(GTK_ORIENTATION_VERTICAL, "rows", (GtkWidget *[]){self.rows, self.note, NULL}));
    g_object_set(scroller, "propagate-natural-height", FALSE, "min-content-height", HEIGHT,
                 "vexpand", TRUE, NULL);
    self.widget =
        window_box(GTK_ORIENTATION_VERTICAL, "explorer", (GtkWidget *[]){heading, scroller, NULL});
    return self;
}

void explorer_show(const explorer *self, window *owner)
{
    const rk_view_explorer *model = &owner->table.view->explorer;
    gtk_widget_set_visible(self->widget, model->shown);
    if (!model->shown)
        return;
    window_label(self->title, model->title);
    paragraph_show(self->note, model->note);
    GtkWidget *row = gtk_widget_get_first_child(self->rows);
    for (uint32_t i = 0; row || i < model->move_count;
         i++, row = gtk_widget_get_next_sibling(row)) {
        if (!row)
            gtk_box_append(GTK_BOX(self->rows), row = row_new(owner, i));
        gtk_widget_set_visible(row, i < model->move_count);
        if (i < model->move_count)
            show_row(row, &model->moves[i], owner);
    }
}
