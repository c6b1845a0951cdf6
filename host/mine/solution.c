#include "mine/solution.h"

#include <rookery/chances.h>
#include <rookery/support/squares.h>

#include <string.h>

/* Beside a forced win, another move may be this good. */
#define CHANCES_BESIDE_A_WIN 0.7
#define LEAST_GAP 0.25

/* In the game's least pieces. */
#define PLAIN_GAIN 2.0
#define PLAIN_LEAD 1.0

enum { SETTLING_PLIES = 5, SETTLING_NODES = 300 };

static rk_line find_best(const probe *with, const rk_position *position, uint64_t nodes)
{
    rk_move moves[RK_MAX_MOVES];
    rk_search_request limits = about_nodes(nodes);
    limits.decisive = with->rules->moves(with->rules, position, moves) > 1; /* or gives no score */
    return probe_search(with, position, limits);
}

/* The other moves that win at once are solutions too, so they are no rivals. */
static bool has_rival(const probe *with, const rk_position *position, const rk_line *best,
                      uint64_t nodes)
{
    rk_move moves[RK_MAX_MOVES];
    size_t all = with->rules->moves(with->rules, position, moves), others = 0;
    for (size_t i = 0; i < all; i++)
        if (moves[i] != best->moves[0] && !probe_wins_at_once(with, position, moves[i]))
            moves[others++] = moves[i];
    if (others == 0)
        return false;

    rk_search_request limits = about_nodes(nodes);
    limits.first_moves = moves;
    limits.first_move_count = others;
    double second = rk_chances(with->rules, probe_search(with, position, limits).score);
    if (rk_moves_to_win(best->score))
        return second > CHANCES_BESIDE_A_WIN;
    return second > UNCLEAR_CHANCES || rk_chances(with->rules, best->score) - second < LEAST_GAP;
}

/* Gives the mover's lead before the line and after each of its first moves. A line that stops short
 * is carried on. */
static void settle(const probe *with, rk_position position, rk_line *line,
                   double leads[SETTLING_PLIES + 1])
{
    rk_side solver = position_inspect(with->rules, &position).turn;
    leads[0] = probe_lead(with, &position, solver);
    for (uint32_t ply = 0; ply < SETTLING_PLIES; ply++) {
        if (ply == line->length && probe_outcome(with, &position).result == RK_ONGOING)
            line->moves[line->length++] =
                probe_search(with, &position, about_nodes(SETTLING_NODES)).moves[0];
        if (ply < line->length)
            position_advance(with->rules, &position, line->moves[ply]);
        leads[ply + 1] = probe_lead(with, &position, solver);
    }
}

/* The move itself takes, the answer leaves enough, and the next exchange does too. */
static bool shows_gain(const double leads[SETTLING_PLIES + 1], double first_lead)
{
    double enough = fmax(first_lead + PLAIN_GAIN, PLAIN_LEAD);
    return leads[1] > leads[0] && leads[2] >= enough && fmax(leads[4], leads[5]) >= enough;
}

/* Puts what a search found in the place of all after the steps so far. */
static void continue_with(solution *self, const rk_line *found)
{
    uint32_t room = RK_LINE_LENGTH - self->length;
    uint32_t count = found->length < room ? found->length : room;
    memcpy(self->line.moves + self->length, found->moves, count * sizeof *found->moves);
    self->line.length = self->length + count;
    self->line.score = found->score - (rk_moves_to_win(found->score) ? (int32_t)self->length : 0);
}

/* Where every reply loses at once, a search gives any. A person would still move the king. */
static void choose_last_stand(const probe *with, const rk_position *position, rk_move *reply)
{
    rk_squares king = rk_marks(with->rules, position).endangered;
    rk_move moves[RK_MAX_MOVES];
    size_t count = king ? with->rules->moves(with->rules, position, moves) : 0;
    for (size_t i = 0; i < count; i++) {
        rk_move_info step = position_describe(with->rules, position, moves[i]);
        if (step.from == step.to)
            continue;
        *reply = moves[i];
        if (rk_has(king, step.from))
            return;
    }
}

/* Is false for a pass, which makes a poor puzzle. */
static bool take_step(const probe *with, solution *self, rk_position *position)
{
    rk_move move = self->line.moves[self->length++];
    bool passes = position_describe(with->rules, position, move).pass;
    position_advance(with->rules, position, move);
    return !passes;
}

bool solution_find(const probe *with, const rk_position *start, uint64_t nodes, solution *found)
{
    *found = (solution){0};
    rk_position position = *start;
    double first_lead = probe_lead(with, start, position_inspect(with->rules, start).turn);
    for (int32_t moves_left = MOST_SOLVER_MOVES; moves_left > 0; moves_left--) {
        rk_line best = find_best(with, &position, nodes / 2);
        int32_t moves_to_win = rk_moves_to_win(best.score);
        if (rk_chances(with->rules, best.score) < WINNING_CHANCES || moves_to_win > moves_left)
            return false;
        double leads[SETTLING_PLIES + 1];
        settle(with, position, &best, leads);
        continue_with(found, &best);

        bool wins = probe_wins_at_once(with, &position, best.moves[0]);
        bool ends_a_hunt = wins && found->length > 0;
        if ((!ends_a_hunt && has_rival(with, &position, &best, nodes)) ||
            !take_step(with, found, &position))
            return false;
        if (wins || (!moves_to_win && shows_gain(leads, first_lead)))
            return true;
        if (moves_to_win == 2)
            choose_last_stand(with, &position, &found->line.moves[found->length]);
        if (probe_outcome(with, &position).result != RK_ONGOING ||
            !take_step(with, found, &position) ||
            probe_outcome(with, &position).result != RK_ONGOING)
            return false;
    }
    return false;
}
