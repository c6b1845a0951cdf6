/* Which of the bundled pictures a board draws for a piece. */
#ifndef HOST_VIEW_PICTURES_H
#define HOST_VIEW_PICTURES_H

#include "base/arena.h"

#include <rookery/rules.h>

/* Start with `pictures known = {0}`. The folder is read once, at the first question. */
typedef struct pictures {
    bool listed;
    struct picture *first;
    arena memory;
} pictures;

/* "knight" for pieces/white-knight.svg: the piece's own name if it has a picture, or else that of
 * its set piece. */
const char *picture_of(pictures *self, const rk_piece_kind *piece);

void pictures_free(pictures *self);

/* "pawn", "upturned_rook" */
const char *set_piece_name(const rk_piece_kind *piece);

#endif
