/* Positions of any game in SVG. Several can share one drawing of the board and the pieces. */
#ifndef HOST_EXPORT_DIAGRAM_H
#define HOST_EXPORT_DIAGRAM_H

#include "base/app.h"

typedef struct artist {
    rk_text *svg;
    app *owner;
    const rk_rules *rules;
    const rk_view_look *look;
    rk_side bottom;
    bool drawn[2][RK_MAX_PIECE_KINDS]; /* starts false */
} artist;

/* Opens an <svg> that fits the board, with those attributes. The caller closes it. */
void diagram_begin(artist *self, const char *attributes);

/* The empty board, which lies below every position. */
void diagram_add_board(artist *self);

/* `last` is the move that led to it, or NULL. */
void diagram_add_position(artist *self, const rk_position *position, const rk_move_info *last);
void diagram_add_shapes(artist *self, const rk_shape *shapes, uint32_t count);

/* The pictures of the pieces that have been drawn. They are held whole, not linked to. */
void diagram_add_pictures(artist *self);

#endif
