#include "base/columns.h"
#include "base/paths.h"
#include "base/report.h"
#include "commands/command.h"
#include "modes/puzzles/training.h"
#include "saving/puzzles/choice.h"
#include "saving/puzzles/import.h"
#include "saving/puzzles/mistakes.h"
#include "saving/puzzles/sources.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

enum { OPTION_THEME, OPTION_LIST, OPTION_LIMIT, OPTION_IMPORT };
enum { USUAL_LIMIT = 20, ROWS_AT_A_TIME = 5000 };

typedef struct listing {
    puzzle_solver solver;
    const rk_voice *voice;
    const char *theme; /* or NULL */
    int64_t limit, count;
    bool has_more;
    columns rows;
    rk_text out;
} listing;

static json_t *puzzle_json(const puzzle *listed, const rk_rules *rules, const puzzle_line *line)
{
    char fen[RK_FEN_SIZE], text[RK_MOVE_TEXT_SIZE];
    json_t *moves = json_array(), *themes = json_array();
    rk_position position = line->position;
    rules->write_fen(rules, &position, fen);
    for (uint32_t i = 0; i < line->count; i++) {
        position_write_move(rules, &position, line->moves[i], RK_NOTATION_UCI, text);
        moves = json_with(moves, json_text(text));
        position_advance(rules, &position, line->moves[i]);
    }
    for (const char *rest = listed->themes; themes_next(&rest, text);)
        themes = json_with(themes, json_text(text));
    return OBJECT_OF({"id", json_text(listed->id)}, {"fen", json_text(fen)}, {"moves", moves},
                     {"rating", listed->played[0] ? json_null() : json_integer(listed->rating)},
                     {"themes", themes});
}

static void add_row(listing *self, const puzzle *listed)
{
    rk_text themes = {0};
    bool is_own = listed->played[0];
    say_themes(&themes, self->solver.owner, self->solver.rules,
               is_own ? THEME_MINE : listed->themes, self->voice);
    if (self->count == 0)
        COLUMNS_ROW(&self->rows, "ID", RK_TR(self->voice, "Rating"), RK_TR(self->voice, "Themes"));
    self->rows.right_aligned = 1U << 1;
    COLUMNS_ROW(&self->rows, listed->id, is_own ? "" : rk_number(listed->rating).text,
                rk_text_get(&themes));
    rk_text_free(&themes);
}

/* So that memory does not grow with the number of rows. */
static void print_rows(listing *self)
{
    columns_finish(&self->rows, &self->out);
    self->rows = (columns){0};
    fputs(rk_text_get(&self->out), stdout);
    rk_text_cut(&self->out, 0);
}

static void list_one(void *context, const puzzle *each)
{
    listing *self = context;
    puzzle_line line;
    if (self->has_more || (self->theme && !themes_include(each->themes, self->theme)) ||
        !puzzle_read_line(each, self->solver.rules, &line, NULL))
        return;
    self->has_more = self->limit > 0 && self->count == self->limit;
    if (self->has_more)
        return;
    if (self->solver.owner->host.json) {
        rk_text_add(&self->out, self->count > 0 ? "," : "");
        json_write(&self->out, puzzle_json(each, self->solver.rules, &line));
    } else {
        add_row(self, each);
    }
    if (++self->count % ROWS_AT_A_TIME == 0)
        print_rows(self);
}

static bool list_sources(listing *self, rk_problem *problem)
{
    bool only_mine = self->theme && strcmp(self->theme, THEME_MINE) == 0;
    if (only_mine || (self->theme && strcmp(self->theme, THEME_ALL) == 0))
        self->theme = NULL;
    bool read = mistakes_each(&self->solver, list_one, self, problem);
    if (only_mine || !read)
        return read;
    puzzles_in_files(self->solver.rules, list_one, self);
    rk_puzzles_query query = {.limit = ROWS_AT_A_TIME};
    do
        read = puzzles_imported(&self->solver, &query, list_one, self, problem);
    while (query.after != 0 && !self->has_more && !ferror(stdout));
    return read;
}

static bool print_puzzles(const puzzle_solver *solver, const arguments *given, rk_problem *problem)
{
    bool as_json = solver->owner->host.json;
    listing self = {*solver, problem->voice, given->values[OPTION_THEME],
                    .limit = as_json ? 0 : USUAL_LIMIT};
    if (!command_integer("--limit", given->values[OPTION_LIMIT], 0, INT32_MAX, &self.limit,
                         problem))
        return false;
    rk_text_add(&self.out, as_json ? "[" : "");
    bool whole = list_sources(&self, problem);
    print_rows(&self);
    if (as_json)
        rk_text_add(&self.out, "]");
    else if (self.count == 0)
        RK_SAY(&self.out, self.voice, "There are no such puzzles.");
    else
        rk_text_printf(&self.out, "\n%s%s%s",
                       self.has_more ? RK_TR(self.voice, "--limit 0 lists all of them.") : "",
                       self.has_more ? "\n" : "",
                       RK_TR(self.voice, "\"rookery puzzles ID\" opens a puzzle."));
    if (!whole) { /* standard output has its one answer already */
        report_problem(problem, false);
        problem->code[0] = '\0';
    }
    return command_print(&self.out, problem) && whole;
}

static bool import_puzzles(const puzzle_solver *solver, const char *path, rk_problem *problem)
{
    if (!command_may_import(solver->owner, problem))
        return false;
    if (path_has_suffix(path, ".zst"))
        return RK_FAIL(problem, "bad_usage",
                       "That file is packed. Use: zstdcat {1} | rookery puzzles --import -", path);
    import_count count = {0};
    if (!puzzles_import(solver, path, &count, problem))
        return false;
    rk_text out = {0};
    if (solver->owner->host.json)
        json_write(&out, OBJECT_OF({"stored", json_integer(count.stored)},
                                   {"known", json_integer(count.known)},
                                   {"bad", json_integer(count.bad)}));
    else
        RK_SAY(&out, problem->voice, "Puzzles stored: {1}. Already there: {2}. Bad: {3}.",
               rk_number(count.stored).text, rk_number(count.known).text,
               rk_number(count.bad).text);
    return command_print(&out, problem) && count.bad == 0;
}

/* An unknown id or theme is refused before a board opens. */
static bool train(const puzzle_solver *solver, const char *theme, const char *id,
                  rk_problem *problem)
{
    app *owner = solver->owner;
    puzzle first;
    theme = theme ? theme : THEME_ALL;
    puzzle_wish wish = {strcmp(theme, THEME_WEAKEST) == 0 ? THEME_ALL : theme, .not_id = ""};
    if (!(id ? puzzle_find(solver, id, &first, problem)
             : puzzle_choose(solver, &wish, &first, problem)))
        return false;
    rk_text place = {0};
    rk_text_printf(&place, TRAINING_PLACE "/%s/%s/%s", solver->rules->component.name, theme,
                   id ? id : "");
    owner->launch.learn = true;
    owner->launch.lesson = place.bytes;
    bool done = place.failed ? rk_out_of_memory(problem) : app_run_frontend(owner, problem);
    owner->launch.lesson = NULL;
    rk_text_free(&place);
    return done;
}

static bool asks_one_thing(const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    const char *id = given->word_count > 0 ? given->words[0] : NULL;
    const char *lists = values[OPTION_LIST] ? "--list" : values[OPTION_LIMIT] ? "--limit" : NULL;
    const char *importing = values[OPTION_IMPORT] ? "--import" : NULL;
    return command_either(id, given->word_count > 1 ? given->words[1] : NULL, problem) &&
           command_either(id, lists ? lists : importing, problem) &&
           command_either(values[OPTION_THEME] ? "--theme" : lists, importing, problem);
}

/* lichess's file is of the usual game, whichever was last played. */
static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    const setting *chosen = &owner->settings.of[SETTING_VARIANT];
    const char *variant = values[OPTION_IMPORT] && !chosen->from_command_line
                              ? setting_specs[SETTING_VARIANT].fallback
                              : settings_text(&owner->settings, SETTING_VARIANT);
    puzzle_solver solver = {owner, settings_text(&owner->settings, SETTING_PROFILE),
                            app_rules(owner, variant, problem)};
    if (!solver.rules || !asks_one_thing(given, problem))
        return false;
    if (values[OPTION_IMPORT])
        return import_puzzles(&solver, values[OPTION_IMPORT], problem);
    if (values[OPTION_LIST] || values[OPTION_LIMIT])
        return print_puzzles(&solver, given, problem);
    return train(&solver, values[OPTION_THEME], given->word_count ? given->words[0] : NULL,
                 problem);
}

const command puzzles_command = {
    "puzzles",
    "[ID]",
    RK_N("solve puzzles of your strength, or begin with that one"),
    {
        [OPTION_THEME] = {"--theme", "THEME", RK_N("only those: fork, mateIn2, mine and so on")},
        [OPTION_LIST] = {"--list", NULL, RK_N("list the puzzles")},
        [OPTION_LIMIT] = {"--limit", "N", RK_N("list the first N; 0 for all")},
        [OPTION_IMPORT] = {"--import", "FILE", RK_N("store the puzzles of lichess's CSV file")},
    },
    .run = run,
};
