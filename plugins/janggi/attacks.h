/* What the pieces bear on. */
#ifndef JANGGI_ATTACKS_H
#define JANGGI_ATTACKS_H

#include "position.h"

/* All that decides whether a way is open, so that a move can be tried without being played. */
typedef struct occupancy {
    rk_squares pieces, cannons;
} occupancy;

JANGGI_INLINE occupancy occupancy_of(const janggi_position *position)
{
    return (occupancy){position_occupied(position), position->kinds[CANNON]};
}

JANGGI_INLINE occupancy occupancy_after(const janggi_position *position, rk_square from,
                                        rk_square to)
{
    rk_squares cannons = position->kinds[CANNON] & ~only(to);
    if (position_kind_on(position, from) == CANNON)
        cannons ^= only(from) | only(to);
    return (occupancy){(position_occupied(position) ^ only(from)) | only(to), cannons};
}

/* With the friends that it protects. */
JANGGI_INLINE rk_squares attacks_from(rk_side side, piece_kind kind, rk_square from,
                                      occupancy board)
{
    if (kind == ELEPHANT || kind == HORSE)
        return unobstructed(kind, from, geometry.pattern[side][kind][from], board.pieces);
    if (kind != CHARIOT && kind != CANNON)
        return geometry.pattern[side][kind][from];

    rk_squares reach = straight_reach(kind, from, board.pieces);
    rk_squares near = geometry.near_diagonal[from];
    if (kind == CHARIOT)
        return reach | near | (near & board.pieces ? 0 : geometry.far_diagonal[from]);
    if (near & board.pieces)
        reach |= geometry.far_diagonal[from];
    return unobstructed(CANNON, from, reach, board.cannons) & ~board.cannons;
}

/* The pieces of `side` that would attack a point if the pieces between suited them. */
JANGGI_INLINE rk_squares aimed_at(const janggi_position *position, rk_side side, rk_square point)
{
    const rk_squares *kinds = position->kinds;
    rk_squares aimed = ((kinds[CHARIOT] | kinds[CANNON]) & geometry.pattern[CHO][CHARIOT][point]) |
                       (kinds[HORSE] & geometry.pattern[CHO][HORSE][point]) |
                       (kinds[ELEPHANT] & geometry.pattern[CHO][ELEPHANT][point]) |
                       (kinds[SOLDIER] & geometry.soldier_origins[side][point]);
    return aimed & position->sides[side];
}

/* Those of the `aimed` pieces whose way to the point is open. */
JANGGI_INLINE rk_squares getting_through(rk_squares aimed, rk_square point, occupancy board)
{
    rk_squares through = 0;
    while (aimed) {
        rk_square from = rk_take_first(&aimed);
        rk_squares passed = geometry.between[from][point] & board.pieces;
        if (board.cannons & only(from)
                ? passed && !several(passed) && !((passed | only(point)) & board.cannons)
                : !passed)
            through |= only(from);
    }
    return through;
}

JANGGI_INLINE rk_squares attackers_of(const janggi_position *position, rk_side side,
                                      rk_square point, occupancy board)
{
    rk_squares court =
        position_pieces(position, side, GUARD) | position_pieces(position, side, GENERAL);
    rk_squares aimed =
        aimed_at(position, side, point) | (court & geometry.pattern[side][GUARD][point]);
    return getting_through(aimed & board.pieces, point, board);
}

JANGGI_INLINE rk_squares checkers_of(const janggi_position *position, rk_side checked)
{
    rk_square general = position->generals[checked];
    if (general == RK_NO_SQUARE)
        return 0;
    return getting_through(aimed_at(position, rk_other(checked), general), general,
                           occupancy_of(position));
}

JANGGI_INLINE bool generals_face(rk_square one, rk_square other, rk_squares occupied)
{
    return one != RK_NO_SQUARE && other != RK_NO_SQUARE && file_of(one) == file_of(other) &&
           !(geometry.between[one][other] & occupied);
}

/* Call it whenever the pieces or the turn have changed. */
JANGGI_INLINE void position_find_threats(janggi_position *position)
{
    position->in_check = checkers_of(position, position->turn) != 0;
    position->facing = generals_face(position->generals[CHO], position->generals[HAN],
                                     position_occupied(position));
}

#endif
