#include "saving/puzzles/sources.h"

#include "saving/puzzles/csv.h"
#include "saving/puzzles/mistakes.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct visit_call {
    puzzle_visitor *visit;
    void *context;
    uint32_t count;
    int64_t cursor;
} visit_call;

static bool visit_row(void *context, const puzzle *read, rk_problem *problem)
{
    (void)problem;
    const visit_call *call = context;
    call->visit(call->context, read);
    return true;
}

/* Returns whether there is any. Without a reader, it only looks. */
static bool read_files(const rk_rules *rules, const puzzle_csv_reader *reader)
{
    char *paths[] = {puzzle_csv_bundled_path(rules->component.name),
                     puzzle_csv_mined_path(rules->component.name)};
    bool found = false;
    for (size_t i = 0; i < RK_COUNT(paths); i++) {
        if (paths[i] && access(paths[i], R_OK) == 0)
            found |= !reader || puzzle_csv_read(paths[i], reader, NULL);
        free(paths[i]);
    }
    return found;
}

void puzzles_in_files(const rk_rules *rules, puzzle_visitor *visit, void *context)
{
    visit_call call = {visit, .context = context};
    read_files(rules, &(puzzle_csv_reader){.take = visit_row, .context = &call});
}

static void add_themes(void *known, const puzzle *each)
{
    const char *themes = each->themes;
    for (char name[PUZZLE_THEME_SIZE]; themes_next(&themes, name);)
        puzzle_record_theme(known, name);
}

void puzzle_themes_in_files(const rk_rules *rules, puzzle_record *known)
{
    puzzles_in_files(rules, add_themes, known);
}

bool has_puzzle_file(const rk_rules *rules)
{
    return read_files(rules, NULL);
}

static void visit_stored(void *context, const rk_stored_puzzle *stored)
{
    visit_call *call = context;
    puzzle read = {.rating = stored->rating};
    rk_copy(read.id, sizeof read.id, stored->id);
    rk_copy(read.fen, sizeof read.fen, stored->fen);
    rk_copy(read.moves, sizeof read.moves, stored->moves);
    rk_copy(read.themes, sizeof read.themes, stored->themes);
    call->count++;
    call->cursor = stored->cursor;
    call->visit(call->context, &read);
}

bool puzzles_imported(const puzzle_solver *solver, rk_puzzles_query *query, puzzle_visitor *visit,
                      void *context, rk_problem *problem)
{
    app *owner = solver->owner;
    visit_call call = {visit, .context = context};
    query->size = sizeof *query;
    query->variant = solver->rules->component.name;
    bool listed =
        app_connect(owner, problem) &&
        owner->store->list_puzzles(owner->connection, query, visit_stored, &call, problem);
    query->after = listed && call.count == query->limit ? call.cursor : 0;
    return listed;
}

typedef struct search {
    const char *id;
    puzzle *found;
} search;

static void keep_if_wanted(void *context, const puzzle *each)
{
    const search *self = context;
    if (!self->found->id[0] && strcmp(each->id, self->id) == 0)
        *self->found = *each;
}

bool puzzle_find_imported(const puzzle_solver *solver, const char *id, puzzle *found,
                          rk_problem *problem)
{
    found->id[0] = '\0';
    return puzzles_imported(solver, &(rk_puzzles_query){.id = id, .limit = 1}, keep_if_wanted,
                            &(search){id, found}, problem);
}

bool puzzle_find(const puzzle_solver *solver, const char *id, puzzle *found, rk_problem *problem)
{
    search self = {id, found};
    bool read = puzzle_find_imported(solver, id, found, problem);
    if (!found->id[0])
        mistakes_each(solver, keep_if_wanted, &self, NULL);
    if (!found->id[0])
        puzzles_in_files(solver->rules, keep_if_wanted, &self);
    return found->id[0] ||
           (read && RK_FAIL(problem, "not_found", "{1} has no puzzle \"{2}\".",
                            component_title(&solver->rules->component, rk_voice_of(problem)), id));
}
