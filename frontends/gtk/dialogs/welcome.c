/* The question of a first start. */
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

enum { WIDTH = 420 };

static void ignore_answer(void *context, const rk_choice *answer)
{
    (void)context, (void)answer;
}

static void add_answer(void *context, const rk_choice *answer)
{
    GtkWidget *row = dialog_row_new(answer->title, answer->description);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set_data_full(G_OBJECT(row), "level", g_strdup(answer->name), g_free);
    gtk_list_box_append(context, row);
}

/* An answer replaces the game, so it must not be one that has been played on meanwhile. */
static void on_answer(dialog *self, GtkListBoxRow *row)
{
    game_table *table = &self->owner->table;
    const char *level = g_object_get_data(G_OBJECT(row), "level");
    bool played_on = table->view->can_undo && !g_str_equal(level, RK_WELCOME_LEARN);
    dialog_report(self->owner, played_on ? table_change_setting(table, "ai.difficulty", level)
                                         : table_answer_welcome(table, level));
    gtk_window_destroy(self->frame);
}

void dialog_welcome(window *owner)
{
    const game_table *table = &owner->table;
    const rk_voice *voice = table->voice;
    const char *question = owner->host->welcome(table->session, voice, ignore_answer, NULL);
    if (!question)
        return;
    dialog *self = dialog_create(owner, sizeof *self, RK_TR(voice, "Welcome"), WIDTH, -1);
    GtkListBox *answers = dialog_add_list(self, question);
    owner->host->welcome(table->session, voice, add_answer, answers);
    g_signal_connect_swapped(answers, "row-activated", G_CALLBACK(on_answer), self);
    dialog_add_note(self, RK_TR(voice, "You can choose another level for any new game."));
    gtk_window_set_focus(self->frame, GTK_WIDGET(gtk_list_box_get_row_at_index(answers, 0)));
    gtk_window_present(self->frame);
}
