/* Shows any list of the host. */
#include "actions.h"
#include "menus.h"

#include <rookery/support/words.h>

#include <string.h>

enum { WIDTH = 60, SEARCHED_WIDTH = 150, MOST_FILTERS = 8, PAGE = 200, BAR_WIDTH = 6 };

static const char *mark_of(const rk_row *row)
{
    if (*row->fault)
        return "!";
    if (row->current)
        return "▸";
    return row->total > 0 && row->done == row->total ? "✓" : "";
}

/* The cells are a mark, the list's own, and a bar for the progress. */
static void add_row(dialog *menu, const rk_row *row)
{
    rk_text label = {0};
    rk_text_add(&label, mark_of(row));
    for (uint32_t i = 0; i < menu->list->column_count; i++)
        rk_text_printf(&label, "\t%s%s", i == 0 && menu->list->fold_count ? "  " : "",
                       row->cells[i]);
    rk_text_add(&label, "\t");
    for (uint64_t i = 0; i < BAR_WIDTH && row->total > 0; i++)
        rk_text_add(&label, i * row->total < (uint64_t)row->done * BAR_WIDTH ? "━" : "·");
    dialog_add_row(menu, ROW_ITEM, row->id, rk_text_get(&label), row->fault);
    rk_text_free(&label);
}

static void add_section(dialog *menu, const rk_row *row, uint32_t count, const char *section)
{
    for (; count-- > 0; row++) {
        if (strcmp(row->section, section) != 0)
            dialog_add_row(menu, ROW_HEADING, "", row->section, "");
        section = row->section;
        if (row->current)
            menu->row = menu->row_count;
        add_row(menu, row);
    }
}

static void add_fold(dialog *menu, uint32_t index)
{
    const rk_fold *fold = &menu->list->folds[index];
    const rk_row *first = &menu->list->rows[fold->first_row];
    if (menu->folded.length == index)
        rk_text_add(&menu->folded, fold->folded ? "+" : "-");
    menu->failed |= menu->folded.failed;
    if (menu->failed)
        return;
    char sign = menu->folded.bytes[index];
    rk_text label = {0};
    rk_text_printf(&label, "%c\t%s\t%s\t%s", sign, first->section, fold->summary,
                   fold->complete ? "★" : "");
    dialog_add_row(menu, ROW_FOLD, "", rk_text_get(&label), "");
    rk_text_free(&label);
    add_section(menu, first, sign == '+' ? 0 : fold->row_count, first->section);
}

static void add_rows(dialog *menu)
{
    const rk_list *list = menu->list;
    for (uint32_t i = 0; i < list->filter_count && i < MOST_FILTERS; i++)
        dialog_add_field(menu, &list->filters[i]);
    menu->row = menu->filters = menu->row_count;
    for (uint32_t i = 0; i < list->fold_count; i++)
        add_fold(menu, i);
    if (list->fold_count == 0)
        add_section(menu, list->rows, list->row_count, "");
    dialog_go_to(menu, menu->row);
}

/* Only numbers need their headings. */
static void add_header(dialog *menu)
{
    bool needed = false;
    for (uint32_t i = 0; i < menu->list->column_count && i + 1 < MAX_CELLS; i++) {
        const rk_column *column = &menu->list->columns[i];
        menu->right[i + 1] = column->role == RK_COLUMN_NUMBER;
        menu->detail[i + 1] = column->role != RK_COLUMN_TITLE && !menu->right[i + 1];
        if (column->role == RK_COLUMN_TITLE)
            menu->wide = (int)i + 1;
        needed |= menu->right[i + 1] && *column->title;
        rk_text_printf(&menu->header, "\t%s", menu->right[i + 1] ? column->title : "");
    }
    if (!needed || menu->list->row_count == 0)
        rk_text_cut(&menu->header, 0);
}

/* As a question names it. */
static void say_row(rk_text *text, const rk_list *list, const char *id)
{
    const rk_row *row = list->rows;
    while (strcmp(row->id, id) != 0)
        row++;
    for (uint32_t i = 0; i < list->column_count; i++)
        if (list->columns[i].role != RK_COLUMN_NUMBER && *row->cells[i])
            rk_text_printf(text, "%s%s", text->length > 0 ? ", " : "", row->cells[i]);
}

static void turn_fold(screen *self)
{
    dialog *menu = &self->dialog;
    char *sign = menu->folded.bytes;
    for (int i = 0; i < menu->row; i++)
        sign += menu->rows[i].kind == ROW_FOLD;
    *sign = *sign == '+' ? '-' : '+';
    menu->scroll = *sign == '-' ? menu->row : menu->scroll; /* so that its rows are in sight */
    menu_renew_list(self);
}

static void act_on_row(screen *self)
{
    const dialog *menu = &self->dialog;
    if (menu->rows[menu->row].kind == ROW_FOLD) {
        turn_fold(self);
        return;
    }
    const rk_action *action = menu->buttons[menu->button].action;
    /* From among the filters, it is the first row. */
    const char *id =
        menu->row < menu->filters ? menu->list->rows[0].id : menu->rows[menu->row].name;
    rk_text title = {0};
    say_row(&title, menu->list, id);
    action_take_in_list(self, action, id, rk_text_get(&title),
                        action == menu->list->row_actions ? LIST_CLOSES : LIST_STAYS);
    rk_text_free(&title);
}

static void act_on_list(screen *self)
{
    const dialog *menu = &self->dialog;
    action_take_in_list(self, menu->buttons[menu->button].action, "", "", LIST_STAYS_WITH_GAME);
}

static void add_actions(dialog *menu, const rk_action *actions, uint32_t count,
                        dialog_action *press)
{
    for (const rk_action *action = actions; action < actions + count; action++)
        if (action_is_known(action))
            dialog_add_button(menu, action->label, press, action);
}

static void show_more(screen *self);
static void on_filtered(screen *self);

/* With the values of the filters that are open. */
static const rk_list *ask_for(screen *self, const char *name, uint32_t limit)
{
    const dialog *menu = &self->dialog;
    rk_value values[MOST_FILTERS];
    int count = menu->list && strcmp(menu->list->name, name) == 0 ? menu->filters : 0;
    for (int i = 0; i < count; i++)
        values[i] = (rk_value){menu->rows[i].name, dialog_value_of(&menu->rows[i])};
    return table_request_list(&self->table,
                              (rk_list_request){.name = name,
                                                .subject = rk_text_get(&menu->subject),
                                                .limit = limit,
                                                .values = values,
                                                .value_count = (uint32_t)count});
}

static void show(screen *self, const char *name, uint32_t limit)
{
    const rk_voice *voice = self->table.voice;
    const rk_list *list = ask_for(self, name, limit);
    if (!list)
        return;
    dialog *menu = &self->dialog;
    rk_text subject = menu->subject, folded = menu->folded;
    menu->subject = menu->folded = (rk_text){0};
    dialog_open(menu, list->title, list->filter_count > 0 ? SEARCHED_WIDTH : WIDTH);
    menu->subject = subject;
    menu->folded = folded;
    menu->host = self->table.host;
    menu->list = list;
    menu->changed = on_filtered;
    add_rows(menu);
    add_header(menu);
    if (list->row_count > 0)
        add_actions(menu, list->row_actions, list->row_action_count, act_on_row);
    else
        rk_text_add(&menu->text, list->empty);
    menu->row_buttons = menu->button_count;
    if (*list->next)
        dialog_add_button(menu, RK_TR(voice, "More"), show_more, NULL);
    add_actions(menu, list->actions, list->action_count, act_on_list);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close, NULL);
}

static void show_again(screen *self, uint32_t limit, int row)
{
    int scroll = self->dialog.scroll;
    show(self, self->dialog.list->name, limit);
    self->dialog.scroll = scroll;
    self->dialog.row = 0; /* so that it steps down past a heading */
    dialog_go_to(&self->dialog, row);
}

static void show_more(screen *self)
{
    show_again(self, self->dialog.list->row_count + PAGE, self->dialog.row_count);
}

/* After typing, the keyboard is on the first row found, so that Enter opens it. */
static void on_filtered(screen *self)
{
    const dialog *menu = &self->dialog;
    bool chose = menu->rows[menu->row].kind == ROW_CHOICE;
    show_again(self, PAGE, chose ? menu->row : menu->filters);
}

void menu_renew_list(screen *self)
{
    show_again(self, (uint32_t)larger((int)self->dialog.list->row_count, PAGE), self->dialog.row);
}

void menu_list(screen *self)
{
    dialog_close(&self->dialog);
    rk_text_add(&self->dialog.subject, rk_text_get(&self->chosen.subject));
    show(self, rk_text_get(&self->chosen.name), PAGE);
}

static bool bring_list_back(screen *self)
{
    dialog_close(&self->dialog);
    if (self->behind_count == 0)
        return false;
    self->dialog = self->behind[--self->behind_count];
    return true;
}

void menu_open(screen *self, dialog_action *opener)
{
    bool waits = self->dialog.list && self->behind_count < MOST_LISTS_BEHIND;
    if (waits) {
        self->behind[self->behind_count++] = self->dialog;
        self->dialog = (dialog){0};
    }
    opener(self);
    if (!self->dialog.title)
        bring_list_back(self);
}

void menu_close(screen *self)
{
    if (bring_list_back(self))
        menu_renew_list(self);
}

void menu_forget_lists(screen *self)
{
    while (self->behind_count > 0)
        dialog_close(&self->behind[--self->behind_count]);
}
