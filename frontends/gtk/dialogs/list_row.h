/* How one row of a list looks. */
#ifndef GTK_FRONTEND_LIST_ROW_H
#define GTK_FRONTEND_LIST_ROW_H

#include "dialogs/dialog.h"

AdwActionRow *list_row_new(const rk_list *list, const rk_row *model);
AdwExpanderRow *list_fold_new(const rk_list *list, const rk_fold *model);
GtkWidget *list_row_add_button(AdwActionRow *row, const rk_action *action);

#endif
