/* What an Ultima position is worth, looking at no move. */
#ifndef ULTIMA_EVALUATE_H
#define ULTIMA_EVALUATE_H

#include "position.h"

#include <search/names.h>
#include <tune/phased.h>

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

/* Rows run by kind unless they say otherwise, and ranks count from a side's own edge. */
/* clang-format off */
#define EVALUATION_PARAMETERS(ONE, ROW, GRID)                                                     \
    ROW(material, KIND_COUNT)                                                                     \
    ONE(leaper_pair)                                                                              \
    ONE(chameleon_against_leaper)         /* for each pair of them */                             \
    GRID(rank, KIND_COUNT, RK_BOARD_SIDE)                                                         \
    GRID(file, KIND_COUNT, RK_BOARD_SIDE / 2) /* from the nearer edge */                          \
    ONE(pincers_abreast)                                                                          \
    ONE(pincers_in_file)                                                                          \
    ONE(pincers_aslant)                                                                           \
    ROW(mobility, KIND_COUNT)             /* for each square more than is usual */                \
    ROW(hemmed_in, KIND_COUNT)                                                                    \
    ROW(frozen, KIND_COUNT)                                                                       \
    ROW(frozen_in_deadlock, KIND_COUNT)   /* besides: by an immobilizer that is frozen too */     \
    ONE(frozen_immobilizer_line)          /* for each line along which it could be leapt */       \
    ONE(frozen_immobilizer_hunter)        /* for each free enemy but the pincers */               \
    GRID(threat, 2, KIND_COUNT)           /* by the side that waits, and the side to move */      \
    ROW(threat_to_frozen, KIND_COUNT)     /* besides */                                           \
    ROW(threat_to_freeze, KIND_COUNT)                                                             \
    ROW(on_coordinator_line, KIND_COUNT)  /* an enemy on the king's rank or file */               \
    ROW(against_anvil, KIND_COUNT)        /* an enemy between a friend and a gap */               \
    ROW(open_to_leap, KIND_COUNT)         /* an enemy with gaps on opposite sides */              \
    ROW(king_guards, MOST_GUARDS + 1)     /* by their number */                                   \
    ONE(king_line_square)                 /* for each empty square in its sight */                \
    ROW(king_distance, KIND_COUNT)        /* for each step nearer to the enemy king than usual */ \
    ROW(danger_from_reach, KIND_COUNT)    /* for each piece that can get next to it */            \
    ROW(danger_from_nearness, KIND_COUNT) /* for each piece within two steps */                   \
    ONE(danger_when_frozen)                                                                       \
    ONE(danger_from_open_square)          /* for each gap next to it that can be reached */       \
    ONE(tempo)
/* clang-format on */

enum { MOST_GUARDS = 5 };
PARAMETER_SET(EVALUATION_PARAMETERS);

/* What a thread remembers from one evaluation to the next. It starts zeroed. */
typedef struct evaluation_cache {
    char nothing;
} evaluation_cache;

/* A king with so few pieces, itself included, is hunted by a side that has more. */
enum { MOST_HUNTED_PIECES = 3 };

ULTIMA_INLINE bool hunts_king(const ultima_position *position, rk_side us)
{
    int hunted = rk_bb_count(position->sides[rk_other(us)]);
    return hunted <= MOST_HUNTED_PIECES && rk_bb_count(position->sides[us]) > hunted;
}

#define evaluate_position SEARCH_NAME(evaluate_position)

/* As game_evaluate() in <search/game.h>. */
int evaluate_position(const ultima_position *position, evaluation_cache *cache, int32_t *terms);

#endif
