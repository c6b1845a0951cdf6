/* The rows of a form. */
#ifndef GTK_FRONTEND_FIELD_H
#define GTK_FRONTEND_FIELD_H

#include "dialogs/dialog.h"

typedef struct field field;

/* Called when the person has chosen, switched, or pressed Enter in a text. */
typedef void field_listener(void *context, field *source);

struct field {
    const rk_field *model;
    field_listener *listener;
    void *context;
    GtkWidget *row;     /* of several answers, the first */
    const char *chosen; /* see field_value() */
};

/* Adds the rows of a field whose first three members are set. `title` has a mnemonic. */
void field_add(field *self, AdwPreferencesGroup *group, const char *title);

/* What the rows hold now. It lasts until they change. */
const char *field_value(const field *self);

/* What stands in small print below the title: the description of the value, or else the help. */
const char *field_subtitle(const rk_field *model);

bool field_is_text(const rk_field *model);

/* The titles of the choices, and the place of the value among them. */
GtkStringList *field_choice_titles(const rk_field *model);
guint field_choice_index(const rk_field *model);

#endif
