/* What the parts of the full screen that act on input share. */
#ifndef ROOKERY_SCREEN_STATE_H
#define ROOKERY_SCREEN_STATE_H

#include "dialog.h"
#include "draw.h"

#include <common/table.h>

enum { TYPED_SIZE = 64 };

struct screen {
    game_table table;
    dialog dialog;
    int64_t games_cursor; /* of the last game in the list of saved games */
    card_scroll scroll;
    char typed[TYPED_SIZE];
    bool done;

    /* As last drawn, which is what a click refers to. */
    canvas canvas;
    layout layout;
    bool fits;
};

void screen_handle(screen *self, const event *input);

/* A press, drag or release that is meant for the board. */
void screen_point(screen *self, const event *input);

#endif
