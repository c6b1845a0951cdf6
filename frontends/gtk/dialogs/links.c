/* Any links of the host, each with its QR code. */
#include "dialogs/dialogs.h"

#include <math.h>

enum { WIDTH = 440, CODE_SIZE = 290, QUIET_MODULES = 4 };

/* Black on white in any theme, and in whole pixels so that no edge is blurred. */
static void draw_code(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *modules)
{
    (void)area;
    const char *code = modules;
    int size = (int)lround(sqrt((double)strlen(code)));
    int whole = size + 2 * QUIET_MODULES;
    int scale = MIN(width, height) / whole;
    int left = (width - whole * scale) / 2, top = (height - whole * scale) / 2;
    cairo_translate(cairo, left, top);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_rectangle(cairo, 0, 0, whole, whole);
    cairo_fill(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (code[y * size + x] == '1')
                cairo_rectangle(cairo, x + QUIET_MODULES, y + QUIET_MODULES, 1, 1);
    cairo_fill(cairo);
}

static GtkWidget *code_new(const rk_link *link, const rk_voice *voice)
{
    GtkWidget *code =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", CODE_SIZE, "content-height", CODE_SIZE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(code), draw_code, g_strdup(link->code), g_free);
    window_name(code, NULL, RK_TR(voice, "QR code"));
    return code;
}

static void copy(GtkWidget *button, dialog *self)
{
    GtkLabel *address = GTK_LABEL(gtk_widget_get_prev_sibling(button));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(button), gtk_label_get_text(address));
    window_name(button, "label", RK_TR(self->owner->table.voice, "Copied"));
}

/* Returns its button. */
static GtkWidget *add_link(dialog *self, const rk_link *link)
{
    const rk_voice *voice = self->owner->table.voice;
    GtkWidget *title =
        g_object_new(GTK_TYPE_LABEL, "label", link->title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(title, "title-3");
    GtkWidget *address =
        g_object_new(GTK_TYPE_LABEL, "label", link->url, "selectable", TRUE, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
    PangoAttrList *unbroken = pango_attr_list_new();
    pango_attr_list_insert(unbroken, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(GTK_LABEL(address), unbroken);
    pango_attr_list_unref(unbroken);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", RK_TR(voice, "Copy"), "halign",
                                     GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect(button, "clicked", G_CALLBACK(copy), self);
    gtk_box_append(self->body, window_box(GTK_ORIENTATION_VERTICAL, "shared-link",
                                          (GtkWidget *[]){title, code_new(link, voice), address,
                                                          button, NULL}));
    return button;
}

void dialog_links(dialog_origin origin, const char *name)
{
    enum { HEIGHT = 570 };
    window *owner = origin.owner;
    const rk_links *links = table_links(&owner->table, name, origin.subject);
    if (!links) {
        dialog_refuse(origin);
        return;
    }
    dialog *self = dialog_create(owner, sizeof *self, links->title, WIDTH, HEIGHT);
    dialog_set_origin(self, origin);
    g_object_set(dialog_add_note(self, links->note), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                 NULL);
    for (uint32_t i = 0; i < links->link_count; i++) {
        GtkWidget *button = add_link(self, &links->links[i]);
        if (i == 0)
            dialog_focus(self, button);
    }
    rk_people(owner->host)->free_links(links);
    window_show(owner);
    gtk_window_present(self->frame);
}
