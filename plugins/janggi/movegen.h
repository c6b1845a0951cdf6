/* The legal moves. Only the few that touch a way to the mover's general are tried out. */
#ifndef JANGGI_MOVEGEN_H
#define JANGGI_MOVEGEN_H

#include "move.h"

/* Fifteen chariots in the palaces' corners and centres, the general and a pass have fewer. */
enum { MAX_JANGGI_MOVES = 336 };

/* A pass that wins on the spot is listed with the captures. */
typedef enum move_selection { ALL_MOVES, GAINING_ONLY, QUIET_ONLY } move_selection;

/* What a move by another piece than the general has to mind. */
typedef struct exposure {
    rk_squares aimed;    /* the enemies that are aimed at the general */
    rk_squares delicate; /* leaving or entering one of these can open or close their way */
} exposure;

JANGGI_INLINE exposure exposure_of(const janggi_position *position)
{
    rk_square general = position->generals[position->turn];
    if (general == RK_NO_SQUARE)
        return (exposure){0};
    exposure found = {.aimed = aimed_at(position, rk_other(position->turn), general)};
    for (rk_squares aimed = found.aimed; aimed;) {
        rk_square from = rk_take_first(&aimed);
        rk_squares way = geometry.between[from][general];
        int most_in_way = position_kind_on(position, from) == CANNON ? 2 : 1;
        if (rk_count(way & position_occupied(position)) <= most_in_way)
            found.delicate |= way | (position->in_check ? only(from) : 0);
    }
    if (position->facing)
        found.delicate |= geometry.between[general][position->generals[rk_other(position->turn)]];
    return found;
}

/* Whether a move answers check and facing generals, and walks into no check. */
JANGGI_INLINE bool move_is_safe(const janggi_position *position, rk_squares aimed, rk_square from,
                                rk_square to)
{
    rk_side them = rk_other(position->turn);
    rk_square general = position->generals[position->turn];
    if (from == general) {
        general = to;
        aimed = aimed_at(position, them, to);
    }
    occupancy board = occupancy_after(position, from, to);
    return !getting_through(aimed & ~only(to), general, board) &&
           !(position->facing && generals_face(general, position->generals[them], board.pieces));
}

JANGGI_INLINE rk_squares legal_targets(const janggi_position *position, const exposure *exposed,
                                       piece_kind kind, rk_square from, rk_squares wanted)
{
    rk_squares targets = attacks_from(position->turn, kind, from, occupancy_of(position)) & wanted;
    rk_squares doubtful = targets;
    if (kind != GENERAL && !(exposed->delicate & only(from))) {
        doubtful &= exposed->delicate;
        if (position->in_check || position->facing)
            targets = doubtful;
    }
    while (doubtful) {
        rk_square to = rk_take_first(&doubtful);
        if (!move_is_safe(position, exposed->aimed, from, to))
            targets ^= only(to);
    }
    return targets;
}

JANGGI_INLINE bool may_pass(const janggi_position *position)
{
    return position->generals[position->turn] != RK_NO_SQUARE &&
           (position->facing || !position->in_check);
}

JANGGI_INLINE bool pass_wins(const janggi_position *position)
{
    return pass_ends_game(position) && position_leader(position) == position->turn;
}

/* A lesson in which one side moves alone could otherwise take the general. */
JANGGI_INLINE rk_squares landing_points(const janggi_position *position, move_selection selection)
{
    rk_side them = rk_other(position->turn);
    rk_squares prey = position->sides[them] ^ position_pieces(position, them, GENERAL);
    return (selection == QUIET_ONLY ? 0 : prey) |
           (selection == GAINING_ONLY ? 0 : ~position_occupied(position));
}

/* With NULL for `moves`, it only counts. */
JANGGI_INLINE size_t movegen_list(const janggi_position *position, move_selection selection,
                                  janggi_move *moves)
{
    if (position_is_passed_out(position))
        return 0;
    exposure exposed = exposure_of(position);
    rk_squares wanted = landing_points(position, selection);
    size_t count = 0;
#pragma GCC unroll 7
    for (int kind = SOLDIER; kind <= GENERAL; kind++) {
        for (rk_squares pieces = position_pieces(position, position->turn, (piece_kind)kind);
             pieces;) {
            rk_square from = rk_take_first(&pieces);
            rk_squares targets = legal_targets(position, &exposed, (piece_kind)kind, from, wanted);
            if (!moves)
                count += (size_t)rk_count(targets);
            while (moves && targets)
                moves[count++] = move_new(from, rk_take_first(&targets));
        }
    }
    if (!may_pass(position) || selection == (pass_wins(position) ? QUIET_ONLY : GAINING_ONLY))
        return count;
    rk_square general = position->generals[position->turn];
    if (moves)
        moves[count] = move_new(general, general);
    return count + 1;
}

JANGGI_INLINE size_t movegen_count(const janggi_position *position)
{
    return movegen_list(position, ALL_MOVES, NULL);
}

/* Takes any two points. */
JANGGI_INLINE bool movegen_is_legal(const janggi_position *position, janggi_move move)
{
    rk_side us = position->turn;
    rk_square from = move_from(move);
    rk_square to = move_to(move);
    if (position_is_passed_out(position) || !(position->sides[us] & only(from)))
        return false;
    if (move_is_pass(move))
        return from == position->generals[us] && may_pass(position);
    exposure exposed = exposure_of(position);
    return legal_targets(position, &exposed, position_kind_on(position, from), from,
                         only(to) & landing_points(position, ALL_MOVES)) != 0;
}

#endif
