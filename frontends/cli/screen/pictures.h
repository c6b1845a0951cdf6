/* The pieces drawn dot by dot, for squares of several sizes. */
#ifndef ROOKERY_SCREEN_PICTURES_H
#define ROOKERY_SCREEN_PICTURES_H

#include <rookery/rules.h>

typedef struct picture_sheet picture_sheet;

/* In cells. Pictures of this height reach the top of the square, and leave its last dots free. */
enum { LOWEST_PICTURE = 3 };

/* The pictures for a square of so many cells, or NULL. */
const picture_sheet *picture_sheet_for(int width, int height);

/* A square has two dots by two for each of its cells. */
bool picture_has_dot(const picture_sheet *sheet, rk_set_piece piece, rk_side side, int x, int y);

#endif
