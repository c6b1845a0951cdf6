#include "mine/candidate.h"

#include "mine/estimate.h"
#include "mine/solution.h"

#include <rookery/support/random.h>
#include <rookery/support/squares.h>

#include <string.h>

enum { STUDY_NODES = 4000, ID_LENGTH = 8, OPENING_MOVES = 12 };

/* Of the points that a game starts with. */
#define LEFT_IN_AN_ENDGAME 0.5

/* Longer than lichess's ids, so never one of them. */
static void name_after_position(puzzle *named, uint64_t key)
{
    static const char letters[] = "abcdefghijkmnpqrstuvwxyz23456789";
    uint64_t bits = rk_mix(key, 0);
    for (size_t i = 0; i < ID_LENGTH; i++, bits /= strlen(letters))
        named->id[i] = letters[bits % strlen(letters)];
}

static const char *phase_of(const rk_rules *rules, const rk_position *position)
{
    rk_position start;
    rules->start(rules, 0, &start);
    if (rk_all_points(rules, position) <= LEFT_IN_AN_ENDGAME * rk_all_points(rules, &start))
        return "endgame";
    return position_inspect(rules, position).move_number <= OPENING_MOVES ? "opening"
                                                                          : "middlegame";
}

static void add_themes(const probe *with, const rk_adviser *adviser, const rk_position *position,
                       const rk_line *line, puzzle *made)
{
    rk_study study = {
        .size = sizeof study,
        .rules = with->rules,
        .position = position,
        .search = with->search,
        .searcher = with->searcher,
        .nodes = STUDY_NODES,
        .context = with->stop,
        .should_stop = probe_should_stop,
    };
    rk_idea idea = {.size = sizeof idea};
    if (adviser)
        adviser->explain(&study, line, &idea);
    for (uint32_t i = 0; i < idea.themes.count; i++)
        puzzle_add_theme(made, idea.themes.names[i]);
    puzzle_add_theme(made, phase_of(with->rules, position));
}

bool candidate_takes_back(const rk_rules *rules, const puzzle_line *line, rk_move answer)
{
    rk_move_info lead = position_describe(rules, &line->start, line->lead);
    return lead.captures &&
           rk_has(position_describe(rules, &line->position, answer).captures, lead.to);
}

bool candidate_make(const probe *with, const rk_adviser *adviser, puzzle_line line, uint64_t nodes,
                    puzzle *made)
{
    solution found;
    if (!solution_find(with, &line.position, nodes, &found) ||
        candidate_takes_back(with->rules, &line, found.line.moves[0]))
        return false;
    line.count = found.length;
    memcpy(line.moves, found.line.moves, found.length * sizeof *line.moves);
    *made = (puzzle){.rating = estimate_rating(with, &line.position, line.moves, line.count)};
    name_after_position(made, position_inspect(with->rules, &line.position).key);
    add_themes(with, adviser, &line.position, &found.line, made);
    return puzzle_write_line(made, with->rules, &line) && !probe_is_stopped(with);
}
