/* Pieces as one character, or as pictures made of block characters. White is hollow or upper
 * case, and Black solid or lower case, so that the sides differ in more than colour. A game may
 * bring glyphs and colours of its own. */
#ifndef ROOKERY_SCREEN_PIECES_H
#define ROOKERY_SCREEN_PIECES_H

#include "dots.h"
#include "draw.h"

#include <rookery/rules.h>
#include <rookery/support/squares.h>

enum { WIDEST_SYMBOL = 2 };

/* The style's glyph, a chess figure or a letter: at most `room` cells wide, and at least one. */
rk_short_text piece_symbol(const canvas *on, const scene *shown, int32_t kind, rk_side side,
                           int room);

/* A ground on which the symbols of both sides can be read. */
colour piece_ground(const canvas *on);

ink piece_ink(const canvas *on, rk_side side, colour back);

bool square_takes_pictures(const canvas *on, area square);

/* Is false if the piece has no picture. On the `topmost` rank it keeps clear of the board's edge,
 * beyond which the terminal may have the piece's own colour. */
bool piece_paint(dots *square, const scene *shown, int32_t kind, rk_side side, bool topmost);

/* Centres its symbol. */
void piece_write(const canvas *on, area square, const scene *shown, int32_t kind, rk_side side,
                 colour back);

#endif
