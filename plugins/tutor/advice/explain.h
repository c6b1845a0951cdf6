/* Sentences on what a line forces. The side spoken of is the one that moves at `ply`. */
#ifndef TUTOR_EXPLAIN_H
#define TUTOR_EXPLAIN_H

#include "speech.h"

enum { MOST_PLIES_SHOWN = 7 }; /* of an example */

void explain_win(speech *out, const line *played, size_t ply);

/* How the material is won: by which motif, or else by which moves. */
void explain_booty(speech *out, const line *played, size_t ply, booty won);

/* The plies of that line up to its last change in material. */
size_t explain_length(const line *played, size_t first, booty won);

void explain_draw(speech *out, const line *played);

/* For a line whose only move loses the game on the spot. */
void explain_own_defeat(speech *out, const line *played);

#endif
