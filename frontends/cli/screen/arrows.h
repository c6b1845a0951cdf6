/* A view's arrows, square by square. */
#ifndef ROOKERY_SCREEN_ARROWS_H
#define ROOKERY_SCREEN_ARROWS_H

#include <common/board.h>

typedef struct arrow_part {
    const char *sign; /* its direction on the screen; NULL if no arrow is on the square */
    rk_tone tone;
    bool end; /* an arrow starts or stops here */
} arrow_part;

arrow_part arrow_part_on(const board_controller *board, rk_square square);

#endif
