#include "traits.h"

#include <rookery/support/grid.h>

#include <stdlib.h>
#include <string.h>

static const double ENDING_PHASE = 0.3;

static int term_index(const rk_study *study, const char *name)
{
    for (int term = 0; study->search->terms[term]; term++)
        if (strcmp(study->search->terms[term], name) == 0)
            return term;
    return -1;
}

int32_t trait_term(const rk_study *study, const rk_position *position, rk_side side,
                   const char *name)
{
    int term = term_index(study, name);
    if (term < 0)
        return 0;
    int32_t terms[RK_MAX_TERMS] = {0};
    study->search->evaluate(study->search, study->rules, position, NULL, terms);
    return scene_at(study, position).turn == side ? terms[term] : -terms[term];
}

static bool has_chess_pawns(const rk_study *study)
{
    return term_index(study, "passed_pawns") >= 0;
}

bool trait_is_ending(const rk_study *study, const rk_position *position)
{
    const rk_insight_extension *insight = board_insight(study->rules);
    return insight && insight->phase(study->rules, position) <= ENDING_PHASE;
}

bool trait_is_pawn_ending(const rk_study *study, const rk_position *position)
{
    const rk_insight_extension *insight = board_insight(study->rules);
    return insight && has_chess_pawns(study) && board_pawns(study->rules, position) &&
           insight->phase(study->rules, position) <= 0;
}

int32_t trait_pressure(const rk_study *study, const rk_position *position, rk_side side)
{
    const rk_rules *rules = study->rules;
    const rk_insight_extension *insight = board_insight(rules);
    rk_squares zone = board_king(rules, position, rk_other(side));
    if (!insight || !zone)
        return 0;
    int32_t attacks = 0;
    for (zone |= insight->attacks(rules, position, rk_first(zone)); zone;)
        attacks += rk_count(insight->attackers(rules, position, rk_take_first(&zone), side));
    return attacks;
}

int trait_advance(const rk_rules *rules, rk_square square, rk_side side)
{
    int rank = rk_grid_rank(RK_GRID(rules), square);
    return side == RK_WHITE ? rank : (int)rules->ranks - 1 - rank;
}

static rk_squares pawns_of(const rk_study *study, const rk_position *position, rk_side side)
{
    if (!has_chess_pawns(study))
        return 0;
    return board_pawns(study->rules, position) & rk_army(study->rules, position, side);
}

/* Those of the squares that are no more than `files` files from `square`. */
static rk_squares within_files(const rk_rules *rules, rk_squares squares, rk_square square,
                               int files)
{
    rk_grid grid = RK_GRID(rules);
    rk_squares near = 0;
    while (squares) {
        rk_square each = rk_take_first(&squares);
        if (abs(rk_grid_file(grid, each) - rk_grid_file(grid, square)) <= files)
            near |= rk_bit(each);
    }
    return near;
}

rk_squares trait_passed_pawns(const rk_study *study, const rk_position *position, rk_side side)
{
    const rk_rules *rules = study->rules;
    rk_squares passed = pawns_of(study, position, side);
    rk_squares enemies = pawns_of(study, position, rk_other(side));
    for (rk_squares pawns = passed; pawns;) {
        rk_square pawn = rk_take_first(&pawns);
        for (rk_squares near = within_files(rules, enemies, pawn, 1); near;)
            if (trait_advance(rules, rk_take_first(&near), side) > trait_advance(rules, pawn, side))
                passed &= ~rk_bit(pawn);
    }
    return passed;
}

rk_squares trait_weak_pawns(const rk_study *study, const rk_position *position, rk_side side)
{
    rk_squares all = pawns_of(study, position, side), weak = 0;
    for (rk_squares pawns = all; pawns;) {
        rk_square pawn = rk_take_first(&pawns);
        rk_squares file = within_files(study->rules, all, pawn, 0);
        if (rk_count(file) > 1 || within_files(study->rules, all, pawn, 1) == file)
            weak |= rk_bit(pawn);
    }
    return weak & ~trait_passed_pawns(study, position, side);
}

bool trait_is_open_file(const rk_study *study, const rk_position *position, rk_square square)
{
    return has_chess_pawns(study) &&
           !within_files(study->rules, board_pawns(study->rules, position), square, 0);
}

int trait_king_distance(const rk_study *study, const rk_position *position, rk_side side)
{
    rk_grid grid = RK_GRID(study->rules);
    rk_squares king = board_king(study->rules, position, side);
    int least = RK_MAX_SQUARES;
    for (rk_squares pawns = pawns_of(study, position, rk_other(side)); king && pawns;) {
        rk_square pawn = rk_take_first(&pawns);
        int files = abs(rk_grid_file(grid, pawn) - rk_grid_file(grid, rk_first(king)));
        int ranks = abs(rk_grid_rank(grid, pawn) - rk_grid_rank(grid, rk_first(king)));
        int steps = files > ranks ? files : ranks;
        least = steps < least ? steps : least;
    }
    return least;
}
