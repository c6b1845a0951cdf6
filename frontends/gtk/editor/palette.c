/* The rows of pieces above and below the board. Each is a tool to click with, or to drag from. */
#include "parts.h"

#include <rookery/support/fen.h>

enum { PICTURE_SIZE = 36, ERASER_SIZE = 20 };

static editor_tool tool_of(gpointer button)
{
    return *(editor_tool *)g_object_get_data(button, "tool");
}

static void choose_tool(GtkToggleButton *button, editor *self)
{
    if (gtk_toggle_button_get_active(button))
        self->tool = tool_of(button);
}

static GtkWidget *tool_button_new(editor *self, editor_tool tool, GtkWidget *image,
                                  const char *name)
{
    GtkWidget *button = gtk_toggle_button_new();
    gtk_button_set_child(GTK_BUTTON(button), image);
    gtk_widget_add_css_class(button, "flat");
    window_name(button, "tooltip-text", name);
    g_object_set_data_full(G_OBJECT(button), "tool", g_memdup2(&tool, sizeof tool), g_free);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 tool.kind == self->tool.kind && tool.side == self->tool.side);
    g_signal_connect(button, "toggled", G_CALLBACK(choose_tool), self);
    return button;
}

/* What is dragged is the button, which is asked for only now so that it does not own itself. */
static GdkContentProvider *begin_drag(GtkDragSource *source, double x, double y, GtkWidget *image)
{
    (void)x, (void)y;
    gtk_drag_source_set_icon(source, gtk_image_get_paintable(GTK_IMAGE(image)), PICTURE_SIZE / 2,
                             PICTURE_SIZE / 2);
    return gdk_content_provider_new_typed(GTK_TYPE_TOGGLE_BUTTON, gtk_widget_get_parent(image));
}

static GtkWidget *piece_button_new(editor *self, editor_tool tool)
{
    const rk_view *view = self->draft->view;
    const rk_piece_kind *piece = &view->pieces[tool.kind];
    g_autoptr(GdkPaintable) picture =
        piece_art_paintable(self->owner->art, view, tool.kind, tool.side);
    GtkWidget *image = gtk_image_new_from_paintable(picture);
    gtk_image_set_pixel_size(GTK_IMAGE(image), PICTURE_SIZE);

    const char letter[] = {rk_letter_of(tool.side, piece->letter), '\0'};
    rk_text name = {0};
    rk_text_printf(&name, "%s %s (%s)", view->look.side_titles[tool.side],
                   piece_art_face(self->owner->art, view, tool.kind, tool.side)->title, letter);
    GtkWidget *button = tool_button_new(self, tool, image, rk_text_get(&name));
    rk_text_free(&name);

    GtkEventController *source = GTK_EVENT_CONTROLLER(gtk_drag_source_new());
    gtk_event_controller_set_propagation_phase(source, GTK_PHASE_CAPTURE);
    g_signal_connect(source, "prepare", G_CALLBACK(begin_drag), image);
    gtk_widget_add_controller(button, source);
    return button;
}

static GtkWidget *eraser_button_new(editor *self, rk_side side)
{
    GtkWidget *image = gtk_image_new_from_icon_name("user-trash-symbolic");
    gtk_image_set_pixel_size(GTK_IMAGE(image), ERASER_SIZE);
    return tool_button_new(self, (editor_tool){side, RK_NO_PIECE}, image,
                           RK_TR(self->voice, "Remove pieces"));
}

static void add_tool(GtkWidget *palette, GtkWidget *button, GtkToggleButton **group)
{
    if (*group)
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), *group);
    *group = GTK_TOGGLE_BUTTON(button);
    gtk_box_append(GTK_BOX(palette), button);
}

void editor_palettes_fill(editor *self)
{
    const rk_side sides[] = {rk_other(self->board.bottom), self->board.bottom};
    GtkToggleButton *group = NULL;
    for (size_t row = 0; row < RK_COUNT(sides); row++) {
        GtkWidget *palette = self->palettes[row];
        for (GtkWidget *old; (old = gtk_widget_get_first_child(palette));)
            gtk_box_remove(GTK_BOX(palette), old);
        for (int32_t kind = 0; kind < (int32_t)self->draft->view->piece_count; kind++)
            add_tool(palette, piece_button_new(self, (editor_tool){sides[row], kind}), &group);
        add_tool(palette, eraser_button_new(self, sides[row]), &group);
    }
}

static gboolean take_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                          editor *self)
{
    (void)target;
    rk_square square = board_widget_square_at(self->board_widget, x, y);
    if (square == RK_NO_SQUARE)
        return false;
    editor_use(self, tool_of(g_value_get_object(value)), square);
    return true;
}

void editor_accept_palette_drops(editor *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_TOGGLE_BUTTON, GDK_ACTION_COPY);
    g_signal_connect(target, "drop", G_CALLBACK(take_drop), self);
    gtk_widget_add_controller(self->board_widget, GTK_EVENT_CONTROLLER(target));
}
