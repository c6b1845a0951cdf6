/* A box over the board: a text that scrolls, rows to choose from, and then buttons. Running out of
 * memory while one is filled is remembered in `failed`, and then it must only be closed. */
#ifndef ROOKERY_SCREEN_DIALOG_H
#define ROOKERY_SCREEN_DIALOG_H

#include "canvas.h"
#include "terminal.h"

#include <rookery/people.h>
#include <rookery/support/text.h>

typedef struct screen screen;
typedef void dialog_action(screen *owner);

typedef enum row_kind {
    ROW_ITEM,    /* tabs part its label into cells, which line up with those of the other items */
    ROW_HEADING, /* the keyboard passes it by, as it does a field that is not enabled */
    ROW_FOLD,    /* an item that heads others, and folds them when it is pressed or clicked */
    ROW_CHOICE,
    ROW_TEXT
} row_kind;

typedef struct dialog_row {
    row_kind kind;
    char *name, *label;
    char *note; /* shown below the rows while the keyboard is on this one */
    bool faint;
    const rk_field *field; /* of a choice or a text */
    int chosen;
    rk_text typed;
    size_t after; /* the bytes of it that are behind the caret */
} dialog_row;

typedef struct dialog_button {
    const char *label;
    dialog_action *press;
    const rk_action *action; /* of the dialog's list, or NULL */
} dialog_button;

enum { MAX_BUTTONS = 16, MAX_CELLS = 16 };

typedef struct dialog {
    char *title; /* NULL while it is closed */
    int width;   /* of its contents, if the window allows */
    rk_text text;
    rk_text header;         /* cells that stay above the rows */
    bool right[MAX_CELLS];  /* which cells are aligned to the right */
    bool detail[MAX_CELLS]; /* and which may be left out, to be shown below for one row */
    int wide;               /* the cell that takes up the spare room; 0 for none */
    dialog_row *rows;
    int row_count;
    int filters;      /* so many rows stay above the others; typing goes to the first */
    rk_text footnote; /* shown in place of a row's note, until the keyboard leaves the row */
    bool footnote_is_trouble;
    rk_text note;                       /* below all that */
    dialog_button buttons[MAX_BUTTONS]; /* Escape presses the last */
    int button_count;
    int row_buttons;        /* so many of the first act on one row of the list */
    dialog_action *changed; /* another choice was made, or a filter typed in; or NULL */
    dialog_action *menu;    /* opens it afresh, if a click on a row also presses the first button */
    bool failed;

    /* What it shows, which it owns; or NULL. */
    rk_host *host;
    const rk_form *form;
    const rk_list *list;
    rk_text subject; /* of that list, or empty */
    rk_text folded;  /* a '+' or a '-' for each of its folds */
    const rk_links *links;
    uint32_t link; /* the one in sight */

    int row, button; /* where the keyboard is */
    bool edited;     /* the text there has been typed in */
    bool line_ended; /* in a paste, and the field cannot hold that */
    int scroll;      /* the first line or row shown; drawing keeps it in bounds */
} dialog;

/* Replaces what was open. */
void dialog_open(dialog *self, const char *title, int width);
void dialog_close(dialog *self);

/* The label must outlast the dialog. */
void dialog_add_button(dialog *self, const char *label, dialog_action *press,
                       const rk_action *action);

/* The row lasts until the next is added. It is NULL once the dialog has failed. */
dialog_row *dialog_add_row(dialog *self, row_kind kind, const char *name, const char *label,
                           const char *note);

/* A row for a form's field or a list's filter, which must outlast the dialog. */
void dialog_add_field(dialog *self, const rk_field *field);

/* Of the field's value among its choices. */
int index_of_value(const rk_field *field);

/* What a row stands for now. */
const char *dialog_value_of(const dialog_row *row);

static inline bool dialog_passes_by(const dialog_row *row)
{
    return row->kind == ROW_HEADING || (row->field && !row->field->enabled);
}

/* Such a form, as a comment's is, shows each text over several lines. */
static inline bool wraps_texts(const rk_form *form)
{
    bool wraps = form && form->field_count > 0;
    for (uint32_t i = 0; wraps && i < form->field_count; i++)
        wraps = form->fields[i].type == RK_FIELD_PROSE ||
                (form->fields[i].type == RK_FIELD_TEXT && form->field_count == 1);
    return wraps;
}

/* Puts the keyboard on the nearest row that can have it. */
void dialog_go_to(dialog *self, int row);

/* Goes to where the keyboard was in `old`, which this dialog replaces. */
void dialog_keep_place(dialog *self, const dialog *old);

void dialog_set_footnote(dialog *self, const char *text, bool is_trouble);

/* Is false unless the event is typing in a text, or part of a paste, which presses nothing. */
bool dialog_edit(dialog *self, const event *input);

/* Returns what the event asks its owner to do, or NULL. `clicked` is what lies under a press. */
dialog_action *dialog_handle(dialog *self, const event *input, target clicked);

/* Returns the cell where typing goes on, or no cell. */
area dialog_draw(dialog *self, canvas *on, area window);

#endif
