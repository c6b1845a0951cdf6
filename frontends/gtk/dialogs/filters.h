/* The fields that narrow a list: a box to search in, and the others in a row below it. */
#ifndef GTK_FRONTEND_FILTERS_H
#define GTK_FRONTEND_FILTERS_H

#include "dialogs/dialog.h"

/* `changed` is called with `context` at each change, and `entered` at Enter in the box. Letters
 * that are typed anywhere in `frame` go there. */
GtkWidget *filters_new(const rk_list *page, GtkWindow *frame, GCallback changed, GCallback entered,
                       void *context);

/* Of rk_value, whose texts last until the next change. */
GArray *filters_values(GtkWidget *filters);

#endif
