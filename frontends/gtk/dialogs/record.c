#include "common/menus.h"
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

enum { WIDTH = 460, HEIGHT = 420 };

typedef struct record {
    dialog base;
    GHashTable *lists; /* by variant, while they are filled */
} record;

static void add_line(void *context, const rk_record_line *line)
{
    record *self = context;
    GtkListBox *list = g_hash_table_lookup(self->lists, line->variant);
    if (!list) {
        list = dialog_add_list(&self->base, line->variant_title);
        g_hash_table_insert(self->lists, g_strdup(line->variant), list);
    }
    rk_text tally = {0};
    record_say_tally(&tally, line, self->base.owner->table.voice);
    gtk_list_box_append(list, dialog_row_new(line->opponent_title, rk_text_get(&tally)));
    rk_text_free(&tally);
}

void dialog_record(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    record *self = dialog_create(owner, sizeof *self, RK_TR(voice, "Record"), WIDTH, HEIGHT);
    rk_problem problem = {.voice = voice};
    self->lists = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!owner->host->record(owner->host, NULL, add_line, self, &problem))
        dialog_show_trouble(&self->base, problem.detail);
    else if (g_hash_table_size(self->lists) == 0)
        dialog_add_vacancy(
            &self->base, "starred-symbolic",
            RK_TR(voice, "Nothing yet. A game counts once it is played to its end."));
    g_clear_pointer(&self->lists, g_hash_table_unref);
    gtk_window_present(self->base.frame);
}
