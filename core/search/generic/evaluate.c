/* What can be said of a position in a game of which only the rules are known. */
#include "generic_game.h"

#include <rookery/support/grid.h>

#include <stdlib.h>

enum {
    CENTIPAWNS_PER_POINT = 100,
    CENTIPAWNS_PER_STEP = 4, /* towards the centre, or of a pawn towards the far side */
    CENTIPAWNS_PER_MOVE = 2,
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

static void add_pieces(const game_position *position, rk_side side, int32_t terms[GAME_TERM_COUNT])
{
    const rk_rules *rules = position->rules;
    int sign = side == position->info.turn ? 1 : -1;

    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++) {
        const rk_piece_kind *piece = &rules->pieces[kind];
        rk_squares squares = rules->squares_of(rules, &position->bytes, side, kind);
        terms[TERM_MATERIAL] += sign * rk_count(squares) * piece->points * CENTIPAWNS_PER_POINT;
        while (squares)
            terms[TERM_PLACEMENT] += sign * placement(rules, side, piece, rk_take_first(&squares));
    }
}

/* The rules list moves only for the side to move, so the other side's are counted a move later. */
static int lead_in_moves(const game_position *position)
{
    game_move moves[GAME_MAX_MOVES];
    size_t count = game_moves(position, moves);

    for (size_t i = 0; i < count; i++) {
        if (generic_gain(position, moves[i]))
            continue;
        game_position next;
        game_play(position, moves[i], &next);
        if (!game_in_danger(&next))
            return (int)count - (int)game_count_moves(&next);
    }
    return 0;
}

int generic_evaluate(const game_position *position, int32_t *terms)
{
    int32_t unwanted[GAME_TERM_COUNT];
    if (!terms)
        terms = unwanted;
    terms[TERM_MATERIAL] = terms[TERM_PLACEMENT] = 0;
    add_pieces(position, RK_WHITE, terms);
    add_pieces(position, RK_BLACK, terms);
    terms[TERM_MOBILITY] = CENTIPAWNS_PER_MOVE * lead_in_moves(position);
    return terms[TERM_MATERIAL] + terms[TERM_PLACEMENT] + terms[TERM_MOBILITY];
}

static int points_on(const game_position *position, rk_side side, rk_squares squares)
{
    const rk_rules *rules = position->rules;
    int points = 0;
    for (int32_t kind = 0; squares && kind < (int32_t)rules->piece_count; kind++) {
        rk_squares found = squares & rules->squares_of(rules, &position->bytes, side, kind);
        int each = rules->pieces[kind].points;
        points += rk_count(found) * (each > 0 ? each : VITAL_POINTS);
        squares ^= found;
    }
    return points;
}

int generic_gain(const game_position *position, game_move move)
{
    rk_move_info info;
    position->rules->describe(position->rules, &position->bytes, move, &info);
    if (!info.captures)
        return 0;

    int gain =
        CENTIPAWNS_PER_POINT * points_on(position, rk_other(position->info.turn), info.captures);
    if (gain < 1)
        return 1;
    return gain < GAIN_LIMIT ? gain : GAIN_LIMIT;
}
