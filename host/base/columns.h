/* Columns for a terminal, where Hangul takes two cells. Start with `columns rows = {0}`. */
#ifndef HOST_BASE_COLUMNS_H
#define HOST_BASE_COLUMNS_H

#include <rookery/support/text.h>

enum { MAX_COLUMNS = 10 };

typedef struct columns {
    rk_text cells; /* a tab after each cell, a line end after each row */
    size_t widths[MAX_COLUMNS];
    size_t row_count;
    unsigned right_aligned; /* a bit for each column */
} columns;

#define COLUMNS_ROW(self, ...) columns_row(self, (const char *const[]){__VA_ARGS__, NULL})

/* The cells end with NULL, and are made harmless. */
void columns_row(columns *self, const char *const *cells);

/* Adds the table to `text`, and frees it. */
void columns_finish(columns *self, rk_text *text);

/* How many of a terminal's cells a text takes, as far as its first tab. */
size_t columns_width(const char *text);

#endif
