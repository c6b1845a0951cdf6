#include "mine/sieve.h"

#include "mine/candidate.h"
#include "mine/solution.h"

#include <rookery/chances.h>
#include <rookery/support/random.h>

#include <string.h>

enum { GLANCE_DEPTH = 3, DEEP_GLANCE_DEPTH = 5, MOST_GLANCE_NODES = 2000 };
enum {
    ONE_IN_WITH_CAPTURES = 4,
    ONE_IN_WITH_ALL = 20,
    ONE_IN_WITH_SURPLUS = 4,
    ONE_IN_CARELESS = 40
};
enum { FIRST_NODES = 500, DRAFT_NODES = 3000, NODES_PER_TRIAL_NODE = 6 };
enum { FEWEST_CHOICES = 4, FIRST_PLY = 8 };
enum { SIDELINES_A_PLY = 3, SIDELINE_PLIES = 32, LURES = 4, LURE_MARGIN = 100 };

/* The chances of the side that is to err. Below the first, many moves would beat it. */
#define STILL_IN_THE_GAME 0.36
#define HOPELESS 0.03

/* Which first moves a glance looks at. Most puzzles begin by attacking the king, and those moves
 * are few, so the wider glances are only taken now and then. */
typedef enum breadth { KING_ATTACKS, DEEP_KING_ATTACKS, WITH_CAPTURES, ALL_MOVES } breadth;

/* A blow that hung over the board for many moves makes only one puzzle. */
static bool repeats_a_blow(const sieve *self, const puzzle *made)
{
    const char *blow = strchr(made->moves, ' ');
    size_t length = 1 + strcspn(blow + 1, " ");
    for (uint32_t i = 0; i < self->found_count; i++)
        if (strncmp(strchr(self->found[i].moves, ' '), blow, length) == 0)
            return true;
    return false;
}

static bool prove(sieve *self, const probe *with, const puzzle_line *line)
{
    const uint64_t sizes[] = {DRAFT_NODES, self->nodes / NODES_PER_TRIAL_NODE, self->nodes};
    puzzle *made = &self->found[self->found_count];
    if (!solution_find(with, &line->position, FIRST_NODES, &(solution){0}))
        return false;
    for (size_t i = 0; i < RK_COUNT(sizes); i++) {
        /* A fresh memory, so that one false entry in the hash table cannot fool every size. */
        probe fresh = *with;
        fresh.memory = rk_random(&self->random) | 1;
        if (!candidate_make(&fresh, self->adviser, *line, sizes[i], made) ||
            repeats_a_blow(self, made))
            return false;
        if (!spread_wants(&self->counts, made)) {
            self->surplus += strchr(made->moves, ' ') != strrchr(made->moves, ' ');
            return false;
        }
    }
    spread_count(&self->counts, made);
    self->found_count++;
    return true;
}

static bool wins_at_a_glance(const probe *with, const puzzle_line *line, breadth width)
{
    const rk_rules *rules = with->rules;
    rk_move moves[RK_MAX_MOVES];
    size_t all = rules->moves(rules, &line->position, moves), count = 0;
    for (size_t i = 0; i < all; i++)
        if (width == ALL_MOVES || move_attacks_king(rules, &line->position, moves[i]) ||
            (width == WITH_CAPTURES &&
             position_describe(rules, &line->position, moves[i]).captures))
            moves[count++] = moves[i];
    if (all < FEWEST_CHOICES || count == 0)
        return false;
    rk_search_request limits = {
        .first_moves = moves,
        .first_move_count = count,
        .depth = width == DEEP_KING_ATTACKS ? DEEP_GLANCE_DEPTH : GLANCE_DEPTH,
        .nodes = MOST_GLANCE_NODES,
    };
    rk_line best = probe_search(with, &line->position, limits);
    return rk_chances(rules, best.score) >= WINNING_CHANCES &&
           !candidate_takes_back(rules, line, best.moves[0]);
}

/* Sets the line's lead, and says whether it looks like a losing one. */
static bool lead_loses(const probe *with, puzzle_line *line, rk_move lead, breadth width)
{
    line->lead = lead;
    with->rules->play(with->rules, &line->start, lead, &line->position);
    return !position_describe(with->rules, &line->start, lead).pass &&
           probe_outcome(with, &line->position).result == RK_ONGOING &&
           wins_at_a_glance(with, line, width);
}

/* Once the narrow glances find what there is enough of, it looks wider and deeper. */
static breadth choose_breadth(sieve *self)
{
    if (rk_random_below(&self->random, self->surplus ? ONE_IN_WITH_SURPLUS : ONE_IN_WITH_ALL) == 0)
        return ALL_MOVES;
    if (self->surplus && rk_random_below(&self->random, ONE_IN_WITH_SURPLUS) == 0)
        return DEEP_KING_ATTACKS;
    return rk_random_below(&self->random, ONE_IN_WITH_CAPTURES) == 0 ? WITH_CAPTURES : KING_ATTACKS;
}

/* No lure leaves a piece to be taken, so any move at all is tried now and then. */
static bool try_careless_move(sieve *self, const probe *with, const rk_position *position)
{
    if (rk_random_below(&self->random, ONE_IN_CARELESS) != 0)
        return false;
    rk_move moves[RK_MAX_MOVES];
    size_t count = with->rules->moves(with->rules, position, moves);
    puzzle_line line = {.start = *position};
    return lead_loses(with, &line, moves[rk_random_below(&self->random, count)], ALL_MOVES) &&
           prove(self, with, &line);
}

/* Where one lure loses in a way that makes no puzzle, the others mostly do too. */
static bool try_lures(sieve *self, const probe *with, const rk_position *position,
                      const rk_move *lures, uint32_t count)
{
    puzzle_line line = {.start = *position};
    for (uint32_t i = 0; i < count; i++)
        if (lead_loses(with, &line, lures[i], choose_breadth(self)))
            return prove(self, with, &line);
    return try_careless_move(self, with, position);
}

/* Plays on with lures, the moves that look best to one who thinks only of captures. */
static void sieve_sideline(sieve *self, const probe *with, rk_position position)
{
    for (int i = 0; i < SIDELINE_PLIES && probe_outcome(with, &position).result == RK_ONGOING;
         i++) {
        const rk_search_report *report =
            probe_report(with, &position,
                         (rk_search_request){.depth = 1, .lines = LURES, .margin = LURE_MARGIN});
        double chances = rk_chances(with->rules, report->lines[0].score);
        uint32_t count = report->line_count;
        rk_move lures[LURES] = {0};
        for (uint32_t line = 0; line < count; line++)
            lures[line] = report->lines[line].moves[0];
        bool in_the_game = count > 0 && chances >= STILL_IN_THE_GAME;
        if (chances < HOPELESS || (in_the_game && try_lures(self, with, &position, lures, count)))
            return;
        position_advance(with->rules, &position,
                         lures[in_the_game ? rk_random_below(&self->random, count) : 0]);
    }
}

static bool wants_more(const sieve *self, const probe *with)
{
    return self->found_count < MOST_FROM_A_GAME && !probe_is_stopped(with);
}

void sieve_game(sieve *self, const probe *with, const game *played)
{
    puzzle_line line = {.start = played->start};
    for (uint32_t ply = 0; ply < played->ply && wants_more(self, with); ply++) {
        if (lead_loses(with, &line, played->moves[ply], ALL_MOVES))
            prove(self, with, &line);
        line.start = line.position;
    }
    uint32_t first = played->ply > 2 * FIRST_PLY ? FIRST_PLY : 0;
    for (uint32_t i = 0; i < SIDELINES_A_PLY * played->ply && wants_more(self, with); i++) {
        uint32_t ply = first + (uint32_t)rk_random_below(&self->random, played->ply - first);
        game_position_at(played, ply, &line.start);
        sieve_sideline(self, with, line.start);
    }
}
