/* Things to click, each with the name of its key, which flow from row to row. */
#ifndef ROOKERY_SCREEN_CHIPS_H
#define ROOKERY_SCREEN_CHIPS_H

#include "canvas.h"

#include <common/board.h>
#include <rookery/support/squares.h>

typedef struct chip {
    rk_short_text key;
    const char *label;
    bool main, faint;
    target_kind kind;
    int value;
} chip;

/* Start with `on` and `place`. A place of no height only counts the rows. */
typedef struct chip_flow {
    canvas *on;
    area place;
    int rows, used;
} chip_flow;

void chip_add(chip_flow *flow, chip next);

chip chip_of_action(const rk_view *view, const rk_action *action);
chip chip_of_button(const board_controller *board, uint32_t index);

/* While its cursor shows and there is something to do with it. Else Enter is the card's. */
bool enter_is_for_board(const board_controller *board);

/* The name of the card's button that a character presses, or NULL. */
const char *chip_for_character(const rk_view *view, int character);

#endif
