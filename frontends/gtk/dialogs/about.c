/* The toolkit's own about window would speak the desktop's language instead of ui.language. */
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

enum { WIDTH = 380, ICON_SIZE = 96 };

static void add_line(dialog *self, const char *text, const char *style)
{
    GtkLabel *line = dialog_add_note(self, text);
    g_object_set(line, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(line), (const char *[]){style, NULL});
}

void dialog_about(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    dialog *self = dialog_create(owner, sizeof *self, RK_TR(voice, "About Rookery"), WIDTH, -1);
    g_autofree char *path = g_build_filename(owner->host->data_folder, "icons/rookery.svg", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GIcon) icon = g_file_icon_new(file);
    gtk_box_append(self->body,
                   g_object_new(GTK_TYPE_IMAGE, "gicon", icon, "pixel-size", ICON_SIZE, NULL));
    add_line(self, "Rookery", "title-1");
    add_line(self, owner->host->version, "dim-label");
    add_line(self,
             RK_TR(voice, "Play against the computer or a friend. Every move is saved, and nothing "
                          "leaves this machine."),
             "body");
    gtk_window_present(self->frame);
}
