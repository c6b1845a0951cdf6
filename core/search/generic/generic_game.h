/* Any game, as the search sees it through the rk_rules vtable. */
#ifndef SEARCH_GENERIC_GAME_H
#define SEARCH_GENERIC_GAME_H

#include <rookery/support/random.h>
#include <rookery/support/squares.h>
#include <search/names.h>

#include <rookery/rules.h>

typedef struct game_position {
    const rk_rules *rules;
    const rk_marks_extension *marks; /* or NULL */
    rk_position_info info;
    rk_position bytes;
} game_position;

typedef rk_move game_move;
typedef struct game_cache {
    char nothing;
} game_cache;

enum { TERM_MATERIAL, TERM_PLACEMENT, TERM_MOBILITY, GAME_TERM_COUNT };

/* Without a way to foresee exchanges, following captures far would take too long. */
enum { GAME_MAX_MOVES = RK_MAX_MOVES, GAME_QUIESCENCE_PLIES = 4 };

enum { GAME_ROLE_COUNT = 512, GAME_FEATURE_COUNT = 2 };

#include <search/game.h>

#define generic_evaluate SEARCH_NAME(generic_evaluate)
#define generic_gain SEARCH_NAME(generic_gain)

int generic_evaluate(const game_position *position, int32_t *terms);
int generic_gain(const game_position *position, game_move move);

static inline void game_import(const rk_rules *rules, const rk_position *from, game_position *to)
{
    to->rules = rules;
    to->marks = rk_extension(&rules->component, RK_MARKS_EXTENSION);
    to->bytes = *from;
    rules->inspect(rules, from, &to->info);
}

static inline void game_export(const game_position *from, rk_position *to)
{
    *to = from->bytes;
}

static inline rk_side game_turn(const game_position *position)
{
    return position->info.turn;
}

static inline uint64_t game_key(const game_position *position)
{
    return position->info.key;
}

static inline uint32_t game_quiet_plies(const game_position *position)
{
    return position->info.quiet_plies;
}

static inline rk_result game_result(const game_position *position, uint32_t occurrences)
{
    rk_outcome outcome = {0};
    position->rules->outcome(position->rules, &position->bytes, occurrences, &outcome);
    return outcome.result;
}

static inline rk_result game_result_without_moves(const game_position *position)
{
    return game_result(position, 1);
}

static inline bool game_in_danger(const game_position *position)
{
    const rk_rules *rules = position->rules;
    rk_marked_squares marked = {0};
    if (position->marks)
        position->marks->marks(rules, &position->bytes, &marked);

    rk_squares threatened = marked.check | marked.endangered;
    for (int32_t kind = 0; threatened && kind < (int32_t)rules->piece_count; kind++)
        if (threatened & rules->squares_of(rules, &position->bytes, position->info.turn, kind))
            return true;
    return false;
}

static inline size_t game_moves(const game_position *position, game_move *moves)
{
    return position->rules->moves(position->rules, &position->bytes, moves);
}

static inline size_t moves_by_gain(const game_position *position, bool gaining, game_move *moves)
{
    game_move all[GAME_MAX_MOVES];
    size_t count = game_moves(position, all);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if ((game_gain(position, all[i]) != 0) == gaining)
            moves[kept++] = all[i];
    return kept;
}

static inline size_t game_gaining_moves(const game_position *position, game_move *moves)
{
    return moves_by_gain(position, true, moves);
}

static inline size_t game_quiet_moves(const game_position *position, game_move *moves)
{
    return moves_by_gain(position, false, moves);
}

static inline size_t game_count_moves(const game_position *position)
{
    game_move moves[GAME_MAX_MOVES];
    return game_moves(position, moves);
}

static inline void game_play(const game_position *position, game_move move, game_position *next)
{
    const rk_rules *rules = position->rules;
    next->rules = rules;
    next->marks = position->marks;
    rules->play(rules, &position->bytes, move, &next->bytes);
    rules->inspect(rules, &next->bytes, &next->info);
}

static inline uint64_t game_likely_key(const game_position *position, game_move move)
{
    (void)move;
    return game_key(position);
}

static inline const void *game_likely_cached(const game_position *position, const game_cache *cache)
{
    (void)position;
    return cache;
}

static inline bool game_null_move(const game_position *position, game_position *next)
{
    (void)position;
    (void)next;
    return false;
}

static inline int game_gain(const game_position *position, game_move move)
{
    return generic_gain(position, move);
}

static inline bool game_loses_exchange(const game_position *position, game_move move, int allowance)
{
    (void)position;
    (void)move;
    (void)allowance;
    return false;
}

static inline unsigned game_move_role(const game_position *position, game_move move)
{
    (void)position;
    return game_move_code(move) % GAME_ROLE_COUNT;
}

static inline uint16_t game_move_code(game_move move)
{
    return (uint16_t)(rk_random(&move) | 1U << 15);
}

static inline game_move game_move_of_code(const game_position *position, uint16_t code)
{
    game_move moves[GAME_MAX_MOVES];
    size_t count = game_moves(position, moves);
    for (size_t i = 0; i < count; i++)
        if (game_move_code(moves[i]) == code)
            return moves[i];
    return 0;
}

/* Where each side's least valuable pieces stand. */
static inline uint64_t game_feature(const game_position *position, int feature)
{
    rk_squares least =
        position->rules->squares_of(position->rules, &position->bytes, (rk_side)feature, 0);
    return (uint64_t)least ^ (uint64_t)(least >> 64) * 3;
}

static inline bool game_is_hunt(const game_position *position)
{
    (void)position;
    return false;
}

static inline int game_evaluate(const game_position *position, game_cache *cache, int32_t *terms)
{
    (void)cache;
    return generic_evaluate(position, terms);
}

#endif
