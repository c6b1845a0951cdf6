/* Pieces as one character, or as pictures made of block characters. White is hollow or upper
 * case, and Black solid or lower case, so that the sides differ in more than colour. */
#ifndef ROOKERY_SCREEN_PIECES_H
#define ROOKERY_SCREEN_PIECES_H

#include "canvas.h"

#include <rookery/rules.h>
#include <rookery/support/squares.h>

/* One cell wide. */
rk_short_text piece_symbol(const canvas *on, const rk_piece_kind *kind, rk_side side);

ink piece_ink(const canvas *on, rk_side side, colour back);

/* Fills a square with a picture if there is one of its size, or else centres the symbol. A
 * picture leaves the first and last column free. */
void piece_draw(const canvas *on, area square, const rk_piece_kind *kind, rk_side side,
                colour back);

#endif
