/* What a dialog holds, and what keys and clicks do to it. */
#include "dialog.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE = 10 };

static void free_row(dialog_row *row)
{
    for (int i = 0; i < row->option_count; i++) {
        free(row->options[i].name);
        free(row->options[i].title);
        free(row->options[i].description);
    }
    free(row->options);
    free(row->name);
    free(row->label);
}

void dialog_close(dialog *self)
{
    for (int i = 0; i < self->row_count; i++)
        free_row(&self->rows[i]);
    free(self->rows);
    rk_text_free(&self->text);
    rk_text_free(&self->footnote);
    *self = (dialog){0};
}

void dialog_open(dialog *self, const char *title, int width)
{
    dialog_close(self);
    self->title = title;
    self->width = width;
}

void dialog_add_button(dialog *self, const char *label, dialog_action *action)
{
    if (self->button_count < MAX_BUTTONS)
        self->buttons[self->button_count++] = (dialog_button){label, action};
}

static char *copy(dialog *self, const char *text)
{
    char *copied = strdup(text);
    self->failed |= !copied;
    return copied;
}

/* Makes room for one more item, or returns NULL. */
static void *grow(dialog *self, void *items, int count, size_t size)
{
    void *grown = self->failed ? NULL : reallocarray(items, (size_t)count + 1, size);
    self->failed = !grown;
    return grown;
}

void dialog_add_row(dialog *self, const char *name, const char *label)
{
    dialog_row *rows = grow(self, self->rows, self->row_count, sizeof *rows);
    if (!rows)
        return;
    self->rows = rows;
    rows[self->row_count++] = (dialog_row){.name = copy(self, name), .label = copy(self, label)};
}

void dialog_add_heading(dialog *self, const char *label)
{
    dialog_add_row(self, "", label);
    if (!self->failed)
        self->rows[self->row_count - 1].disabled = true;
}

void dialog_add_option(dialog *self, const rk_choice *choice, bool chosen)
{
    if (self->failed)
        return;
    dialog_row *row = &self->rows[self->row_count - 1];
    dialog_option *options = grow(self, row->options, row->option_count, sizeof *options);
    if (!options)
        return;
    row->options = options;
    if (chosen)
        row->chosen = row->option_count;
    options[row->option_count++] = (dialog_option){
        copy(self, choice->name), copy(self, choice->title), copy(self, choice->description)};
}

void dialog_set_footnote(dialog *self, const char *text, bool is_trouble)
{
    rk_text_cut(&self->footnote, 0);
    rk_text_add(&self->footnote, text);
    self->footnote_is_trouble = is_trouble;
}

const char *dialog_value(const dialog *self, const char *row_name)
{
    for (int i = 0; i < self->row_count && !self->failed; i++) {
        const dialog_row *row = &self->rows[i];
        if (row->option_count > 0 && strcmp(row->name, row_name) == 0)
            return row->options[row->chosen].name;
    }
    return NULL;
}

static int cycled(int index, int step, int count)
{
    return (index + step + count) % count;
}

static dialog_action *go_down(dialog *self, int rows)
{
    if (self->row_count == 0) {
        self->scroll += rows;
        return NULL;
    }
    int row = clamped(self->row + rows, 0, self->row_count - 1);
    int step = rows < 0 ? -1 : 1;
    while (self->rows[row].disabled && row + step >= 0 && row + step < self->row_count)
        row += step;
    while (self->rows[row].disabled && row != self->row)
        row -= step;
    self->row = row;
    return NULL;
}

static dialog_action *go_to_button(dialog *self, int step)
{
    self->button = cycled(self->button, step, self->button_count);
    return NULL;
}

/* Through the options of a setting, or else through the buttons. */
static dialog_action *go_across(dialog *self, int step)
{
    if (self->row_count == 0 || self->rows[self->row].option_count == 0)
        return go_to_button(self, step);
    dialog_row *row = &self->rows[self->row];
    row->chosen = cycled(row->chosen, step, row->option_count);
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
        return self->buttons[self->button].action;
    case KEY_ESCAPE:
        return self->buttons[self->button_count - 1].action;
    default:
        return NULL;
    }
}

static dialog_action *handle_click(dialog *self, target clicked)
{
    switch (clicked.kind) {
    case TARGET_BUTTON:
        return self->buttons[clicked.value].action;
    case TARGET_ROW:
        self->row = clicked.value;
        return NULL;
    case TARGET_PREVIOUS_OPTION:
    case TARGET_NEXT_OPTION:
        self->row = clicked.value;
        return go_across(self, clicked.kind == TARGET_NEXT_OPTION ? 1 : -1);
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
