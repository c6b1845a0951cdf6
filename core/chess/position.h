/* A chess position, what attacks what in it, and how a move changes it. */
#ifndef CHESS_POSITION_H
#define CHESS_POSITION_H

#include "move.h"

typedef struct chess_position {
    rk_bitboard sides[2];
    rk_bitboard kinds[KIND_COUNT];
    rk_bitboard checkers;           /* the pieces that attack the king of the side to move */
    rk_bitboard castling_rooks;     /* the rooks that may still castle */
    uint64_t key;                   /* Zobrist: pieces, turn, castling rights and en passant */
    uint64_t pawn_key;              /* Zobrist: the pawns alone */
    uint8_t board[RK_SQUARE_COUNT]; /* a piece_kind for each square */
    rk_side turn;
    rk_square en_passant; /* RK_NO_SQUARE unless that capture is legal */
    uint32_t quiet_plies; /* since the last capture or pawn move */
    uint32_t move_number;
} chess_position;

_Static_assert(sizeof(chess_position) <= sizeof(rk_position), "a position must fit the ABI's");

enum { FIFTY_MOVES_IN_PLIES = 100 };

typedef struct zobrist_keys {
    uint64_t piece[2][KIND_COUNT][RK_SQUARE_COUNT];
    uint64_t castling_rook[RK_SQUARE_COUNT];
    uint64_t en_passant[RK_SQUARE_COUNT];
    uint64_t turn;
} zobrist_keys;

extern __attribute__((visibility("hidden"))) zobrist_keys zobrist;

/* Fills the attack tables and the keys. Call it before anything else. */
void position_init_tables(void);

/* An empty board with White to move. */
void position_clear(chess_position *position);

CHESS_INLINE const chess_position *position_of(const rk_position *position)
{
    return (const chess_position *)position;
}

CHESS_INLINE rk_bitboard position_occupied(const chess_position *position)
{
    return position->sides[RK_WHITE] | position->sides[RK_BLACK];
}

CHESS_INLINE rk_bitboard position_pieces(const chess_position *position, rk_side side,
                                         piece_kind kind)
{
    return position->sides[side] & position->kinds[kind];
}

CHESS_INLINE piece_kind position_kind_on(const chess_position *position, rk_square square)
{
    return (piece_kind)position->board[square];
}

/* Only a lesson's position can. The search is compiled without the question. */
CHESS_INLINE bool position_lacks_king(const chess_position *position, rk_side side)
{
#ifdef KINGS_MAY_BE_MISSING
    return !position_pieces(position, side, KING);
#else
    (void)position;
    (void)side;
    return false;
#endif
}

CHESS_INLINE rk_square position_king(const chess_position *position, rk_side side)
{
    return rk_bb_first(position_pieces(position, side, KING));
}

/* The home rank on one side of the king; nothing once the king has left that rank. */
CHESS_INLINE rk_bitboard position_wing(const chess_position *position, rk_side side, bool kingside)
{
    rk_bitboard king = position_pieces(position, side, KING);
    rk_bitboard home = own_rank(side, RANK_1);
    return king & home ? home & ~king & (kingside ? -king : king - 1) : 0;
}

/* The bishops, rooks and queens of both sides that attack a square when `occupied` is what blocks.
 */
CHESS_INLINE rk_bitboard position_sliders_to(const chess_position *position, rk_square square,
                                             rk_bitboard occupied)
{
    const rk_bitboard *kinds = position->kinds;
    return (rk_bishop_attacks(square, occupied) & (kinds[BISHOP] | kinds[QUEEN])) |
           (rk_rook_attacks(square, occupied) & (kinds[ROOK] | kinds[QUEEN]));
}

/* All the pieces of one side that do. */
CHESS_INLINE rk_bitboard position_attackers(const chess_position *position, rk_side side,
                                            rk_square square, rk_bitboard occupied)
{
    const rk_bitboard *kinds = position->kinds;
    return position->sides[side] &
           ((pawn_attacks(rk_other(side), rk_bb_bit(square)) & kinds[PAWN]) |
            (rk_knight_attacks(square) & kinds[KNIGHT]) | (rk_king_attacks(square) & kinds[KING]) |
            position_sliders_to(position, square, occupied));
}

/* All the pieces of both sides that do. */
CHESS_INLINE rk_bitboard position_attackers_to(const chess_position *position, rk_square square,
                                               rk_bitboard occupied)
{
    return position_attackers(position, RK_WHITE, square, occupied) |
           position_attackers(position, RK_BLACK, square, occupied);
}

CHESS_INLINE rk_bitboard position_checkers_of(const chess_position *position, rk_side side)
{
    if (position_lacks_king(position, side))
        return 0;
    return position_attackers(position, rk_other(side), position_king(position, side),
                              position_occupied(position));
}

/* The pieces of `side` that alone shield their king from a slider. */
CHESS_INLINE rk_bitboard position_pinned(const chess_position *position, rk_side side)
{
    if (position_lacks_king(position, side))
        return 0;
    rk_square king = position_king(position, side);
    rk_bitboard enemies = position->sides[rk_other(side)];
    rk_bitboard pinned = 0;
    for (rk_bitboard aiming = position_sliders_to(position, king, enemies) & enemies; aiming;) {
        rk_bitboard shield = rk_between(king, rk_bb_take_first(&aiming)) & position->sides[side];
        pinned |= rk_several(shield) ? 0 : shield;
    }
    return pinned;
}

/* The enemies that would attack the mover's king once its piece has gone from `from` to `to` and
 * `captured` has left the board. */
CHESS_INLINE rk_bitboard position_checkers_after(const chess_position *position, rk_square from,
                                                 rk_square to, rk_bitboard captured)
{
    if (position_lacks_king(position, position->turn))
        return 0;
    rk_square king = position_king(position, position->turn);
    rk_bitboard occupied =
        (position_occupied(position) & ~(rk_bb_bit(from) | captured)) | rk_bb_bit(to);
    return ~captured & position_attackers(position, rk_other(position->turn),
                                          from == king ? to : king, occupied);
}

/* The pawns that may legally capture the enemy pawn that has just crossed `crossed`. */
CHESS_INLINE rk_bitboard position_en_passant_capturers(const chess_position *position,
                                                       rk_square crossed)
{
    rk_side us = position->turn;
    rk_bitboard victim = rk_bb_bit(crossed - forward(us));
    rk_bitboard capturers = 0;
    rk_bitboard beside = (west_of(victim) | east_of(victim)) & position_pieces(position, us, PAWN);
    while (beside) {
        rk_square from = rk_bb_take_first(&beside);
        if (!position_checkers_after(position, from, crossed, victim))
            capturers |= rk_bb_bit(from);
    }
    return capturers;
}

/* The kind that a legal move captures, or NO_KIND. */
CHESS_INLINE piece_kind position_victim(const chess_position *position, chess_move move)
{
    if (move_is(move, EN_PASSANT))
        return PAWN;
    return move_is(move, CASTLING) ? NO_KIND : position_kind_on(position, move_to(move));
}

/* Bare kings, one minor piece in all, or nothing but bishops on one colour. */
CHESS_INLINE bool position_lacks_mating_material(const chess_position *position)
{
    const rk_bitboard *kinds = position->kinds;
    if (kinds[PAWN] | kinds[ROOK] | kinds[QUEEN])
        return false;
    if (kinds[KNIGHT])
        return !rk_several(kinds[KNIGHT] | kinds[BISHOP]);
    return !(kinds[BISHOP] & LIGHT_SQUARES) || !(kinds[BISHOP] & ~LIGHT_SQUARES);
}

/* Each change below keeps the keys in step. */

CHESS_INLINE void position_toggle(chess_position *position, rk_side side, piece_kind kind,
                                  rk_square square)
{
    uint64_t key = zobrist.piece[side][kind][square];
    position->sides[side] ^= rk_bb_bit(square);
    position->kinds[kind] ^= rk_bb_bit(square);
    position->key ^= key;
    position->pawn_key ^= kind == PAWN ? key : 0;
}

CHESS_INLINE void position_put(chess_position *position, rk_side side, piece_kind kind,
                               rk_square square)
{
    position_toggle(position, side, kind, square);
    position->board[square] = (uint8_t)kind;
}

CHESS_INLINE void position_lift(chess_position *position, rk_side side, piece_kind kind,
                                rk_square square)
{
    position_toggle(position, side, kind, square);
    position->board[square] = NO_KIND;
}

CHESS_INLINE void position_toggle_castling(chess_position *position, rk_bitboard rooks)
{
    position->castling_rooks ^= rooks;
    while (rooks)
        position->key ^= zobrist.castling_rook[rk_bb_take_first(&rooks)];
}

/* Two positions are the same unless the capture can really be made (FIDE 9.2.3.1). */
CHESS_INLINE void position_offer_en_passant(chess_position *position, rk_square crossed)
{
    if (position_en_passant_capturers(position, crossed)) {
        position->en_passant = crossed;
        position->key ^= zobrist.en_passant[crossed];
    }
}

CHESS_INLINE void position_end_turn(chess_position *position)
{
    if (position->en_passant != RK_NO_SQUARE)
        position->key ^= zobrist.en_passant[position->en_passant];
    position->en_passant = RK_NO_SQUARE;
    position->move_number += position->turn == RK_BLACK;
    position->turn = rk_other(position->turn);
    position->key ^= zobrist.turn;
}

/* Plays a legal move on a copy, so there is nothing to take back. */
CHESS_INLINE void position_play(const chess_position *restrict position, chess_move move,
                                chess_position *restrict next)
{
    rk_side us = position->turn;
    rk_square from = move_from(move);
    rk_square to = move_to(move);
    piece_kind kind = position_kind_on(position, from);
    piece_kind victim = position_victim(position, move);

    *next = *position;
    position_lift(next, us, kind, from);
    if (victim != NO_KIND)
        position_lift(next, rk_other(us), victim,
                      move_is(move, EN_PASSANT) ? to - forward(us) : to);
    if (move_is(move, CASTLING)) {
        position_lift(next, us, ROOK, to);
        position_put(next, us, KING, castling_king_to(move));
        position_put(next, us, ROOK, castling_rook_to(move));
    } else {
        position_put(next, us, move_is(move, PROMOTION) ? move_promotion(move) : kind, to);
    }

    rk_bitboard disturbed =
        rk_bb_bit(from) | rk_bb_bit(to) | (kind == KING ? own_rank(us, RANK_1) : 0);
    position_toggle_castling(next, position->castling_rooks & disturbed);
    next->quiet_plies = kind == PAWN || victim != NO_KIND ? 0 : position->quiet_plies + 1;
    position_end_turn(next);
    next->checkers = position_checkers_of(next, rk_other(us));
    if (move_is(move, DOUBLE_STEP))
        position_offer_en_passant(next, from + forward(us));
}

/* The search's null move, for a side that is not in check. No repetition reaches back across it. */
CHESS_INLINE void position_pass(const chess_position *restrict position,
                                chess_position *restrict next)
{
    *next = *position;
    next->quiet_plies = 0;
    position_end_turn(next);
}

#endif
