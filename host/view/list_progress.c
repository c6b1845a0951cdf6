/* Progress in one game: the ratings, accuracy by phase, results by opening and the weakest themes.
 * A row's figure means something else in each section, so its column has no heading. */
#include "modes/puzzles/training.h"
#include "modes/survey.h"
#include "modes/verdicts.h"
#include "view/list.h"
#include "view/rating_graph.h"

#include <rookery/support/words.h>

#include <math.h>
#include <string.h>

enum { MOST_OPENINGS = 8 };

/* The section that is being written. */
typedef struct page {
    list_draft *list;
    const rk_rules *rules;
    const rk_voice *voice;
    const char *section;
    rk_text detail; /* of the next row */
} page;

static void add_row(page *self, const char *title, const char *figure)
{
    list_add_row(self->list, (rk_row){.section = self->section},
                 (const char *[]){title, arena_take(&self->list->memory, &self->detail), figure});
}

static void add_share(page *self, const char *title, double share)
{
    rk_text figure = {0};
    rk_text_printf(&figure, "%ld%%", lround(100 * share));
    add_row(self, title, arena_take(&self->list->memory, &figure));
}

/* Says what would fill a section that has no row. */
static void end_section(page *self, const char *english)
{
    const rk_list *list = &self->list->list;
    if (list->row_count > 0 && strcmp(list->rows[list->row_count - 1].section, self->section) == 0)
        return;
    rk_text_add(&self->detail, RK_TR(self->voice, english));
    add_row(self, RK_TR(self->voice, "Nothing yet"), "");
}

static json_t *rating_json(rating_kind kind, const rating_history *history)
{
    json_t *steps = json_array();
    for (const rating_step *each = history->steps; each < history->steps + history->count; each++)
        steps = json_with(steps, OBJECT_OF({"time", list_time_json(each->time)},
                                           {"rating", json_integer(each->after)}));
    return OBJECT_OF({"kind", json_text("rating")},
                     {"name", json_text(kind == RATING_OF_GAMES ? "games" : "puzzles")},
                     {"rating", json_integer(rating_points(history->now))},
                     {"deviation", json_integer(lround(history->now.deviation))},
                     {"provisional", json_boolean(rating_is_provisional(history->now))},
                     {"history", steps});
}

static void add_rating(page *self, const char *title, const rating_history *history)
{
    rk_short_text count = rk_number((int64_t)history->count);
    int32_t best = 0;
    for (size_t i = 0; i < history->count; i++)
        if (!history->steps[i].provisional && history->steps[i].after > best)
            best = history->steps[i].after;
    if (history->count == 0)
        RK_SAY(&self->detail, self->voice, "a first guess");
    else if (rating_is_provisional(history->now))
        RK_SAY(&self->detail, self->voice, "{1} rated, provisional", count.text);
    else
        RK_SAY(&self->detail, self->voice, "{1} rated, highest {2}", count.text,
               rk_number(best).text);
    add_row(self, title, rk_number(rating_points(history->now)).text);
}

static bool add_ratings(page *self, rk_problem *problem)
{
    list_draft *list = self->list;
    const char *const titles[] = {RK_TR(self->voice, "Against the computer"),
                                  RK_TR(self->voice, "Puzzles")};
    self->section = RK_TR(self->voice, "Your ratings");
    rating_history histories[RATING_KIND_COUNT] = {0};
    bool read = true;
    for (rating_kind kind = 0; read && kind < RATING_KIND_COUNT; kind++) {
        rating_track track = {list->profile, self->rules->component.name, kind};
        read = rating_read(list->owner, track, &histories[kind], problem);
        add_rating(self, titles[kind], &histories[kind]);
        if (!list->request->session && list->owner->host.json) /* nobody else sees each result */
            list_add_json(list, rating_json(kind, &histories[kind]));
    }
    list->list.graph = rating_graph(histories, titles, &list->memory);
    for (rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++)
        rating_history_free(&histories[kind]);
    return read;
}

static void begin_surveyed(page *self, const survey *found, const char *english)
{
    self->section = RK_TR(self->voice, english);
    if (!found->partial)
        return;
    rk_text heading = {0};
    RK_SAY(&heading, self->voice, "{1} (last {2} games)", self->section,
           rk_number(SURVEYED_GAMES).text);
    self->section = arena_take(&self->list->memory, &heading);
}

static void add_phases(page *self, const survey *found)
{
    static const char *const names[] = {"opening", "middlegame", "endgame"};
    static const char *const titles[] = {RK_N("Opening"), RK_N("Middlegame"), RK_N("Endgame")};
    begin_surveyed(self, found, RK_N("Accuracy by phase"));
    for (game_phase phase = 0; phase < PHASE_COUNT; phase++) {
        const phase_tally *each = &found->phases[phase];
        if (each->moves == 0)
            continue;
        double accuracy = accuracy_of(each->cost / each->moves);
        RK_SAY(&self->detail, self->voice,
               each->moves == 1 ? RK_N("1 move reviewed") : RK_N("{1} moves reviewed"),
               rk_number(each->moves).text);
        add_share(self, RK_TR(self->voice, titles[phase]), accuracy);
        list_add_json(self->list,
                      OBJECT_OF({"kind", json_text("phase")}, {"name", json_text(names[phase])},
                                {"moves", json_integer(each->moves)},
                                {"accuracy", json_integer(lround(100 * accuracy))}));
    }
    end_section(self, RK_N("review a game of yours"));
}

static void add_openings(page *self, const survey *found)
{
    begin_surveyed(self, found, RK_N("Score by opening"));
    for (uint32_t i = 0; i < found->opening_count; i++) {
        const opening_tally *each = &found->openings[i];
        list_add_json(self->list,
                      OBJECT_OF({"kind", json_text("opening")}, {"name", json_text(each->name)},
                                {"colour", json_text(side_name(each->side))},
                                {"wins", json_integer(each->wins)},
                                {"draws", json_integer(each->draws)},
                                {"losses", json_integer(each->losses)}));
        if (i >= MOST_OPENINGS)
            continue;
        RK_SAY(&self->detail, self->voice, "as {1}: {2} won, {3} drawn, {4} lost",
               rk_side_title(self->rules, each->side, self->voice), rk_number(each->wins).text,
               rk_number(each->draws).text, rk_number(each->losses).text);
        add_share(self, each->name, (each->wins + each->draws / 2.0) / opening_games(each));
    }
    end_section(self, RK_N("play a game to its end"));
}

static bool add_themes(page *self, rk_problem *problem)
{
    list_draft *list = self->list;
    puzzle_record tries;
    if (!weakest_themes_read(&(puzzle_solver){list->owner, list->profile, self->rules}, &tries,
                             problem))
        return false;
    self->section = RK_TR(self->voice, "Weakest themes");
    for (const theme_record *each = tries.themes; each < tries.themes + tries.theme_count; each++) {
        RK_SAY(&self->detail, self->voice, "{1} of {2} solved", rk_number(each->solved).text,
               rk_number(each->tried).text);
        add_share(self, title_of_theme(list->owner, self->rules, each->name, self->voice),
                  (double)each->solved / each->tried);
        list_add_json(list, OBJECT_OF({"kind", json_text("theme")}, {"name", json_text(each->name)},
                                      {"tried", json_integer(each->tried)},
                                      {"solved", json_integer(each->solved)}));
    }
    if (tries.theme_count > 0)
        list_add_action(list, &train_weakest_action);
    end_section(self, tries.tried ? RK_N("no theme gives you trouble") : RK_N("try some puzzles"));
    return true;
}

bool list_progress(list_draft *self, rk_problem *problem)
{
    page work = {self, list_rules(self, problem), .voice = self->voice};
    if (!work.rules)
        return false;
    list_begin(self, RK_N("Progress"), RK_N("Nothing yet"));
    RK_SAY(&work.detail, self->voice, "Progress: {1}",
           component_title(&work.rules->component, self->voice));
    self->list.title = arena_take(&self->memory, &work.detail);
    list_add_column(self, "", RK_COLUMN_TITLE);
    list_add_column(self, "", RK_COLUMN_DETAIL);
    list_add_column(self, "", RK_COLUMN_NUMBER);
    survey found;
    if (!add_ratings(&work, problem) ||
        !survey_make(&found, self->owner, self->profile, work.rules, &self->memory, problem))
        return false;
    add_phases(&work, &found);
    add_openings(&work, &found);
    return add_themes(&work, problem);
}
