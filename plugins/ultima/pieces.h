/* The seven kinds of piece. */
#ifndef ULTIMA_PIECES_H
#define ULTIMA_PIECES_H

#include <rookery/rules.h>

/* For hot code, which must take on the instruction set of its caller. */
#define ULTIMA_INLINE static inline __attribute__((always_inline))

typedef enum piece_kind {
    PINCER,
    WITHDRAWER,
    CHAMELEON,
    COORDINATOR,
    LEAPER,
    IMMOBILIZER,
    KING,
    NO_KIND
} piece_kind;
enum { KIND_COUNT = NO_KIND, PIECES_A_SIDE = 16 };

extern const rk_piece_kind ultima_pieces[KIND_COUNT];

/* Names for people, in the language of `voice`. */
const char *kind_title(const rk_voice *voice, piece_kind kind);
const char *side_title(const rk_voice *voice, rk_side side);

#endif
