/* The rows that describe a game: a new one, or the defaults. */
#ifndef GTK_FRONTEND_OPTION_ROWS_H
#define GTK_FRONTEND_OPTION_ROWS_H

#include "common/menus.h"
#include "dialogs/choice_row.h"
#include "dialogs/dialog.h"

typedef struct option_rows {
    dialog *within;
    AdwComboRow *rows[OPTION_COUNT];
    GtkLabel *description; /* of the personality */
    choice_listener *listener;
} option_rows;

/* The listener, which may be NULL, is given the dialog, once the other rows have followed. */
void option_rows_add(option_rows *self, dialog *within, const char *heading,
                     const char *const values[OPTION_COUNT], choice_listener *listener);

void option_rows_read(const option_rows *self, const char *values[OPTION_COUNT]);

#endif
