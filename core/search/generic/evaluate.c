/* What can be said of a position in a game of which only the rules are known. */
#include "generic_game.h"

#include <rookery/support/grid.h>

#include <stdlib.h>

enum {
    CENTIPAWNS_PER_POINT = 100,
    CENTIPAWNS_PER_STEP = 4, /* towards the centre, or of a pawn towards the far side */
    CENTIPAWNS_PER_FREE_SQUARE = 2,
    VITAL_POINTS = 50, /* in ordering, for a piece whose loss ends the game */
    GAIN_LIMIT = 100000
};

/* How many steps a square is from the nearer edge, along one axis. */
static int steps_from_edge(int coordinate, uint32_t length)
{
    int last = (int)length - 1;
    return (last - abs(2 * coordinate - last)) / 2;
}

static int placement(const rk_rules *rules, rk_side side, const rk_piece_kind *piece,
                     rk_square square)
{
    if (piece->points == 0)
        return 0;

    rk_grid grid = RK_GRID(rules);
    int file = rk_grid_file(grid, square);
    int rank = rk_grid_rank(grid, square);
    if (side == RK_BLACK)
        rank = grid.ranks - 1 - rank;
    int forward = piece->set_piece == RK_SET_PAWN ? rank : steps_from_edge(rank, rules->ranks);
    return CENTIPAWNS_PER_STEP * (forward + steps_from_edge(file, rules->files));
}

static void start_on_empty_board(game_cache *cache, const rk_rules *rules)
{
    rk_grid grid = RK_GRID(rules);
    *cache = (game_cache){.rules = rules, .board = rk_grid_all(grid), .width = grid.width};
    for (int rank = 0; rank < grid.ranks; rank++)
        cache->west_edge |= rk_bit(rank * grid.width);
    cache->east_edge = cache->west_edge << (rules->files - 1);
}

static inline int known_placement(game_cache *cache, rk_side side, int kind, rk_square square)
{
    int16_t *known = &cache->placements[kind][side][square];
    if (!*known)
        *known = (int16_t)(1 + placement(cache->rules, side, &cache->rules->pieces[kind], square));
    return *known - 1;
}

/* Scores the pieces of one side and kind that have come and gone. Returns where they stand. */
static inline rk_squares update_pieces(game_cache *cache, const game_position *position,
                                       rk_side side, int kind)
{
    const rk_rules *rules = position->rules;
    rk_squares now = rules->squares_of(rules, &position->bytes, side, kind);
    rk_squares before = cache->pieces[kind][side];
    if (now == before)
        return now;

    int placed = 0;
    for (rk_squares come = now & ~before; come;)
        placed += known_placement(cache, side, kind, rk_take_first(&come));
    for (rk_squares gone = before & ~now; gone;)
        placed -= known_placement(cache, side, kind, rk_take_first(&gone));
    int points = (rk_count(now) - rk_count(before)) * rules->pieces[kind].points;
    int sign = side == RK_WHITE ? 1 : -1;
    cache->material += sign * points * CENTIPAWNS_PER_POINT;
    cache->placement += sign * placed;
    return cache->pieces[kind][side] = now;
}

/* The free squares beside a side's pieces stand in for its moves, which take too long to count. */
static inline int room_of(const game_cache *cache, rk_squares army, rk_squares empty)
{
    rk_squares row = army | (army & ~cache->east_edge) << 1 | (army & ~cache->west_edge) >> 1;
    int width = cache->width % 64; /* it is less; this tells the compiler */
    return rk_count((row | row << width | row >> width) & empty);
}

static int evaluate_with(game_cache *cache, const game_position *position, int32_t *terms)
{
    rk_squares white = 0, black = 0;
    for (int kind = 0; kind < (int)position->rules->piece_count; kind++) {
        white |= update_pieces(cache, position, RK_WHITE, kind);
        black |= update_pieces(cache, position, RK_BLACK, kind);
    }
    rk_squares empty = cache->board & ~(white | black);
    int mobility =
        CENTIPAWNS_PER_FREE_SQUARE * (room_of(cache, white, empty) - room_of(cache, black, empty));

    int sign = position->info.turn == RK_WHITE ? 1 : -1;
    if (terms) {
        terms[TERM_MATERIAL] = sign * cache->material;
        terms[TERM_PLACEMENT] = sign * cache->placement;
        terms[TERM_MOBILITY] = sign * mobility;
    }
    return sign * (cache->material + cache->placement + mobility);
}

int generic_evaluate(const game_position *position, game_cache *cache, int32_t *terms)
{
    game_cache fresh;
    game_cache *used = cache ? cache : &fresh;
    if (!cache || cache->rules != position->rules)
        start_on_empty_board(used, position->rules);
    return evaluate_with(used, position, terms);
}

static inline rk_squares captures_of(const rk_rules *rules, const rk_position *position,
                                     game_move move)
{
    rk_move_info info;
    rules->describe(rules, position, move, &info);
    return info.captures;
}

/* Values several sets of victims with one question to the rules for each kind. */
static inline void value_victims(const game_position *position, const rk_squares *victims,
                                 size_t count, rk_squares all, int32_t *gains)
{
    const rk_rules *rules = position->rules;
    rk_side side = rk_other(position->info.turn);
    for (size_t i = 0; i < count; i++)
        gains[i] = 0;
    for (int32_t kind = 0; all && kind < (int32_t)rules->piece_count; kind++) {
        rk_squares found = all & rules->squares_of(rules, &position->bytes, side, kind);
        int points = rules->pieces[kind].points;
        int each = CENTIPAWNS_PER_POINT * (points > 0 ? points : VITAL_POINTS);
        for (size_t i = 0; i < count; i++)
            gains[i] += each * rk_count(victims[i] & found);
        all ^= found;
    }
    for (size_t i = 0; i < count; i++)
        gains[i] = gains[i] < GAIN_LIMIT ? gains[i] + !gains[i] : GAIN_LIMIT;
}

int generic_gain(const game_position *position, game_move move)
{
    rk_squares victims = captures_of(position->rules, &position->bytes, move);
    int32_t gain = 0;
    if (victims)
        value_victims(position, &victims, 1, victims, &gain);
    return gain;
}

void generic_part_moves(const game_position *position, known_moves *known)
{
    const rk_rules *rules = position->rules;
    rk_squares victims[RK_MAX_MOVES];
    uint16_t places[RK_MAX_MOVES];
    size_t gaining = 0;

    /* No branch here: the processor cannot foresee which moves capture. */
    for (size_t i = 0, count = known->count; i < count; i++) {
        victims[gaining] = captures_of(rules, &position->bytes, known->moves[i]);
        places[gaining] = (uint16_t)i;
        gaining += victims[gaining] != 0;
    }
    rk_squares all = 0;
    for (size_t i = 0; i < gaining; i++) {
        game_move move = known->moves[places[i]];
        known->moves[places[i]] = known->moves[i];
        known->moves[i] = move;
        all |= victims[i];
    }
    value_victims(position, victims, gaining, all, known->gains);
    known->gaining_count = gaining;
    known->parted = true;
}
