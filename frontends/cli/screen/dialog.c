/* What a dialog holds, and what keys and clicks do to it. */
#include "dialog.h"

#include "keys.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE = 10, LONGEST_TEXT = 64 << 10 };

void dialog_close(dialog *self)
{
    for (dialog_row *row = self->rows; self->row_count-- > 0; row++) {
        free(row->name);
        free(row->label);
        free(row->note);
        rk_text_free(&row->typed);
    }
    free(self->rows);
    free(self->title);
    rk_text_free(&self->text);
    rk_text_free(&self->header);
    rk_text_free(&self->footnote);
    rk_text_free(&self->note);
    rk_text_free(&self->subject);
    rk_text_free(&self->folded);
    if (self->host) {
        rk_people(self->host)->free_links(self->links);
        self->host->free_form(self->form);
        self->host->free_list(self->list);
    }
    *self = (dialog){0};
}

void dialog_open(dialog *self, const char *title, int width)
{
    dialog_close(self);
    self->title = strdup(title);
    self->failed = !self->title;
    self->width = width;
}

void dialog_add_button(dialog *self, const char *label, dialog_action *press,
                       const rk_action *action)
{
    /* Whatever does not fit gives way to the last, which closes the dialog. */
    self->button_count = smaller(self->button_count + 1, MAX_BUTTONS);
    self->buttons[self->button_count - 1] = (dialog_button){label, press, action};
}

dialog_row *dialog_add_row(dialog *self, row_kind kind, const char *name, const char *label,
                           const char *note)
{
    dialog_row *rows = reallocarray(self->rows, (size_t)self->row_count + 1, sizeof *rows);
    if (!rows) {
        self->failed = true;
        return NULL;
    }
    self->rows = rows;
    dialog_row *row = &rows[self->row_count++];
    *row = (dialog_row){
        .kind = kind, .name = strdup(name), .label = strdup(label), .note = strdup(note)};
    self->failed |= !row->name || !row->label || !row->note;
    return self->failed ? NULL : row;
}

int index_of_value(const rk_field *field)
{
    int index = (int)field->choice_count - 1;
    while (index > 0 && strcmp(field->choices[index].name, field->value) != 0)
        index--;
    return larger(index, 0);
}

void dialog_add_field(dialog *self, const rk_field *field)
{
    row_kind kind = field->type < RK_FIELD_TEXT && field->choice_count > 0 ? ROW_CHOICE : ROW_TEXT;
    dialog_row *row = dialog_add_row(self, kind, field->name, field->title, field->help);
    if (!row)
        return;
    row->field = field;
    row->faint = !field->enabled;
    row->chosen = index_of_value(field);
    rk_text_add(&row->typed, field->value);
}

const char *dialog_value_of(const dialog_row *row)
{
    if (row->kind == ROW_CHOICE)
        return row->field->choices[row->chosen].name;
    return row->kind == ROW_TEXT ? rk_text_get(&row->typed) : row->name;
}

void dialog_set_footnote(dialog *self, const char *text, bool is_trouble)
{
    rk_text_cut(&self->footnote, 0);
    rk_text_add(&self->footnote, text);
    self->footnote_is_trouble = is_trouble;
}

void dialog_go_to(dialog *self, int row)
{
    if (self->row_count == 0)
        return;
    int step = row < self->row ? -1 : 1;
    row = clamped(row, 0, self->row_count - 1);
    while (dialog_passes_by(&self->rows[row]) && row + step >= 0 && row + step < self->row_count)
        row += step;
    while (dialog_passes_by(&self->rows[row]) && row - step >= 0 && row - step < self->row_count)
        row -= step;
    if (row != self->row)
        dialog_set_footnote(self, "", false);
    self->row = row;
}

void dialog_keep_place(dialog *self, const dialog *old)
{
    self->scroll = old->scroll;
    self->button = clamped(old->button, 0, self->button_count - 1);
    for (int i = 0; i < self->row_count && old->row_count > 0 && !self->failed; i++)
        if (strcmp(self->rows[i].name, old->rows[old->row].name) == 0)
            dialog_go_to(self, i);
}

static bool edit(dialog *self, const event *input)
{
    if (self->filters > 0)
        return line_edit(&self->rows[0].typed, input, LONGEST_TEXT);
    if (self->row_count == 0 || self->rows[self->row].kind != ROW_TEXT)
        return false;
    dialog_row *row = &self->rows[self->row];
    bool edited = line_edit_within(&row->typed, &row->after, input, LONGEST_TEXT);
    self->edited |= edited;
    return edited;
}

static void insert(dialog *self, const char *ascii)
{
    while (*ascii)
        edit(self, &(event){.kind = EVENT_CHARACTER, .code = *ascii++});
}

/* In a text of one line, the lines of a paste get commas between them. */
static void paste(dialog *self, const event *input)
{
    const rk_field *field = self->form && self->row_count > 0 ? self->rows[self->row].field : NULL;
    if (input->kind == EVENT_CHARACTER) {
        insert(self, self->line_ended ? ", " : "");
        self->line_ended = false;
        edit(self, input);
    } else if (input->code == KEY_TAB) {
        insert(self, " ");
    } else if (input->code == KEY_ENTER && field && field->type == RK_FIELD_PROSE) {
        insert(self, "\n");
    } else {
        self->line_ended |= input->code == KEY_ENTER;
    }
}

bool dialog_edit(dialog *self, const event *input)
{
    self->line_ended &= input->pasted;
    if (input->pasted)
        paste(self, input);
    return input->pasted || edit(self, input);
}

static int cycled(int index, int step, int count)
{
    return (index + step + count) % count;
}

static dialog_action *go_down(dialog *self, int rows)
{
    if (self->row_count == 0)
        self->scroll += rows;
    dialog_go_to(self, self->row + rows);
    return NULL;
}

static dialog_action *go_to_button(dialog *self, int step)
{
    self->button = cycled(self->button, step, self->button_count);
    return NULL;
}

static dialog_action *press(dialog *self, int button)
{
    self->button = button;
    return self->buttons[button].press;
}

/* Through the choices of a field, or else through the buttons. */
static dialog_action *go_across(dialog *self, int step)
{
    dialog_row *row = self->row_count > 0 ? &self->rows[self->row] : NULL;
    if (!row || row->kind != ROW_CHOICE || dialog_passes_by(row))
        return go_to_button(self, step);
    row->chosen = cycled(row->chosen, step, (int)row->field->choice_count);
    return self->changed;
}

static dialog_action *handle_key(dialog *self, int key)
{
    switch (key) {
    case KEY_UP:
    case KEY_DOWN:
        return go_down(self, key == KEY_UP ? -1 : 1);
    case KEY_PPAGE:
    case KEY_NPAGE:
        return go_down(self, key == KEY_PPAGE ? -PAGE : PAGE);
    case KEY_LEFT:
    case KEY_RIGHT:
        return go_across(self, key == KEY_LEFT ? -1 : 1);
    case KEY_BTAB:
    case KEY_TAB:
        return go_to_button(self, key == KEY_BTAB ? -1 : 1);
    case KEY_ENTER:
        return press(self, self->button);
    case KEY_ESCAPE:
        return press(self, self->button_count - 1);
    default:
        return NULL;
    }
}

static dialog_action *handle_click(dialog *self, target clicked)
{
    switch (clicked.kind) {
    case TARGET_BUTTON:
        return press(self, clicked.value);
    case TARGET_DIALOG_SCROLL:
        return go_down(self, clicked.value * PAGE);
    case TARGET_ROW:
        dialog_go_to(self, clicked.value);
        return self->menu || self->rows[self->row].kind == ROW_FOLD ? press(self, 0) : NULL;
    case TARGET_PREVIOUS_CHOICE:
    case TARGET_NEXT_CHOICE:
        dialog_go_to(self, clicked.value);
        return go_across(self, clicked.kind == TARGET_NEXT_CHOICE ? 1 : -1);
    default:
        return NULL;
    }
}

dialog_action *dialog_handle(dialog *self, const event *input, target clicked)
{
    switch (input->kind) {
    case EVENT_KEY:
        return handle_key(self, input->code);
    case EVENT_CHARACTER:
        return input->code == ' ' ? handle_key(self, KEY_ENTER) : NULL;
    case EVENT_PRESS:
        return handle_click(self, clicked);
    case EVENT_WHEEL:
        return go_down(self, input->code);
    default:
        return NULL;
    }
}
