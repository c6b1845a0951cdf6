/* All the actions by group, so that none needs a key or a button of its own. */
#include "actions.h"
#include "menus.h"

#include <rookery/support/words.h>

enum { WIDTH = 58 };

static void choose(screen *self)
{
    const rk_action *action = table_action(&self->table, self->dialog.rows[self->dialog.row].name);
    menu_close(self);
    if (action)
        action_take(self, action);
}

static void show(screen *self, const char *title, dialog_action *opener)
{
    const rk_view *view = self->table.view;
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    table_clear_refusal(&self->table);
    dialog_open(menu, title, WIDTH);
    menu->menu = opener;
    menu->wide = 1;
    const rk_action *before = NULL;
    for (const rk_action *action = view->menu; action < view->menu + view->menu_count; action++) {
        if (!action_is_known(action) || (opener == menu_move && action->group != RK_GROUP_STUDY))
            continue;
        if (before && before->group != action->group)
            dialog_add_row(menu, ROW_HEADING, "", "", "");
        before = action;
        rk_text label = {0};
        rk_text_printf(&label, "%s\t%s\t%s", action->key, action->title, action->name);
        dialog_row *row =
            dialog_add_row(menu, ROW_ITEM, action->name, rk_text_get(&label), action->help);
        if (row)
            row->faint = !action->enabled;
        rk_text_free(&label);
    }
    if (menu->row_count > 0)
        dialog_add_button(menu, RK_TR(voice, "Choose"), choose, NULL);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close, NULL);
}

void menu_more(screen *self)
{
    show(self, RK_TR(self->table.voice, "More"), menu_more);
}

void menu_move(screen *self)
{
    show(self, RK_TR(self->table.voice, "This move"), menu_move);
}
