/* The ways to capture, each seen from both ends: where a piece must land to take some of its prey,
 * and which of its prey a landing takes. */
#ifndef ULTIMA_CAPTURES_H
#define ULTIMA_CAPTURES_H

#include "position.h"

/* A piece that is about to move. */
typedef struct mover {
    const ultima_position *position;
    rk_side side;
    piece_kind kind;
    rk_square from;
} mover;

ULTIMA_INLINE mover mover_on(const ultima_position *position, rk_side side, rk_square from)
{
    return (mover){position, side, position_kind_on(position, from), from};
}

/* The enemies that a piece may take in the way of `method`. A chameleon uses on each enemy that
 * enemy's own way. */
ULTIMA_INLINE rk_bitboard prey_of(mover piece, piece_kind method)
{
    rk_bitboard enemies = piece.position->sides[rk_other(piece.side)];
    if (piece.kind == CHAMELEON)
        return enemies & piece.position->kinds[method];
    return piece.kind == method ? enemies : 0;
}

ULTIMA_INLINE rk_bitboard pinching_squares(rk_bitboard prey, rk_bitboard friends)
{
    return north_of(prey & north_of(friends)) | south_of(prey & south_of(friends)) |
           east_of(prey & east_of(friends)) | west_of(prey & west_of(friends));
}

ULTIMA_INLINE rk_bitboard pinched_from(rk_square to, rk_bitboard friends)
{
    rk_bitboard landing = rk_bb_bit(to);
    return (north_of(landing) & south_of(friends)) | (south_of(landing) & north_of(friends)) |
           (east_of(landing) & west_of(friends)) | (west_of(landing) & east_of(friends));
}

ULTIMA_INLINE rk_bitboard withdrawing_squares(rk_square from, rk_bitboard prey)
{
    rk_bitboard squares = 0;
    for (prey &= rk_king_attacks(from); prey;)
        squares |= beyond(rk_bb_take_first(&prey), from);
    return squares;
}

ULTIMA_INLINE rk_bitboard coordinating_squares(rk_square king, rk_bitboard prey)
{
    rk_bitboard squares = 0;
    for (prey &= rook_lines(king); prey;)
        squares |= rook_lines(rk_bb_take_first(&prey));
    return squares & ~rook_lines(king);
}

ULTIMA_INLINE rk_bitboard corners_between(rk_square one, rk_square other)
{
    return rk_bb_bit(rk_square_at(rk_file_of(one), rk_rank_of(other))) |
           rk_bb_bit(rk_square_at(rk_file_of(other), rk_rank_of(one)));
}

/* The empty squares reached by jumping one or more of `prey`, each with a gap behind it. */
ULTIMA_INLINE rk_bitboard leaping_squares(rk_square from, rk_bitboard prey, rk_bitboard occupied)
{
    rk_bitboard squares = 0;
    for (rk_bitboard hurdles = rk_queen_attacks(from, occupied) & prey; hurdles;) {
        rk_square hurdle = rk_bb_take_first(&hurdles);
        rk_bitboard behind = rk_queen_attacks(hurdle, occupied) & beyond(from, hurdle);
        if (behind & ~occupied)
            hurdles |= behind & prey;
        squares |= behind;
    }
    return squares & ~occupied;
}

/* Where a piece can go unless it is frozen. */
ULTIMA_INLINE rk_bitboard mover_reach(mover piece)
{
    rk_bitboard occupied = position_occupied(piece.position);
    if (piece.kind == PINCER)
        return rk_rook_attacks(piece.from, occupied) & ~occupied;
    if (piece.kind == KING)
        return rk_king_attacks(piece.from) & ~piece.position->sides[piece.side];

    rk_bitboard reach = rk_queen_attacks(piece.from, occupied) & ~occupied;
    if (piece.kind == LEAPER || piece.kind == CHAMELEON)
        reach |= leaping_squares(piece.from, prey_of(piece, LEAPER), occupied) |
                 (rk_king_attacks(piece.from) & prey_of(piece, KING));
    return reach;
}

/* The part of a piece's reach on which it captures. */
ULTIMA_INLINE rk_bitboard mover_capturing_squares(mover piece, rk_bitboard reach)
{
    const ultima_position *position = piece.position;
    rk_bitboard pinches = pinching_squares(prey_of(piece, PINCER), position->sides[piece.side]);
    rk_bitboard squares = prey_of(piece, KING) | (pinches & rook_lines(piece.from)) |
                          withdrawing_squares(piece.from, prey_of(piece, WITHDRAWER));
    if (!position_lacks_king(position, piece.side))
        squares |=
            coordinating_squares(position_king(position, piece.side), prey_of(piece, COORDINATOR));
    if (prey_of(piece, LEAPER)) /* whatever no slide reaches takes a leap */
        squares |= ~rk_queen_attacks(piece.from, position_occupied(position));
    return reach & squares;
}

/* The enemies that a piece takes by going to a square in its reach. */
ULTIMA_INLINE rk_bitboard mover_victims(mover piece, rk_square to)
{
    const ultima_position *position = piece.position;
    rk_bitboard left_behind = rk_king_attacks(piece.from) & beyond(to, piece.from);
    rk_bitboard victims = (prey_of(piece, KING) & rk_bb_bit(to)) |
                          (prey_of(piece, LEAPER) & rk_between(piece.from, to)) |
                          (prey_of(piece, WITHDRAWER) & left_behind);
    if (!position_lacks_king(position, piece.side))
        victims |=
            prey_of(piece, COORDINATOR) & corners_between(position_king(position, piece.side), to);
    if (rk_bb_has(rook_lines(piece.from), to))
        victims |= prey_of(piece, PINCER) & pinched_from(to, position->sides[piece.side]);
    return victims;
}

/* Whether one of `pieces`, all of that side and kind, can go to one of `squares`. */
ULTIMA_INLINE bool any_reaches(const ultima_position *position, rk_side side, piece_kind kind,
                               rk_bitboard pieces, rk_bitboard squares)
{
    for (pieces &= position->kinds[kind]; pieces && squares;)
        if (mover_reach((mover){position, side, kind, rk_bb_take_first(&pieces)}) & squares)
            return true;
    return false;
}

/* Whether the piece on `square` could be pinched, withdrawn from, coordinated, leapt or stepped on
 * if `side` were to move. It looks outwards from the square, and so lists no moves. */
ULTIMA_INLINE bool position_threatens(const ultima_position *position, rk_side side,
                                      rk_square square)
{
    rk_bitboard prey = rk_bb_bit(square);
    rk_bitboard unfrozen = position->sides[side] & ~position_frozen(position, side);
    rk_bitboard neighbours = unfrozen & rk_king_attacks(square);
    if (neighbours & position->kinds[KING] ||
        (neighbours & position->kinds[CHAMELEON] && prey & position->kinds[KING]))
        return true;

    rk_bitboard retreating = neighbours & position->kinds[WITHDRAWER];
    while (retreating) {
        rk_square from = rk_bb_take_first(&retreating);
        if (beyond(square, from) & rk_king_attacks(from) & ~position_occupied(position))
            return true;
    }
    for (rk_bitboard leapers = unfrozen & position->kinds[LEAPER]; leapers;) {
        rk_square from = rk_bb_take_first(&leapers);
        if (any_reaches(position, side, LEAPER, rk_bb_bit(from), beyond(from, square)))
            return true;
    }
    return any_reaches(position, side, PINCER, unfrozen,
                       pinching_squares(prey, position->sides[side])) ||
           any_reaches(position, side, COORDINATOR, unfrozen,
                       coordinating_squares(position_king(position, side), prey));
}

/* Whether the king of `side` could be taken if the enemy were to move. */
ULTIMA_INLINE bool position_endangers(const ultima_position *position, rk_side side)
{
    return position_has_both_kings(position) &&
           position_threatens(position, rk_other(side), position_king(position, side));
}

#endif
