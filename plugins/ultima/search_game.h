/* Ultima as the search sees it. */
#ifndef ULTIMA_SEARCH_GAME_H
#define ULTIMA_SEARCH_GAME_H

#include "evaluate.h"
#include "movegen.h"

#include <string.h>

typedef ultima_position game_position;
typedef ultima_move game_move;
typedef evaluation_cache game_cache;

/* Captures happen all over the board instead of on one square, so their lines branch widely and
 * are followed less far than in chess. */
enum { GAME_MAX_MOVES = MAX_ULTIMA_MOVES, GAME_TERM_COUNT = TERM_COUNT, GAME_QUIESCENCE_PLIES = 6 };

enum { GAME_ROLE_COUNT = 2 * KIND_COUNT * RK_SQUARE_COUNT, GAME_FEATURE_COUNT = 2 };

enum { KING_POINTS = 200, CENTIPAWNS_PER_POINT = 100, FEWEST_PIECES_TO_PASS = 4 };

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

/* A side with few unfrozen pieces may have nothing but harmful moves. */
static inline bool game_null_move(const game_position *position, game_position *next)
{
    rk_side us = position->turn;
    if (rk_bb_count(position->sides[us] & ~position_frozen(position, us)) < FEWEST_PIECES_TO_PASS)
        return false;
    *next = *position;
    position_end_turn(next);
    return true;
}

static inline int worth_of(const game_position *position, rk_square square)
{
    piece_kind kind = position_kind_on(position, square);
    return CENTIPAWNS_PER_POINT * (kind == KING ? KING_POINTS : ultima_pieces[kind].points);
}

static inline int game_gain(const game_position *position, game_move move)
{
    int gain = 0;
    for (rk_bitboard victims = move_victims(position, move); victims;)
        gain += worth_of(position, rk_bb_take_first(&victims));
    return gain;
}

/* A move loses if it leaves the king to be taken, or a piece that is worth more than it won. */
static inline bool game_loses_exchange(const game_position *position, game_move move, int allowance)
{
    game_position next;
    move_play(position, move, &next);
    if (!position_has_both_kings(&next))
        return false;
    return position_endangers(&next, position->turn) ||
           (!move_is(move, SELF_REMOVAL) &&
            worth_of(position, move_from(move)) > game_gain(position, move) + allowance &&
            position_threatens(&next, next.turn, move_to(move)));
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

/* The pincers; and the kings with the immobilizers. */
static inline uint64_t game_feature(const game_position *position, int feature)
{
    const rk_bitboard *kinds = position->kinds;
    return feature == 0 ? kinds[PINCER] : kinds[KING] | kinds[IMMOBILIZER];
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
