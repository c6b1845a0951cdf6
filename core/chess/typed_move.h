/* What a move's text says, before any position is consulted. */
#ifndef CHESS_TYPED_MOVE_H
#define CHESS_TYPED_MOVE_H

#include "pieces.h"

typedef enum typed_castling { NOT_CASTLING, KINGSIDE, QUEENSIDE } typed_castling;

/* A first letter b may be the bishop or the b-file. Where it could be both, it is recorded as the
 * file, and this says what to do about the bishop. */
typedef enum bishop_reading {
    NOT_THE_BISHOP,
    BISHOP_LAST,   /* bxc3: the pawn if one fits */
    BISHOP_FIRST,  /* B2b4: proper SAN, unless it is b2b4 with a capital */
    BISHOP_EQUALLY /* BXC3: capitals throughout tell nothing */
} bishop_reading;

enum { UNSAID = -1 };

typedef struct typed_move {
    typed_castling castling; /* if so, nothing else is set */
    piece_kind kind;         /* NO_KIND when the starting square says it all */
    int file, rank;          /* where the piece starts, or UNSAID */
    rk_square to;
    piece_kind promotion; /* or NO_KIND */
    bishop_reading bishop;
} typed_move;

/* Takes SAN, long algebraic and from-to, in either case and with the usual decorations. */
bool typed_move_parse(const char *text, typed_move *typed);

static inline bool typed_move_names_origin(const typed_move *typed)
{
    return typed->file != UNSAID && typed->rank != UNSAID;
}

/* The pieces' squares that fit what was said of the start. */
static inline rk_bitboard typed_move_origins(const typed_move *typed)
{
    return (typed->file == UNSAID ? ALL_SQUARES : rk_file_squares(typed->file)) &
           (typed->rank == UNSAID ? ALL_SQUARES : rk_rank_squares(typed->rank));
}

#endif
