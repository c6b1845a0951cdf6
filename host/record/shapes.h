/* Arrows and circles, which a comment holds as [%cal Ge2e4,Rd1h5] and [%csl Yd4]. */
#ifndef HOST_RECORD_SHAPES_H
#define HOST_RECORD_SHAPES_H

#include <rookery/support/grid.h>
#include <rookery/support/text.h>
#include <rookery/view.h>

enum { MOST_SHAPES = 256 };

typedef struct shapes {
    rk_shape of[MOST_SHAPES];
    uint32_t count;
} shapes;

/* Steps past "Ge2e4" or "Rd4". */
bool shape_read(rk_grid grid, const char **text, rk_shape *shape);

/* Passes over what cannot be read. */
void shapes_read(shapes *self, rk_grid grid, const char *comment);

/* Rubs the shape out if it is there, and otherwise draws it, over any between the same squares. Is
 * false if there is no room. */
bool shapes_toggle(shapes *self, rk_shape shape);

/* Puts these in place of a comment's. */
void shapes_write(rk_text *comment, const shapes *self, rk_grid grid);

#endif
