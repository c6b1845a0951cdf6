#include "saving/puzzles/choice.h"

#include "saving/puzzles/mistakes.h"
#include "saving/puzzles/sources.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* A new puzzle is aimed at this range around the solver's rating: most should be solved. */
enum { MOST_EASIER = 200, MOST_HARDER = 50 };

enum { PAGE = 16, MOST_MISSING = 8 };

typedef struct tried_puzzle {
    attempts made;
    bool has_theme;
} tried_puzzle;

typedef struct choosing {
    const puzzle_solver *solver;
    const puzzle_wish *wish;
    const char *theme; /* empty for any */
    bool only_mine;

    tried_puzzle *tried; /* by id */
    size_t count, capacity;
    bool starved;

    int32_t aim;
    puzzle *chosen;
    int32_t distance; /* of the chosen one from the aim, or INT32_MAX while there is none */
    uint32_t untried; /* how many have been seen */
} choosing;

static bool has_theme(const choosing *self, const char *themes)
{
    return !*self->theme || themes_include(themes, self->theme);
}

static void note_tried(void *context, const attempts *made, const char *themes)
{
    choosing *self = context;
    if (self->count == self->capacity) {
        size_t capacity = 2 * self->capacity + 64;
        tried_puzzle *more = realloc(self->tried, capacity * sizeof *more);
        self->starved |= !more;
        if (!more)
            return;
        self->tried = more;
        self->capacity = capacity;
    }
    self->tried[self->count++] = (tried_puzzle){*made, !self->only_mine && has_theme(self, themes)};
}

/* The id comes first in a tried_puzzle, so either may be only an id. */
static int by_id(const void *one, const void *other)
{
    return strcmp(one, other);
}

static tried_puzzle *find_tried(const choosing *self, const char *id)
{
    return self->count ? bsearch(id, self->tried, self->count, sizeof *self->tried, by_id) : NULL;
}

static void note_mine(void *context, const puzzle *each)
{
    tried_puzzle *tried = find_tried(context, each->id);
    if (tried)
        tried->has_theme = true;
}

static bool can_be_played(const choosing *self, const puzzle *each)
{
    puzzle_line line;
    return puzzle_read_line(each, self->solver->rules, &line, NULL);
}

static void consider(void *context, const puzzle *each)
{
    choosing *self = context;
    if (!has_theme(self, each->themes) || find_tried(self, each->id) ||
        strcmp(each->id, self->wish->not_id) == 0)
        return;
    self->untried++;
    int32_t distance = abs(each->rating - self->aim);
    if (distance < self->distance && can_be_played(self, each)) {
        *self->chosen = *each;
        self->distance = distance;
    }
}

/* From a place chosen by chance, and if all after it have been tried, from the start. */
static bool search_band(choosing *self, int32_t rating)
{
    uint32_t before = self->untried;
    rk_puzzles_query query = {.theme = self->theme, .rating = rating, .limit = PAGE};
    query.after = (int64_t)(rk_mix(self->wish->seed, (uint64_t)rating) >> 1);
    for (int ends = 0; ends < 2 && self->untried == before; ends += query.after == 0)
        if (!puzzles_imported(self->solver, &query, consider, self, NULL))
            return false;
    return true;
}

/* Imports that cannot be read leave the other puzzles to choose from. */
static bool choose_new(choosing *self)
{
    if (self->only_mine)
        return false;
    puzzles_in_files(self->solver->rules, consider, self);
    uint32_t in_files = self->untried;
    bool readable = true;
    for (int32_t away = 0; readable && self->untried == in_files && away <= PUZZLE_MAX_RATING &&
                           away - RK_PUZZLE_BAND < self->distance;
         away += RK_PUZZLE_BAND) {
        if (self->aim - away >= 0)
            readable = search_band(self, self->aim - away);
        if (readable && away > 0 && self->aim + away < PUZZLE_MAX_RATING + RK_PUZZLE_BAND)
            readable = search_band(self, self->aim + away);
    }
    return self->distance != INT32_MAX;
}

static bool choose_mistake(choosing *self)
{
    mistakes_each(self->solver, consider, self, NULL);
    return self->distance != INT32_MAX;
}

static tried_puzzle *earliest(const choosing *self, bool due)
{
    tried_puzzle *found = NULL;
    int64_t found_time = 0;
    for (size_t i = 0; i < self->count; i++) {
        tried_puzzle *each = &self->tried[i];
        bool just_done = strcmp(each->made.id, self->wish->not_id) == 0;
        int64_t time = due ? each->made.due : just_done ? INT64_MAX : each->made.at;
        bool is_wanted = !due || (time != 0 && time <= self->wish->now && !just_done);
        if (each->has_theme && is_wanted && (!found || time < found_time)) {
            found = each;
            found_time = time;
        }
    }
    return found;
}

/* One that is due but gone, as imports are after a backup, is no longer due. */
static bool choose_tried(choosing *self, bool due)
{
    tried_puzzle *tried;
    for (int i = 0; i < MOST_MISSING && (tried = earliest(self, due)) != NULL; i++) {
        rk_problem cause = {0};
        bool found = puzzle_find(self->solver, tried->made.id, self->chosen, &cause);
        if (found && can_be_played(self, self->chosen))
            return true;
        tried->has_theme = false;
        if (due && (found || rk_problem_is(&cause, "not_found")))
            attempts_drop_due(self->solver, tried->made.id);
    }
    return false;
}

static bool choose(choosing *self)
{
    bool repeats_first = !self->wish->after_repeat || strcmp(self->wish->theme, THEME_DUE) == 0;
    if (!repeats_first && choose_new(self))
        return true;
    return choose_tried(self, true) || choose_mistake(self) ||
           (repeats_first && choose_new(self)) || choose_tried(self, false);
}

bool fail_as_no_puzzles(const rk_rules *rules, rk_problem *problem)
{
    return RK_FAIL(problem, "not_found",
                   "{1} has no puzzles yet. \"rookery mine --variant {2}\" finds some.",
                   component_title(&rules->component, rk_voice_of(problem)), rules->component.name);
}

static bool fail_as_none(const choosing *self, rk_problem *problem)
{
    const rk_rules *rules = self->solver->rules;
    if (self->only_mine)
        return RK_FAIL(problem, "not_found",
                       "No mistake of yours has been found yet. Play a game, and review it.");
    if (*self->theme)
        return RK_FAIL(problem, "not_found", "{1} has no puzzle with the theme \"{2}\".",
                       component_title(&rules->component, rk_voice_of(problem)), self->theme);
    return fail_as_no_puzzles(rules, problem);
}

bool puzzle_choose(const puzzle_solver *solver, const puzzle_wish *wish, puzzle *chosen,
                   rk_problem *problem)
{
    choosing self = {solver, wish, wish->theme, .chosen = chosen, .distance = INT32_MAX};
    self.only_mine = strcmp(wish->theme, THEME_MINE) == 0;
    if (self.only_mine || strcmp(wish->theme, THEME_ALL) == 0 ||
        strcmp(wish->theme, THEME_DUE) == 0)
        self.theme = "";
    self.aim = wish->rating - MOST_EASIER +
               (int32_t)(rk_mix(wish->seed, 0) % (MOST_EASIER + MOST_HARDER + 1));
    self.aim = self.aim < 0 ? 0 : self.aim;

    attempts_each(solver, note_tried, &self, NULL); /* without the store, all are new */
    if (self.count > 0)
        qsort(self.tried, self.count, sizeof *self.tried, by_id);
    if (self.only_mine)
        mistakes_each(solver, note_mine, &self, NULL);
    bool found =
        self.starved ? rk_out_of_memory(problem) : choose(&self) || fail_as_none(&self, problem);
    free(self.tried);
    return found;
}
