/* The editor's dialog. The controls stand beside the board, or below it when there is no room. */
#include "dialogs/dialog.h"
#include "parts.h"

enum { WIDTH = 900, HEIGHT = 720, NARROW_BELOW = 780, GAP = 12, CONTROLS_WIDTH = 320 };
enum { STACKED_CONTROLS_HEIGHT = 120, STATUS_HEIGHT = 40, STATUS_LINES = 3 };

static GtkWidget *header_new(editor *self)
{
    GtkWidget *header =
        g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", editor_game_selector_new(self), NULL);
    self->play = dialog_add_buttons(ADW_HEADER_BAR(header), RK_TR(self->voice, "_Cancel"),
                                    RK_TR(self->voice, "_Play"), G_CALLBACK(editor_play), self);
    GtkWidget *analyse = gtk_button_new_with_mnemonic(RK_TR(self->voice, "_Analyse"));
    g_signal_connect_swapped(analyse, "clicked", G_CALLBACK(editor_analyse), self);
    g_object_bind_property(self->play, "sensitive", analyse, "sensitive", G_BINDING_DEFAULT);
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), analyse);
    return header;
}

static GtkWidget *board_column_new(editor *self)
{
    for (size_t row = 0; row < RK_COUNT(self->palettes); row++) {
        self->palettes[row] =
            g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(self->palettes[row], "piece-palette");
    }
    g_object_set(self->board_widget, "hexpand", TRUE, "vexpand", TRUE, NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, GAP / 2);
    gtk_box_append(GTK_BOX(column), self->palettes[0]);
    gtk_box_append(GTK_BOX(column), self->board_widget);
    gtk_box_append(GTK_BOX(column), self->palettes[1]);
    return column;
}

static gboolean orient(GBinding *binding, const GValue *width, GValue *orientation, gpointer data)
{
    (void)binding, (void)data;
    g_value_set_enum(orientation, g_value_get_int(width) < NARROW_BELOW
                                      ? GTK_ORIENTATION_VERTICAL
                                      : GTK_ORIENTATION_HORIZONTAL);
    return true;
}

static GtkWidget *workspace_new(editor *self)
{
    GtkWidget *controls = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", editor_controls_new(self),
                                       "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                                       FALSE, "hexpand", FALSE, NULL);
    gtk_widget_set_size_request(controls, CONTROLS_WIDTH, STACKED_CONTROLS_HEIGHT);
    GtkWidget *workspace = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    gtk_box_append(GTK_BOX(workspace), board_column_new(self));
    gtk_box_append(GTK_BOX(workspace), controls);
    g_object_bind_property_full(self->toplevel, "default-width", workspace, "orientation",
                                G_BINDING_SYNC_CREATE, orient, NULL, NULL, NULL);
    return workspace;
}

static GtkWidget *body_new(editor *self)
{
    /* It has room for two lines, so that the board does not jump under the pointer. */
    self->status =
        g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", STATUS_LINES, "ellipsize",
                     PANGO_ELLIPSIZE_END, "xalign", 0.0, "height-request", STATUS_HEIGHT, NULL);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, GAP / 2);
    g_object_set(body, "margin-start", GAP, "margin-end", GAP, "margin-top", GAP, "margin-bottom",
                 GAP, NULL);
    gtk_box_append(GTK_BOX(body), workspace_new(self));
    gtk_box_append(GTK_BOX(body), self->status);
    gtk_box_append(GTK_BOX(body), editor_fen_row_new(self));
    return body;
}

static gboolean press_button(GtkWidget *toplevel, GVariant *arguments, gpointer button)
{
    (void)toplevel, (void)arguments;
    return gtk_widget_is_sensitive(button) && gtk_widget_activate(button);
}

static gboolean paste_fen(GtkWidget *toplevel, GVariant *arguments, gpointer entry)
{
    (void)toplevel, (void)arguments;
    GtkEditable *text = gtk_editable_get_delegate(entry);
    gtk_editable_select_region(text, 0, -1);
    return gtk_widget_activate_action(GTK_WIDGET(text), "clipboard.paste", NULL);
}

void editor_lay_out(editor *self)
{
    GtkWindow *parent = self->owner->toplevel;
    int parent_width = gtk_widget_get_width(GTK_WIDGET(parent));
    self->toplevel =
        g_object_new(ADW_TYPE_WINDOW, "title", RK_TR(self->voice, "Set up a position"),
                     "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                     "default-width", MIN(WIDTH, parent_width), "default-height", HEIGHT, NULL);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), header_new(self));
    gtk_box_append(GTK_BOX(content), body_new(self));
    adw_window_set_content(ADW_WINDOW(self->toplevel), content);

    window_add_keys(self->toplevel, "Escape", GTK_PHASE_BUBBLE,
                    gtk_named_action_new("window.close"));
    window_add_keys(self->toplevel, "<Control>c", GTK_PHASE_BUBBLE,
                    gtk_callback_action_new(press_button, self->copy, NULL));
    window_add_keys(self->toplevel, "<Control>v", GTK_PHASE_BUBBLE,
                    gtk_callback_action_new(paste_fen, self->fen, NULL));
}
