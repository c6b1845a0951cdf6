/* What a chess position is worth, looking at no move. */
#ifndef CHESS_EVALUATE_H
#define CHESS_EVALUATE_H

#include "position.h"

#include <search/names.h>

typedef enum chess_term {
    TERM_MATERIAL,
    TERM_PLACEMENT,
    TERM_MOBILITY,
    TERM_PAWNS,
    TERM_PASSED_PAWNS,
    TERM_KING_SAFETY,
    TERM_KING_ATTACK,
    TERM_THREATS,
    TERM_PIECES,
    TERM_TEMPO,
    TERM_COUNT
} chess_term;

/* What a thread remembers from one evaluation to the next. It starts zeroed. */
typedef struct evaluation_cache {
    char nothing;
} evaluation_cache;

#define evaluate_terms SEARCH_NAME(evaluate_terms)

/* In centipawns, for the side to move. */
void evaluate_terms(const chess_position *position, evaluation_cache *cache,
                    int32_t terms[TERM_COUNT]);

#endif
