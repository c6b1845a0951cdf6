/* How a game's board and pieces look, in words and with the pictures that are there. */
#ifndef HOST_VIEW_LOOK_H
#define HOST_VIEW_LOOK_H

#include "base/app.h"

/* Start with `looks known = {0}`. Each is made once for a game and a language. */
typedef struct looks {
    struct known_look *first;
    struct known_picture *pictures;
    arena memory;
} looks;

/* It lasts as long as the host. NULL when out of memory. */
const rk_view_look *look_of(app *owner, const rk_rules *rules, const rk_voice *voice);

/* As rk_host's `picture`. */
const char *look_picture(app *owner, const char *name);

void looks_free(looks *self);

/* "pawn", "upturned_rook" */
const char *set_piece_name(const rk_piece_kind *piece);

#endif
