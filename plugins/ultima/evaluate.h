/* What an Ultima position is worth, looking at no move. */
#ifndef ULTIMA_EVALUATE_H
#define ULTIMA_EVALUATE_H

#include "position.h"

#include <search/names.h>

typedef enum ultima_term {
    TERM_MATERIAL,
    TERM_PLACEMENT,
    TERM_MOBILITY,
    TERM_FROZEN,
    TERM_KING_SAFETY,
    TERM_KING_ATTACK,
    TERM_THREATS,
    TERM_TEMPO,
    TERM_COUNT
} ultima_term;

/* What a thread remembers from one evaluation to the next. It starts zeroed. */
typedef struct evaluation_cache {
    char nothing;
} evaluation_cache;

#define evaluate_terms SEARCH_NAME(evaluate_terms)

/* In centipawns, for the side to move. */
void evaluate_terms(const ultima_position *position, evaluation_cache *cache,
                    int32_t terms[TERM_COUNT]);

#endif
