#ifndef ROOKERY_SUPPORT_DIAGRAM_H
#define ROOKERY_SUPPORT_DIAGRAM_H

#include <rookery/support/text.h>
#include <rookery/view.h>

RK_BEGIN_C

/* Adds the board as lines of FEN letters, with `bottom`'s side of it at the bottom. */
void rk_diagram(rk_text *text, const rk_view *view, rk_side bottom);

RK_END_C

#endif
