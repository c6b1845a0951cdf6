/* A dialog that chooses one row of a list, which is read a page at a time as it is scrolled. */
#ifndef GTK_FRONTEND_PAGED_LIST_H
#define GTK_FRONTEND_PAGED_LIST_H

#include "dialogs/dialog.h"

enum { PAGE_ROWS = 50 };

typedef struct paged_list paged_list;

/* Adds the next PAGE_ROWS rows with paged_list_add(), or fewer at the end. */
typedef bool page_reader(paged_list *list, rk_problem *problem);

/* Acts on the chosen row, and returns as a call of the table does. */
typedef bool row_opener(paged_list *list, GtkListBoxRow *row);

/* The first member of such a dialog's state. */
struct paged_list {
    dialog base;
    GtkListBox *rows;
    uint32_t read_count;
    bool ended;
    page_reader *read;
    row_opener *open;
};

void *paged_list_create(window *owner, size_t size, const char *title, page_reader *read,
                        row_opener *open);

/* Reads the first page and shows the dialog. */
void paged_list_present(paged_list *self);

void paged_list_add(paged_list *self, GtkWidget *row);

/* Moves the selection to a neighbour. */
void paged_list_remove(paged_list *self, GtkListBoxRow *row);

/* Makes a button work only while a row is selected. */
void paged_list_govern(paged_list *self, GtkWidget *button);

#endif
