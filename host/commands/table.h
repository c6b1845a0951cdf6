/* Columns for a terminal, where Hangul takes two cells. Start with `table rows = {0}`. */
#ifndef HOST_TABLE_H
#define HOST_TABLE_H

#include <rookery/support/text.h>

enum { TABLE_MAX_COLUMNS = 10 };

typedef struct table {
    rk_text cells; /* a tab after each cell, a line end after each row */
    size_t widths[TABLE_MAX_COLUMNS];
    size_t row_count;
    unsigned right_aligned; /* a bit for each column */
} table;

#define TABLE_ROW(self, ...) table_row(self, (const char *const[]){__VA_ARGS__, NULL})

/* The cells end with NULL, and are made harmless. */
void table_row(table *self, const char *const *cells);

/* Adds the table to `text`, and frees it. */
void table_finish(table *self, rk_text *text);

#endif
