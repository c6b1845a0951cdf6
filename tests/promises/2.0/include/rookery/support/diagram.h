#ifndef ROOKERY_SUPPORT_DIAGRAM_H
#define ROOKERY_SUPPORT_DIAGRAM_H

#include <rookery/support/text.h>
#include <rookery/view.h>

RK_BEGIN_C

/* Adds the board as lines of FEN letters, with `bottom`'s side of it at the bottom. */
void rk_diagram(rk_text *text, const rk_view *view, rk_side bottom);

/* A board of points laid out in character cells, so many from one point to the next. */
typedef struct rk_lattice {
    const rk_view *view;
    rk_side bottom;
    int step_x, step_y;
} rk_lattice;

/* What its lines leave in a cell, counted from the top left point: one of + - | / \ or a space. */
char rk_lattice_stroke(const rk_lattice *lattice, int x, int y);

RK_END_C

#endif
