/* Chess as the search sees it. */
#ifndef CHESS_SEARCH_GAME_H
#define CHESS_SEARCH_GAME_H

#include "evaluate.h"
#include "exchange.h"
#include "movegen.h"

#include <string.h>

typedef chess_position game_position;
typedef chess_move game_move;
typedef evaluation_cache game_cache;

enum {
    GAME_MAX_MOVES = MAX_CHESS_MOVES,
    GAME_TERM_COUNT = TERM_COUNT,
    GAME_ROLE_COUNT = 2 * KIND_COUNT * RK_SQUARE_COUNT,
    GAME_FEATURE_COUNT = 3,
    GAME_QUIESCENCE_PLIES = 16
};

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

static inline size_t game_quiet_moves(const game_position *position, game_move *moves)
{
    return movegen_list(position, QUIET_MOVES, moves);
}

static inline size_t game_count_moves(const game_position *position)
{
    return movegen_count(position);
}

static inline void game_play(const game_position *position, game_move move, game_position *next)
{
    position_play(position, move, next);
}

static inline uint64_t game_likely_key(const game_position *position, game_move move)
{
    rk_side us = position->turn;
    const uint64_t *keys = zobrist.piece[us][position_kind_on(position, move_from(move))];
    piece_kind victim = position_kind_on(position, move_to(move));
    uint64_t key = position->key ^ zobrist.turn ^ keys[move_from(move)] ^ keys[move_to(move)];
    return victim == NO_KIND ? key : key ^ zobrist.piece[rk_other(us)][victim][move_to(move)];
}

static inline const void *game_likely_cached(const game_position *position, const game_cache *cache)
{
    return &cache->structures[structure_key(position) % CACHED_STRUCTURES];
}

static inline bool king_can_move(const game_position *position)
{
    chess_move moves[MAX_CHESS_MOVES];
    return movegen_between(position, position_pieces(position, position->turn, KING), ALL_SQUARES,
                           moves) > 0;
}

/* Zugzwang is common with only king and pawns, or with one piece and a king that is shut in. */
static inline bool game_null_move(const game_position *position, game_position *next)
{
    int pieces = rk_bb_count(position->sides[position->turn] & ~position->kinds[PAWN]) - 1;
    if (pieces == 0 || (pieces == 1 && !king_can_move(position)))
        return false;
    position_pass(position, next);
    return true;
}

static inline int game_gain(const game_position *position, game_move move)
{
    return exchange_gain(position, move);
}

static inline bool game_loses_exchange(const game_position *position, game_move move, int allowance)
{
    return exchange_loses(position, move, allowance);
}

static inline unsigned game_move_role(const game_position *position, game_move move)
{
    unsigned piece = position->turn * KIND_COUNT + position_kind_on(position, move_from(move));
    return piece * RK_SQUARE_COUNT + (unsigned)move_to(move);
}

static inline uint16_t game_move_code(game_move move)
{
    return move;
}

static inline game_move game_move_of_code(const game_position *position, uint16_t code)
{
    return movegen_is_legal(position, code) ? code : 0;
}

/* Where each side's pieces stand, and the pawns. */
static inline uint64_t game_feature(const game_position *position, int feature)
{
    return feature <= RK_BLACK ? position->sides[feature] & ~position->kinds[PAWN]
                               : position->pawn_key;
}

static inline bool game_is_hunt(const game_position *position)
{
    return hunts_king(position, RK_WHITE) || hunts_king(position, RK_BLACK);
}

static inline int game_evaluate(const game_position *position, game_cache *cache, int32_t *terms)
{
    return evaluate_position(position, cache, terms);
}

#endif
