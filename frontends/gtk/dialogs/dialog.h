/* The frame and the small parts that every dialog is made of. A dialog keeps nothing of the
 * table's view, so the game may change under it. All text is plain, never markup. */
#ifndef GTK_FRONTEND_DIALOG_H
#define GTK_FRONTEND_DIALOG_H

#include "window.h"

#include <rookery/support/text.h>

enum { DIALOG_SPACING = 12, DIALOG_MARGIN = 18 };

/* The first member of each dialog's own state. */
typedef struct dialog {
    window *owner;
    GtkWindow *frame;
    AdwHeaderBar *bar;
    GtkWidget *column; /* the bar, the trouble, the scroller and any footer */
    GtkLabel *trouble;
    GtkScrolledWindow *scroller;
    GtkBox *body;
    const char *subject;                    /* as in its origin; the frame owns it */
    void (*come_back)(struct dialog *self); /* called after a dialog that it opened, or NULL */
} dialog;

/* Where a form, a list or links are opened from. */
typedef struct dialog_origin {
    window *owner;
    dialog *list;        /* or NULL for the window */
    const char *subject; /* the id of that list's row, or NULL */
} dialog_origin;

/* Gives `size` zeroed bytes that start with a dialog and last as long as its frame. A height of
 * -1 fits the body. */
void *dialog_create(window *owner, size_t size, const char *title, int width, int height);

/* Keeps the origin's subject, and stands the dialog on its list. */
void dialog_set_origin(dialog *self, dialog_origin origin);

/* Shows there why a dialog could not be opened. */
void dialog_refuse(dialog_origin origin);

/* Puts two buttons, with mnemonics, in place of a bar's close button. Returns the second. */
GtkWidget *dialog_add_buttons(AdwHeaderBar *bar, const char *refuse, const char *accept,
                              GCallback on_accept, void *context);

/* Empties the body. */
void dialog_clear(dialog *self);

/* Gives the keyboard to a row that has just been added, and brings it into sight. */
void dialog_focus(dialog *self, GtkWidget *row);

/* Adds a box for rows to the body. The heading may be empty. */
AdwPreferencesGroup *dialog_add_group(dialog *self, const char *heading);

/* Adds small print to the body. */
GtkLabel *dialog_add_note(dialog *self, const char *text);

GtkWidget *dialog_row_new(const char *title, const char *subtitle);

/* Follows a call of the table: updates the window, and moves any refusal into the dialog. */
bool dialog_follow(dialog *self, bool done);

/* Follows a call of the table that was made with no dialog open. */
void dialog_report(window *owner, bool done);

#endif
