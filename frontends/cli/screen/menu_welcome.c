/* The question of a first start. */
#include "menus.h"

#include <rookery/support/words.h>

enum { WIDTH = 46 };

static void add_answer(void *context, const rk_choice *answer)
{
    dialog_add_row(context, answer->name, answer->title);
}

static void answer(screen *self)
{
    const char *level = self->dialog.rows[self->dialog.row].name;
    menu_conclude(self, table_answer_welcome(&self->table, level));
}

void menu_welcome(screen *self)
{
    const game_table *table = &self->table;
    dialog *menu = &self->dialog;
    dialog_open(menu, "", WIDTH);
    menu->title = table->host->welcome(table->session, table->voice, add_answer, menu);
    if (!menu->title || menu->row_count == 0) {
        menu_close(self);
        return;
    }
    dialog_set_footnote(menu, RK_TR(table->voice, "You can choose another level for any new game."),
                        false);
    dialog_add_button(menu, RK_TR(table->voice, "Start"), answer);
    dialog_add_button(menu, RK_TR(table->voice, "Skip"), menu_close);
}
