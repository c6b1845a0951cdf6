/* Any game, as the search sees it through the rk_rules vtable. */
#ifndef SEARCH_GENERIC_GAME_H
#define SEARCH_GENERIC_GAME_H

#include <rookery/support/squares.h>
#include <search/names.h>

#include <rookery/rules.h>

#include <string.h>

/* Asking the rules is most of the search's work, so a position keeps their answers. Its moves are
 * listed, and then parted by their gain, only when that is first needed. */
typedef struct known_moves {
    bool listed, parted;
    size_t count, gaining_count;
    rk_move moves[RK_MAX_MOVES]; /* once parted, those with a gain come first */
    int32_t gains[RK_MAX_MOVES];
} known_moves;

typedef struct game_position {
    const rk_rules *rules;
    const rk_marks_extension *marks; /* or NULL */
    rk_position_info info;
    bool in_danger;
    rk_position bytes;
    known_moves known;
} game_position;

typedef rk_move game_move;

/* The board that was last evaluated. The next differs in few pieces, and only those are scored. */
typedef struct game_cache {
    const rk_rules *rules;
    rk_squares board, east_edge, west_edge;
    int width;
    int32_t material, placement; /* for White */
    rk_squares pieces[RK_MAX_PIECE_KINDS][2];
    int16_t placements[RK_MAX_PIECE_KINDS][2][RK_MAX_SQUARES]; /* plus 1; 0 until needed */
} game_cache;

enum { TERM_MATERIAL, TERM_PLACEMENT, TERM_MOBILITY, GAME_TERM_COUNT };

/* Without a way to foresee exchanges, following captures far would take too long. */
enum { GAME_MAX_MOVES = RK_MAX_MOVES, GAME_QUIESCENCE_PLIES = 4 };

enum { GAME_ROLE_COUNT = 256, GAME_FEATURE_COUNT = 2 };

#define GAME_NEAR_DEPTH 7
#define GAME_KNOWS_QUIET_MOVES false /* one may promote, or win */

#include <search/game.h>

#define generic_evaluate SEARCH_NAME(generic_evaluate)
#define generic_gain SEARCH_NAME(generic_gain)
#define generic_part_moves SEARCH_NAME(generic_part_moves)

int generic_evaluate(const game_position *position, game_cache *cache, int32_t *terms);
int generic_gain(const game_position *position, game_move move);
void generic_part_moves(const game_position *position, known_moves *known);

static inline bool is_marked_in_danger(const game_position *position)
{
    const rk_rules *rules = position->rules;
    rk_marked_squares marked = {0};
    position->marks->marks(rules, &position->bytes, &marked);

    rk_squares threatened = marked.check | marked.endangered;
    for (int32_t kind = (int32_t)rules->piece_count - 1; threatened && kind >= 0; kind--)
        if (threatened & rules->squares_of(rules, &position->bytes, position->info.turn, kind))
            return true;
    return false;
}

static inline void take_in_bytes(game_position *position)
{
    position->rules->inspect(position->rules, &position->bytes, &position->info);
    position->in_danger = position->marks && is_marked_in_danger(position);
    position->known.listed = position->known.parted = false;
}

/* The position stays the same, so this counts as reading it. Each has only one thread. */
static inline known_moves *listed_moves(const game_position *position)
{
    known_moves *known = (known_moves *)&position->known;
    if (!known->listed)
        known->count = position->rules->moves(position->rules, &position->bytes, known->moves);
    known->listed = true;
    return known;
}

static inline const known_moves *parted_moves(const game_position *position)
{
    if (!position->known.parted)
        generic_part_moves(position, listed_moves(position));
    return &position->known;
}

static inline size_t copy_moves(const game_move *from, size_t count, game_move *to)
{
    if (count > 0)
        memcpy(to, from, count * sizeof *to);
    return count;
}

static inline void game_import(const rk_rules *rules, const rk_position *from, game_position *to)
{
    to->rules = rules;
    to->marks = rk_extension(&rules->component, RK_MARKS_EXTENSION);
    to->bytes = *from;
    take_in_bytes(to);
}

static inline void game_export(const game_position *from, rk_position *to)
{
    *to = from->bytes;
}

static inline rk_side game_turn(const game_position *position)
{
    return position->info.turn;
}

static inline int game_kind_count(const game_position *position)
{
    return (int)position->rules->piece_count;
}

static inline rk_squares game_squares(const game_position *position, rk_side side, int kind)
{
    return position->rules->squares_of(position->rules, &position->bytes, side, kind);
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
    return position->in_danger;
}

static inline size_t game_moves(const game_position *position, game_move *moves)
{
    return position->rules->moves(position->rules, &position->bytes, moves);
}

static inline size_t game_gaining_moves(const game_position *position, game_move *moves)
{
    const known_moves *known = parted_moves(position);
    return copy_moves(known->moves, known->gaining_count, moves);
}

static inline size_t game_quiet_moves(const game_position *position, game_move *moves)
{
    const known_moves *known = parted_moves(position);
    return copy_moves(known->moves + known->gaining_count, known->count - known->gaining_count,
                      moves);
}

static inline size_t game_count_moves(const game_position *position)
{
    return listed_moves(position)->count;
}

static inline void game_play(const game_position *position, game_move move, game_position *next)
{
    const rk_rules *rules = position->rules;
    next->rules = rules;
    next->marks = position->marks;
    rules->play(rules, &position->bytes, move, &next->bytes);
    take_in_bytes(next);
}

static inline uint64_t game_likely_key(const game_position *position, game_move move)
{
    (void)position;
    (void)move;
    return 0;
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
    const known_moves *known = &position->known;
    if (!known->parted)
        return generic_gain(position, move);
    for (size_t i = 0; i < known->gaining_count; i++)
        if (known->moves[i] == move)
            return known->gains[i];
    return 0;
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
    /* The top bits of the product depend on all those of the move. */
    return (uint16_t)(move * 0x9e3779b97f4a7c15U >> 49 | 1U << 15);
}

static inline game_move game_move_of_code(const game_position *position, uint16_t code)
{
    const known_moves *known = listed_moves(position);
    for (size_t i = 0; i < known->count; i++)
        if (game_move_code(known->moves[i]) == code)
            return known->moves[i];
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
    return generic_evaluate(position, cache, terms);
}

#endif
