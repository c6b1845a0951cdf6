/* The rows in an image, found page by page, so that a lost page hides no row of another. */
#ifndef SQLITE_STORE_CELLS_H
#define SQLITE_STORE_CELLS_H

#include "image.h"
#include "statements.h"

enum { MOST_CELL_VALUES = 20 };

/* A row of a table or an entry of an index. A table's rowid is its last value. */
typedef struct cell {
    /* "T" for a table or "X" for an index, then for each column "t"ext, "n"umber or "-" for NULL.
     * That is all that tells whose it is. */
    char shape[MOST_CELL_VALUES + 1];
    argument values[MOST_CELL_VALUES];
    size_t count;
} cell;

/* Returns whether to go on. */
typedef bool cell_visitor(void *context, const cell *found);

/* Passes over the cells that are not whole. Is false if it was stopped, or is out of memory. */
bool cells_visit(const image *pages, cell_visitor *visit, void *context);

#endif
