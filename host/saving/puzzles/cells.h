/* One line of CSV as its cells. A quote that is left open ends with its line, so that it spoils no
 * other. Any thread. */
#ifndef HOST_SAVING_PUZZLES_CELLS_H
#define HOST_SAVING_PUZZLES_CELLS_H

#include <rookery/base.h>

enum { MAX_CELLS = 32 };

typedef struct cells {
    const char *texts[MAX_CELLS]; /* without quotes, or the spaces around them */
    uint32_t count;               /* as far as the last that is not empty */
} cells;

/* Cuts the line up in place, at commas, semicolons or tabs: whichever it has most of. */
cells cells_split(char *line);

/* The empty text for a cell that is not there. */
const char *cells_at(const cells *self, uint32_t index);

#endif
