#include "dialogs/option_rows.h"

enum { DESCRIPTION_HEIGHT = 60 }; /* three lines, since a dialog does not grow once it is shown */

void option_rows_read(const option_rows *self, const char *values[OPTION_COUNT])
{
    for (game_option each = 0; each < OPTION_COUNT; each++)
        values[each] = choice_row_value(self->rows[each]);
}

static void show_what_matters(const option_rows *self)
{
    const char *values[OPTION_COUNT];
    option_rows_read(self, values);
    for (game_option each = 0; each < OPTION_COUNT; each++)
        gtk_widget_set_sensitive(GTK_WIDGET(self->rows[each]), option_matters(each, values));
    const char *description = choice_row_description(self->rows[OPTION_PERSONALITY]);
    gtk_label_set_text(self->description,
                       option_matters(OPTION_PERSONALITY, values) ? description : "");
}

static void on_chosen(void *context, AdwComboRow *row)
{
    const option_rows *self = context;
    if (row == self->rows[OPTION_VARIANT])
        for (game_option each = OPTION_VARIANT + 1; each < OPTION_COUNT; each++)
            choice_row_fill(self->rows[each], &self->within->owner->table, choice_row_value(row),
                            choice_row_value(self->rows[each]));
    show_what_matters(self);
    if (self->listener)
        self->listener(self->within, row);
}

void option_rows_add(option_rows *self, dialog *within, const char *heading,
                     const char *const values[OPTION_COUNT], choice_listener *listener)
{
    static const char *const titles[OPTION_COUNT] = {
        [OPTION_VARIANT] = RK_N("_Game"),
        [OPTION_OPPONENT] = RK_N("_Opponent"),
        [OPTION_COLOUR] = RK_N("_My colour"),
        [OPTION_DIFFICULTY] = RK_N("_Difficulty"),
        [OPTION_PERSONALITY] = RK_N("_Personality"),
    };
    *self = (option_rows){.within = within, .listener = listener};
    GtkListBox *list = dialog_add_list(within, heading);
    for (game_option each = 0; each < OPTION_COUNT; each++) {
        AdwComboRow *row = choice_row_new(
            option_key(each), RK_TR(dialog_voice(within), titles[each]), on_chosen, self);
        choice_row_fill(row, &within->owner->table,
                        each == OPTION_VARIANT ? NULL : values[OPTION_VARIANT], values[each]);
        if (g_path_is_absolute(values[each])) /* a script of the person's own */
            choice_row_insist(row, values[each]);
        gtk_list_box_append(list, GTK_WIDGET(row));
        self->rows[each] = row;
    }
    self->description = dialog_add_note(within, "");
    g_object_set(self->description, "height-request", DESCRIPTION_HEIGHT, "yalign", 0.0, NULL);
    show_what_matters(self);
}
