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
} dialog;

static inline const rk_voice *dialog_voice(const dialog *self)
{
    return self->owner->table.voice;
}

/* Gives `size` zeroed bytes that start with a dialog and last as long as its frame. A height of
 * -1 fits the body. */
void *dialog_create(window *owner, size_t size, const char *title, int width, int height);

/* Puts two buttons in place of the close button. The second is the default, and is returned. */
GtkWidget *dialog_add_buttons(dialog *self, const char *refuse, const char *accept,
                              GCallback on_accept);

/* Adds an empty list of rows to the body, under a heading unless that is NULL. */
GtkListBox *dialog_add_list(dialog *self, const char *heading);

/* Adds small print to the body. */
GtkLabel *dialog_add_note(dialog *self, const char *text);

/* Adds what stands in for a list that has no rows. */
GtkWidget *dialog_add_vacancy(dialog *self, const char *icon, const char *text);

GtkWidget *dialog_row_new(const char *title, const char *subtitle);

/* NULL hides it again. */
void dialog_show_trouble(dialog *self, const char *text);

/* Follows a call of the table: updates the window, and moves any refusal into the dialog. */
bool dialog_follow(dialog *self, bool done);

/* The same, and closes the dialog if it was done. */
void dialog_conclude(dialog *self, bool done);

/* Follows a call of the table that was made with no dialog open. */
void dialog_report(window *owner, bool done);

#endif
