#include "dialogs/dialogs.h"
#include "dialogs/option_rows.h"

enum { WIDTH = 420 };

typedef struct new_game {
    dialog base;
    option_rows options;
} new_game;

static void start(new_game *self)
{
    const char *values[OPTION_COUNT];
    option_rows_read(&self->options, values);
    dialog_conclude(&self->base, options_start_game(&self->base.owner->table, values));
}

/* Enter starts the game from any row whose list is closed. Space opens the list. */
static gboolean start_from_row(GtkWidget *frame, GVariant *arguments, void *context)
{
    (void)arguments;
    if (!ADW_IS_COMBO_ROW(gtk_window_get_focus(GTK_WINDOW(frame))))
        return FALSE;
    start(context);
    return TRUE;
}

static void start_on_enter(new_game *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                         gtk_callback_action_new(start_from_row, self, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self->base.frame), keys);
}

void dialog_new_game(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    new_game *self = dialog_create(owner, sizeof *self, RK_TR(voice, "New game"), WIDTH, -1);
    const char *values[OPTION_COUNT];
    options_of_table(&owner->table, values);
    option_rows_add(&self->options, &self->base, NULL, values, NULL);
    dialog_add_buttons(&self->base, RK_TR(voice, "_Cancel"), RK_TR(voice, "_Start"),
                       G_CALLBACK(start));
    start_on_enter(self);
    gtk_window_set_focus(self->base.frame, GTK_WIDGET(self->options.rows[OPTION_VARIANT]));
    gtk_window_present(self->base.frame);
}
