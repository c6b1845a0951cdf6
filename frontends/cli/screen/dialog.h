/* A box over the board: a text that scrolls, or rows to choose from, and then buttons. Running out
 * of memory while one is filled is remembered in `failed`, and then it must only be closed. */
#ifndef ROOKERY_SCREEN_DIALOG_H
#define ROOKERY_SCREEN_DIALOG_H

#include "canvas.h"
#include "terminal.h"

#include <rookery/frontend.h>
#include <rookery/support/text.h>

typedef struct screen screen;
typedef void dialog_action(screen *owner);

typedef struct dialog_option {
    char *name, *title, *description;
} dialog_option;

/* With options it is a setting, and without them an item of a list. */
typedef struct dialog_row {
    char *name, *label;
    dialog_option *options;
    int option_count, chosen;
    bool disabled;
} dialog_row;

typedef struct dialog_button {
    const char *label;
    dialog_action *action;
} dialog_button;

enum { MAX_BUTTONS = 5 };

typedef struct dialog {
    const char *title; /* NULL while it is closed */
    int width;         /* of its contents, if the window allows */
    rk_text text;
    rk_text footnote; /* shown in place of the chosen option's description */
    bool footnote_is_trouble;
    dialog_row *rows;
    int row_count;
    dialog_button buttons[MAX_BUTTONS]; /* Escape presses the last */
    int button_count;
    dialog_action *changed; /* another option was chosen; or NULL */
    bool failed;

    int row, button; /* where the keyboard is */
    int scroll;      /* the first line or row shown; drawing keeps it in bounds */
} dialog;

/* Replaces what was open. The title, and the labels of buttons, must outlast the dialog. */
void dialog_open(dialog *self, const char *title, int width);
void dialog_close(dialog *self);

void dialog_add_button(dialog *self, const char *label, dialog_action *action);
void dialog_add_row(dialog *self, const char *name, const char *label);

/* A row that cannot be chosen. */
void dialog_add_heading(dialog *self, const char *label);

/* Adds to the last row. */
void dialog_add_option(dialog *self, const rk_choice *choice, bool chosen);

void dialog_set_footnote(dialog *self, const char *text, bool is_trouble);

/* The name of the option chosen in the row of that name, or NULL. */
const char *dialog_value(const dialog *self, const char *row_name);

/* Returns what the event asks its owner to do, or NULL. `clicked` is what lies under a press. */
dialog_action *dialog_handle(dialog *self, const event *input, target clicked);

void dialog_draw(dialog *self, canvas *on, area window);

#endif
