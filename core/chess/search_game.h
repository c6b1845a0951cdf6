/* Chess as the search sees it. */
#ifndef CHESS_SEARCH_GAME_H
#define CHESS_SEARCH_GAME_H

#include "evaluate.h"
#include "movegen.h"

#include <string.h>

typedef chess_position game_position;
typedef chess_move game_move;

enum { GAME_MAX_MOVES = MAX_CHESS_MOVES, GAME_TERM_COUNT = TERM_COUNT, GAME_QUIESCENCE_PLIES = 16 };

#include <search/game.h>

static inline void game_import(const rk_rules *rules, const rk_position *from, game_position *to)
{
    (void)rules;
    memcpy(to, from, sizeof *to);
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
    if (occurrences >= 3 || position_lacks_mating_material(position))
        return RK_DRAW;
    if (position->quiet_plies < FIFTY_MOVES_IN_PLIES)
        return RK_ONGOING;
    return game_count_moves(position) ? RK_DRAW : game_result_without_moves(position);
}

static inline rk_result game_result_without_moves(const game_position *position)
{
    return position->checkers ? rk_win_for(rk_other(position->turn)) : RK_DRAW;
}

static inline bool game_in_danger(const game_position *position)
{
    return position->checkers != 0;
}

static inline size_t game_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, ALL_MOVES, moves);
}

static inline size_t game_gaining_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, NOISY_MOVES, moves);
}

static inline size_t game_count_moves(const game_position *position)
{
    return movegen_count(position);
}

static inline void game_play(const game_position *position, game_move move, game_position *next)
{
    position_play(position, move, next);
}

/* With only king and pawns, zugzwang is common. */
static inline bool game_pass(const game_position *position, game_position *next)
{
    if (!rk_several(position->sides[position->turn] & ~position->kinds[PAWN]))
        return false;
    position_pass(position, next);
    return true;
}

/* The most valuable victims first, and those by the least valuable piece. */
static inline int game_gain(const game_position *position, game_move move)
{
    int points = evaluate_points_won(position, move);
    return points ? points * KIND_COUNT - (int)position_kind_on(position, move_from(move)) : 0;
}

static inline bool game_loses_exchange(const game_position *position, game_move move)
{
    return evaluate_exchange_loses(position, move);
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
