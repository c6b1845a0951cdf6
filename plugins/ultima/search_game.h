/* Ultima as the search sees it. */
#ifndef ULTIMA_SEARCH_GAME_H
#define ULTIMA_SEARCH_GAME_H

#include "evaluate.h"
#include "movegen.h"

#include <string.h>

typedef ultima_position game_position;
typedef ultima_move game_move;

/* Captures happen all over the board instead of on one square, so their lines branch widely and
 * are followed less far than in chess. */
enum { GAME_MAX_MOVES = MAX_ULTIMA_MOVES, GAME_TERM_COUNT = TERM_COUNT, GAME_QUIESCENCE_PLIES = 6 };

enum { KING_POINTS = 1000, FEWEST_PIECES_TO_PASS = 4 };

#include <search/game.h>

static inline void game_import(const rk_rules *rules, const rk_position *from, game_position *to)
{
    (void)rules;
    *to = *position_of(from);
}

static inline void game_export(const game_position *from, rk_position *to)
{
    *to = (rk_position){0};
    memcpy(to, from, sizeof *from);
}

static inline rk_side game_turn(const game_position *position)
{
    return position->turn;
}

static inline uint64_t game_key(const game_position *position)
{
    return position->key;
}

static inline uint32_t game_quiet_plies(const game_position *position)
{
    return position->quiet_plies;
}

static inline rk_result game_result(const game_position *position, uint32_t occurrences)
{
    if (!position_has_both_kings(position))
        return position_pieces(position, RK_WHITE, KING) ? RK_WHITE_WINS : RK_BLACK_WINS;
    if (occurrences < OCCURRENCES_TO_DRAW && position->quiet_plies < FIFTY_MOVES_IN_PLIES)
        return RK_ONGOING;
    return game_count_moves(position) ? RK_DRAW : game_result_without_moves(position);
}

static inline rk_result game_result_without_moves(const game_position *position)
{
    return rk_win_for(rk_other(position->turn));
}

static inline bool game_in_danger(const game_position *position)
{
    return position_endangers(position, position->turn);
}

static inline size_t game_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, ALL_MOVES, moves);
}

static inline size_t game_gaining_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, CAPTURES_ONLY, moves);
}

static inline size_t game_count_moves(const game_position *position)
{
    return movegen_count(position);
}

static inline void game_play(const game_position *position, game_move move, game_position *next)
{
    move_play(position, move, next);
}

/* A side with few unfrozen pieces may have nothing but harmful moves. */
static inline bool game_pass(const game_position *position, game_position *next)
{
    rk_side us = position->turn;
    if (rk_count(position->sides[us] & ~position_frozen(position, us)) < FEWEST_PIECES_TO_PASS)
        return false;
    *next = *position;
    position_end_turn(next);
    return true;
}

static inline int points_won(const game_position *position, game_move move)
{
    int points = 0;
    for (rk_squares victims = move_victims(position, move); victims;) {
        piece_kind kind = position_kind_on(position, rk_take_first(&victims));
        points += kind == KING ? KING_POINTS : ultima_pieces[kind].points;
    }
    return points;
}

/* The most valuable victims first, and those by the least valuable piece. */
static inline int game_gain(const game_position *position, game_move move)
{
    int points = points_won(position, move);
    return points ? points * KIND_COUNT - (int)position_kind_on(position, move_from(move)) : 0;
}

/* A capture loses if it leaves the king to be taken, or a piece that is worth more than it won. */
static inline bool game_loses_exchange(const game_position *position, game_move move)
{
    game_position next;
    move_play(position, move, &next);
    if (!position_has_both_kings(&next))
        return false;
    int stake = ultima_pieces[position_kind_on(position, move_from(move))].points;
    return position_endangers(&next, position->turn) ||
           (stake > points_won(position, move) &&
            position_threatens(&next, next.turn, move_to(move)));
}

static inline uint16_t game_move_code(game_move move)
{
    return move;
}

static inline void game_evaluate(const game_position *position, int32_t terms[GAME_TERM_COUNT])
{
    evaluate_terms(position, NULL, terms);
}

#endif
