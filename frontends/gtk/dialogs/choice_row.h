/* A row that chooses among the values that the host lists for a setting. */
#ifndef GTK_FRONTEND_CHOICE_ROW_H
#define GTK_FRONTEND_CHOICE_ROW_H

#include "window.h"

/* Called when the person has chosen, and never because the row was filled. */
typedef void choice_listener(void *context, AdwComboRow *row);

/* The key must outlast the row. The title has a mnemonic. */
AdwComboRow *choice_row_new(const char *key, const char *title, choice_listener *listener,
                            void *context);

/* Lists what goes with `variant`, or everything for NULL, and selects `chosen` or else the first.
 */
void choice_row_fill(AdwComboRow *row, const game_table *table, const char *variant,
                     const char *chosen);

/* Selects a value that is in force, adding it if the host does not list it. */
void choice_row_insist(AdwComboRow *row, const char *value);

const char *choice_row_key(AdwComboRow *row);

/* These last until the row is filled again. With nothing to choose they are NULL and empty. */
const char *choice_row_value(AdwComboRow *row);
const char *choice_row_description(AdwComboRow *row);

#endif
