/* Janggi as the search sees it. */
#ifndef JANGGI_SEARCH_GAME_H
#define JANGGI_SEARCH_GAME_H

#include "ending.h"
#include "evaluate.h"
#include "exchange.h"
#include "movegen.h"

#include <string.h>

typedef janggi_position game_position;
typedef janggi_move game_move;
typedef char game_cache; /* nothing is worth keeping */

enum {
    GAME_MAX_MOVES = MAX_JANGGI_MOVES,
    GAME_TERM_COUNT = TERM_COUNT,
    GAME_QUIESCENCE_PLIES = 16
};

enum { GAME_ROLE_COUNT = 2 * KIND_COUNT * POINTS, GAME_FEATURE_COUNT = 2 };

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

static inline int game_kind_count(const game_position *position)
{
    (void)position;
    return KIND_COUNT;
}

static inline rk_squares game_squares(const game_position *position, rk_side side, int kind)
{
    return position_pieces(position, side, (piece_kind)kind);
}

static inline uint64_t game_key(const game_position *position)
{
    return position->key;
}

static inline uint32_t game_quiet_plies(const game_position *position)
{
    return position->quiet_plies;
}

/* The search does not say how long a cycle was. Nearly all that are made of checks are short. */
static inline rk_result game_result(const game_position *position, uint32_t occurrences)
{
    if (position_is_passed_out(position))
        return game_result_without_moves(position);
    if (occurrences >= OCCURRENCES_TO_END)
        return rk_win_for(winner_of_repetition(position, SHORTEST_CYCLE));
    if (position->quiet_plies < FIFTY_MOVES_IN_PLIES)
        return RK_ONGOING;
    return game_count_moves(position) ? rk_win_for(position_leader(position))
                                      : game_result_without_moves(position);
}

static inline rk_result game_result_without_moves(const game_position *position)
{
    return rk_win_for(winner_without_moves(position));
}

static inline bool game_in_danger(const game_position *position)
{
    return position->in_check || position->facing;
}

static inline size_t game_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, ALL_MOVES, moves);
}

static inline size_t game_gaining_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, GAINING_ONLY, moves);
}

static inline size_t game_quiet_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, QUIET_ONLY, moves);
}

static inline size_t game_count_moves(const game_position *position)
{
    return movegen_count(position);
}

static inline void game_play(const game_position *position, game_move move, game_position *next)
{
    move_play(position, move, next);
}

static inline uint64_t game_likely_key(const game_position *position, game_move move)
{
    const uint64_t *keys =
        zobrist.piece[position->turn][position_kind_on(position, move_from(move))];
    return position->key ^ zobrist.turn ^ keys[move_from(move)] ^ keys[move_to(move)];
}

static inline const void *game_likely_cached(const game_position *position, const game_cache *cache)
{
    (void)position;
    return cache;
}

/* Unlike a pass, it does not let the other side end the game. So in a bare ending, where the side
 * that is behind would rather not move, it proves nothing. */
static inline bool game_null_move(const game_position *position, game_position *next)
{
    const rk_squares *kinds = position->kinds;
    if (!(position->sides[position->turn] & (kinds[CHARIOT] | kinds[HORSE] | kinds[ELEPHANT])))
        return false;
    *next = *position;
    position_set_passes(next, 0);
    position_end_turn(next);
    return true;
}

static inline int game_gain(const game_position *position, game_move move)
{
    if (move_is_pass(move))
        return pass_wins(position) ? CENTIPAWNS_PER_POINT * GENERAL_POINTS : 0;
    return CENTIPAWNS_PER_POINT * points_at_stake(position_kind_on(position, move_to(move)));
}

static inline bool game_loses_exchange(const game_position *position, game_move move, int allowance)
{
    piece_kind kind = position_kind_on(position, move_from(move));
    if (kind == GENERAL ||
        CENTIPAWNS_PER_POINT * points_at_stake(kind) <= game_gain(position, move) + allowance)
        return false;
    return CENTIPAWNS_PER_POINT * exchange_result(position, move_from(move), move_to(move)) <
           -allowance;
}

static inline unsigned game_move_role(const game_position *position, game_move move)
{
    unsigned piece = position->turn * KIND_COUNT + position_kind_on(position, move_from(move));
    return piece * POINTS + (unsigned)move_to(move);
}

static inline uint16_t game_move_code(game_move move)
{
    return move;
}

static inline game_move game_move_of_code(const game_position *position, uint16_t code)
{
    bool on_board = move_from(code) < POINTS && move_to(code) < POINTS;
    return on_board && movegen_is_legal(position, code) ? code : 0;
}

/* The soldiers; and all that stands in the palaces. */
static inline uint64_t game_feature(const game_position *position, int feature)
{
    rk_squares palaces = geometry.palace[CHO] | geometry.palace[HAN];
    rk_squares set =
        feature == 0 ? position->kinds[SOLDIER] : position_occupied(position) & palaces;
    return (uint64_t)set ^ (uint64_t)(set >> 64) << FILES;
}

static inline bool game_is_hunt(const game_position *position)
{
    (void)position;
    return false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the search declares it so */
static inline int game_evaluate(const game_position *position, game_cache *cache, int32_t *terms)
{
    (void)cache;
    return evaluate_position(position, terms);
}

#endif
