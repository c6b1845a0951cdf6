/* The seven kinds of piece. */
#ifndef JANGGI_PIECES_H
#define JANGGI_PIECES_H

#include <rookery/rules.h>

/* For hot code, which must take on the instruction set of its caller. */
#define JANGGI_INLINE static inline __attribute__((always_inline))

typedef enum piece_kind {
    SOLDIER,
    GUARD,
    ELEPHANT,
    HORSE,
    CANNON,
    CHARIOT,
    GENERAL,
    NO_KIND
} piece_kind;
enum { KIND_COUNT = NO_KIND, PIECES_A_SIDE = 16 };

#define CHO RK_WHITE
#define HAN RK_BLACK

extern const rk_piece_kind janggi_pieces[KIND_COUNT];

#endif
