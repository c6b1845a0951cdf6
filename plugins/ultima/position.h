/* An Ultima position, and what is frozen in it. */
#ifndef ULTIMA_POSITION_H
#define ULTIMA_POSITION_H

#include "geometry.h"

typedef struct ultima_position {
    rk_bitboard sides[2];
    rk_bitboard kinds[KIND_COUNT];
    uint64_t key;                   /* Zobrist: pieces and turn */
    uint8_t board[RK_SQUARE_COUNT]; /* a piece_kind for each square */
    rk_side turn;
    uint32_t quiet_plies; /* since a piece last left the board */
    uint32_t move_number;
    bool practice; /* play goes on without a king */
} ultima_position;

_Static_assert(sizeof(ultima_position) <= sizeof(rk_position), "a position must fit the ABI's");

enum { FIFTY_MOVES_IN_PLIES = 100, OCCURRENCES_TO_DRAW = 3 };

typedef struct zobrist_keys {
    uint64_t piece[2][KIND_COUNT][RK_SQUARE_COUNT];
    uint64_t turn;
} zobrist_keys;

extern __attribute__((visibility("hidden"))) zobrist_keys zobrist;

/* Fills the attack tables and the keys. Call it before anything else. */
void position_init_tables(void);

ULTIMA_INLINE const ultima_position *position_of(const rk_position *position)
{
    return (const ultima_position *)position;
}

ULTIMA_INLINE rk_bitboard position_occupied(const ultima_position *position)
{
    return position->sides[RK_WHITE] | position->sides[RK_BLACK];
}

ULTIMA_INLINE rk_bitboard position_pieces(const ultima_position *position, rk_side side,
                                          piece_kind kind)
{
    return position->sides[side] & position->kinds[kind];
}

ULTIMA_INLINE piece_kind position_kind_on(const ultima_position *position, rk_square square)
{
    return (piece_kind)position->board[square];
}

ULTIMA_INLINE bool position_has_both_kings(const ultima_position *position)
{
    return rk_several(position->kinds[KING]);
}

/* Only a lesson's position can. The search is compiled without the question. */
ULTIMA_INLINE bool position_lacks_king(const ultima_position *position, rk_side side)
{
#ifdef KINGS_MAY_BE_MISSING
    return !position_pieces(position, side, KING);
#else
    (void)position;
    (void)side;
    return false;
#endif
}

ULTIMA_INLINE bool position_is_in_play(const ultima_position *position)
{
    return position_has_both_kings(position) ||
           ((position_lacks_king(position, RK_WHITE) || position_lacks_king(position, RK_BLACK)) &&
            position->practice);
}

ULTIMA_INLINE rk_square position_king(const ultima_position *position, rk_side side)
{
    return rk_bb_first(position_pieces(position, side, KING));
}

/* An immobilizer freezes every enemy next to it; a chameleon, only an immobilizer. */
ULTIMA_INLINE rk_bitboard position_frozen(const ultima_position *position, rk_side side)
{
    rk_side enemy = rk_other(side);
    rk_bitboard by_immobilizer = around(position_pieces(position, enemy, IMMOBILIZER));
    rk_bitboard by_chameleon =
        around(position_pieces(position, enemy, CHAMELEON)) & position->kinds[IMMOBILIZER];
    return position->sides[side] & (by_immobilizer | by_chameleon);
}

ULTIMA_INLINE void position_toggle(ultima_position *position, rk_side side, piece_kind kind,
                                   rk_square square)
{
    position->sides[side] ^= rk_bb_bit(square);
    position->kinds[kind] ^= rk_bb_bit(square);
    position->key ^= zobrist.piece[side][kind][square];
}

ULTIMA_INLINE void position_put(ultima_position *position, rk_side side, piece_kind kind,
                                rk_square square)
{
    position_toggle(position, side, kind, square);
    position->board[square] = (uint8_t)kind;
}

ULTIMA_INLINE void position_remove(ultima_position *position, rk_side side, rk_square square)
{
    position_toggle(position, side, position_kind_on(position, square), square);
    position->board[square] = NO_KIND;
}

ULTIMA_INLINE void position_end_turn(ultima_position *position)
{
    position->move_number += position->turn == RK_BLACK;
    position->turn = rk_other(position->turn);
    position->key ^= zobrist.turn;
}

#endif
