#ifndef ROOKERY_SCREEN_DRAW_ROWS_H
#define ROOKERY_SCREEN_DRAW_ROWS_H

#include "dialog.h"

typedef struct columns {
    int widths[MAX_CELLS]; /* 0 where no row has anything */
    bool cut[MAX_CELLS];   /* a detail that is not shown whole */
    int labels;            /* the widest of the fields' */
    int total;             /* with the gaps between them */
} columns;

/* The widest give way until all fit the room, and long details go before the rest suffer. */
columns columns_plan(const dialog *self, const canvas *on, int room);

void draw_cells(const dialog *self, const canvas *on, area line, const columns *plan, ink pen,
                const char *label);

/* Those of a row's cells that the plan cuts. */
void say_cut_cells(rk_text *text, const columns *plan, const char *label);

/* Returns the cell where typing in it would go on, or no cell. */
area draw_row(const dialog *self, canvas *on, area line, const columns *plan, int index);

#endif
