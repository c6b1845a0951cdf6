/* How good a position is, in hundredths of a soldier. */
#ifndef JANGGI_EVALUATE_H
#define JANGGI_EVALUATE_H

#include "position.h"

#include <search/names.h>

enum { CENTIPAWNS_PER_POINT = 50 }; /* so that a soldier counts as a pawn does in chess */

typedef enum evaluation_term {
    TERM_MATERIAL,
    TERM_PLACEMENT,
    TERM_MOBILITY,
    TERM_KING_SAFETY,
    TERM_KING_ATTACK,
    TERM_TEMPO,
    TERM_COUNT
} evaluation_term;

#define evaluate_position SEARCH_NAME(evaluate_position)

/* For the side to move. `terms`, unless NULL, receives each term's share. */
int evaluate_position(const janggi_position *position, int32_t *terms);

#endif
