#include "mine/estimate.h"

#include "mine/solution.h"

#include <rookery/chances.h>
#include <rookery/support/grid.h>

#include <stdlib.h>

/* In rating points. */
enum {
    PLAINEST = 450,
    HARDEST = 2800,
    EACH_FURTHER_MOVE = 370,
    EACH_DEPTH = 100,
    QUIET = 340,         /* neither takes nor attacks the king */
    BARE_CHECK = 90,     /* attacks the king, and takes nothing */
    SACRIFICE = 300,     /* the answer leaves the solver with less than before */
    BACKWARD = 110,      /* towards the solver's own side */
    EACH_SQUARE = 22,    /* beyond the neighbouring one */
    EACH_TEMPTATION = 32 /* another capture or check to look at */
};
enum { MOST_TEMPTATIONS = 10, MOST_DEPTH = 11, MOST_NODES_A_DEPTH = 20000 };

static int32_t count_temptations(const rk_rules *rules, const rk_position *position, rk_move right)
{
    rk_move moves[RK_MAX_MOVES];
    size_t all = rules->moves(rules, position, moves);
    int32_t count = 0;
    for (size_t i = 0; i < all && count < MOST_TEMPTATIONS; i++)
        count += moves[i] != right && (position_describe(rules, position, moves[i]).captures ||
                                       move_attacks_king(rules, position, moves[i]));
    return count;
}

static int32_t cost_of_path(const rk_rules *rules, const rk_move_info *step, rk_side side)
{
    rk_grid grid = RK_GRID(rules);
    int32_t ranks = rk_grid_rank(grid, step->to) - rk_grid_rank(grid, step->from);
    int32_t files = abs(rk_grid_file(grid, step->to) - rk_grid_file(grid, step->from));
    int32_t length = abs(ranks) > files ? abs(ranks) : files;
    bool backward = side == RK_WHITE ? ranks < 0 : ranks > 0;
    return (backward ? BACKWARD : 0) + (length > 1 ? length - 1 : 0) * EACH_SQUARE;
}

/* How hard the first of `count` moves is to think of. */
static int32_t cost_to_see(const probe *with, const rk_position *position, const rk_move *moves,
                           uint32_t count)
{
    const rk_rules *rules = with->rules;
    rk_side side = position_inspect(rules, position).turn;
    rk_move_info step = position_describe(rules, position, moves[0]);
    int32_t cost = cost_of_path(rules, &step, side) +
                   count_temptations(rules, position, moves[0]) * EACH_TEMPTATION;
    if (!step.captures && step.choice == RK_NO_PIECE)
        cost += move_attacks_king(rules, position, moves[0]) ? BARE_CHECK : QUIET;

    rk_position answered = *position;
    for (uint32_t ply = 0; ply < count && ply < 2; ply++)
        position_advance(rules, &answered, moves[ply]);
    bool gives = probe_lead(with, &answered, side) + 1 < probe_lead(with, position, side);
    return cost + (gives ? SACRIFICE : 0);
}

/* The least depth at which a search that knows nothing yet chooses the move, and likes it. */
static int32_t depth_to_find(const probe *with, const rk_position *position, rk_move move)
{
    if (probe_wins_at_once(with, position, move))
        return 1;
    probe fresh = *with;
    fresh.memory = 0;
    uint32_t depth = 1;
    for (; depth < MOST_DEPTH; depth++) {
        rk_line best = probe_search(
            &fresh, position, (rk_search_request){.depth = depth, .nodes = MOST_NODES_A_DEPTH});
        if (best.moves[0] == move && rk_chances(with->rules, best.score) > UNCLEAR_CHANCES)
            break;
    }
    return (int32_t)depth;
}

/* Where a king must really be taken, that is as little work as seeing that a mate is one. */
static uint32_t moves_that_count(const rk_rules *rules, rk_position position, const rk_move *moves,
                                 uint32_t count)
{
    for (uint32_t ply = 0; ply + 1 < count; ply++)
        position_advance(rules, &position, moves[ply]);
    bool takes_king = (position_describe(rules, &position, moves[count - 1]).captures &
                       rk_marks(rules, &position).endangered) != 0;
    return takes_king && count > 1 ? count - 2 : count;
}

/* Who finds the hardest move is half way to each of the others. */
int32_t estimate_rating(const probe *with, const rk_position *start, const rk_move *moves,
                        uint32_t count)
{
    count = moves_that_count(with->rules, *start, moves, count);
    int32_t hardest = 0, sum = 0;
    rk_position position = *start;
    for (uint32_t ply = 0; ply < count; ply++) {
        int32_t cost = ply % 2 ? 0 : cost_to_see(with, &position, moves + ply, count - ply);
        hardest = cost > hardest ? cost : hardest;
        sum += cost;
        position_advance(with->rules, &position, moves[ply]);
    }
    int32_t estimate = PLAINEST + (hardest + sum) / 2 + (int32_t)(count / 2) * EACH_FURTHER_MOVE +
                       (depth_to_find(with, start, moves[0]) - 1) * EACH_DEPTH;
    return estimate < HARDEST ? estimate : HARDEST;
}
