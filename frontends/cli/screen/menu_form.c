/* Shows any form of the host. */
#include "actions.h"
#include "menus.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 46, TEXT_WIDTH = 66, TITLE_WIDTH = 20, AROUND_CHOICE = 4 };

/* Its answers are rows. Beside other fields they are folded, since Up and Down go to those. */
static bool is_question(const rk_form *form)
{
    return form->field_count == 1 && form->fields[0].type == RK_FIELD_ANSWER &&
           form->fields[0].choice_count > 0 && *form->submit;
}

static void add_answers(dialog *menu, const rk_field *field)
{
    for (const rk_choice *each = field->choices; each < field->choices + field->choice_count;
         each++)
        dialog_add_row(menu, ROW_ITEM, each->name, each->title, each->description);
    menu->row = index_of_value(field);
}

static void add_field(screen *self, const rk_field *field)
{
    dialog_add_field(&self->dialog, field);
    for (uint32_t i = 0; i < field->choice_count; i++) {
        int width = canvas_measure(&self->canvas, field->choices[i].title) + AROUND_CHOICE;
        self->dialog.width = larger(self->dialog.width, width + TITLE_WIDTH);
    }
    if (!self->canvas.unicode && strcmp(field->name, "ui.language") == 0)
        rk_text_add(&self->dialog.note,
                    "This terminal is not set to UTF-8, so it shows only English.\n");
}

static rk_value value_of(const dialog *menu, uint32_t field)
{
    const dialog_row *row = &menu->rows[is_question(menu->form) ? menu->row : (int)field];
    return (rk_value){menu->form->fields[field].name, dialog_value_of(row)};
}

/* One for each field, to be freed. NULL fails the dialog. */
static rk_value *values_of(dialog *menu)
{
    rk_value *values = calloc(menu->form->field_count + 1, sizeof *values);
    menu->failed |= !values;
    for (uint32_t i = 0; values && i < menu->form->field_count; i++)
        values[i] = value_of(menu, i);
    return values;
}

static void submit(screen *self)
{
    rk_value *values = values_of(&self->dialog);
    if (values && action_send(self, values, self->dialog.form->field_count))
        menu_close(self);
    free(values);
}

static void on_changed(screen *self);

static void show(screen *self, const char *name, const rk_value *values, uint32_t count)
{
    const rk_form *form =
        table_form(&self->table, name, rk_text_get(&self->chosen.subject), values, count);
    if (!form)
        return;
    dialog *menu = &self->dialog;
    dialog_open(menu, form->title, wraps_texts(form) ? TEXT_WIDTH : WIDTH);
    menu->host = self->table.host;
    menu->form = form;
    menu->changed = on_changed;
    if (is_question(form))
        add_answers(menu, form->fields);
    for (uint32_t i = 0; i < form->field_count && !is_question(form); i++)
        add_field(self, &form->fields[i]);
    rk_text_add(&menu->note, form->note);
    if (*form->submit)
        dialog_add_button(menu, form->submit, submit, NULL);
    dialog_add_button(menu, form->dismiss, menu_close, NULL);
    dialog_go_to(menu, menu->row);
}

/* Fields depend on one another, and all their words on the language. */
static void renew(screen *self, const rk_value *values, uint32_t count)
{
    dialog old = self->dialog;
    self->dialog = (dialog){0};
    show(self, old.form->name, values, count);
    dialog_keep_place(&self->dialog, &old);
    dialog_close(&old);
}

static bool send_change(screen *self)
{
    rk_value value = value_of(&self->dialog, (uint32_t)self->dialog.row);
    return action_send(self, &value, 1);
}

static void on_changed(screen *self)
{
    if (!*self->dialog.form->submit) {
        send_change(self);
        renew(self, NULL, 0);
        return;
    }
    rk_value *values = values_of(&self->dialog);
    if (values)
        renew(self, values, self->dialog.form->field_count);
    free(values);
}

bool menu_send_text(screen *self)
{
    if (!send_change(self))
        return false;
    renew(self, NULL, 0);
    return true;
}

void menu_form(screen *self)
{
    show(self, rk_text_get(&self->chosen.name), NULL, 0);
}
