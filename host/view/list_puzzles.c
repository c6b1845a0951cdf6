/* What there is to train in the game on the board, with a profile's record; then the other games.
 */
#include "modes/aside.h"
#include "modes/people/tasks.h"
#include "modes/puzzles/training.h"
#include "saving/puzzles/choice.h"
#include "saving/puzzles/mistakes.h"
#include "saving/puzzles/sources.h"
#include "saving/ratings/history.h"
#include "view/list.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct titled_theme {
    const char *title;
    const theme_record *record;
} titled_theme;

static void count_one(void *count, const puzzle *each)
{
    (void)each;
    ++*(uint32_t *)count;
}

/* Frees the detail. */
static void add_row(list_draft *self, rk_row row, const char *title, rk_text *detail)
{
    list_add_json(self, OBJECT_OF({"id", json_text(row.id)}, {"title", json_text(title)}));
    list_add_row(self, row, (const char *[]){title, rk_text_get(detail)});
    rk_text_free(detail);
}

static void say_rating(rk_text *words, const list_draft *self, const rk_rules *rules)
{
    rating_history history;
    rating_read(self->owner,
                (rating_track){self->profile, rules->component.name, RATING_OF_PUZZLES}, &history,
                NULL);
    if (history.count > 0)
        RK_SAY(words, self->voice, "your puzzle rating: {1}",
               rk_number(rating_points(history.now)).text);
    rating_history_free(&history);
}

/* Of any game. Returns whether there is one. */
static bool add_assigned(list_draft *self)
{
    lesson_list no_lessons = {0};
    task *each;
    tasks_read(self->owner, self->profile, &no_lessons, self->voice, &each, NULL);
    for (; each; each = each->next) {
        if (each->done == each->total)
            continue;
        rk_text detail = {0};
        RK_SAY(&detail, self->voice, "{1} of {2} puzzles", rk_number(each->done).text,
               rk_number(each->total).text);
        rk_row row = {each->id + strlen(TRAINING_PLACE "/"), RK_TR(self->voice, "Assigned"),
                      .current = self->list.row_count == 0};
        add_row(self, row, each->title, &detail);
    }
    lesson_list_free(&no_lessons);
    return self->list.row_count > 0;
}

static void add_mixtures(list_draft *self, const puzzle_solver *solver, const puzzle_record *tries,
                         bool leads)
{
    uint32_t mistakes = 0;
    mistakes_each(solver, count_one, &mistakes, NULL);
    uint32_t others = has_puzzle_file(solver->rules);
    if (others == 0)
        puzzles_imported(solver, &(rk_puzzles_query){.limit = 1}, count_one, &others, NULL);
    rk_problem none = {.voice = self->voice};
    if (mistakes + others == 0)
        fail_as_no_puzzles(solver->rules, &none);
    const struct {
        const char *name;
        uint32_t count;
    } rows[] = {{THEME_ALL, 0}, {THEME_DUE, tries->due}, {THEME_MINE, mistakes}};
    for (size_t i = 0; i < RK_COUNT(rows); i++) {
        rk_text detail = {0};
        if (i == 0)
            say_rating(&detail, self, solver->rules);
        else if (rows[i].count == 0)
            continue;
        else
            RK_SAY(&detail, self->voice, "puzzles: {1}", rk_number(rows[i].count).text);
        rk_row row = {rows[i].name, component_title(&solver->rules->component, self->voice),
                      .fault = none.detail, .current = leads && i == 0};
        add_row(self, row, title_of_theme(self->owner, solver->rules, row.id, self->voice),
                &detail);
    }
}

static int by_title(const void *one, const void *other)
{
    return strcmp(((const titled_theme *)one)->title, ((const titled_theme *)other)->title);
}

static void add_titled_themes(list_draft *self, const rk_rules *rules, const puzzle_record *tries)
{
    titled_theme themes[MAX_RECORDED_THEMES];
    size_t count = 0;
    for (uint32_t i = 0; i < tries->theme_count; i++) {
        const theme_record *each = &tries->themes[i];
        themes[count] =
            (titled_theme){title_of_theme(self->owner, rules, each->name, self->voice), each};
        count += themes[count].title != NULL;
    }
    qsort(themes, count, sizeof *themes, by_title);
    for (size_t i = 0; i < count; i++) {
        const theme_record *each = themes[i].record;
        rk_text detail = {0};
        if (each->tried > 0)
            RK_SAY(&detail, self->voice, "{1} of {2} solved", rk_number(each->solved).text,
                   rk_number(each->tried).text);
        add_row(self, (rk_row){each->name, .section = RK_TR(self->voice, "Themes")},
                themes[i].title, &detail);
    }
}

static void add_other_games(list_draft *self, const rk_rules *shown)
{
    for (const loaded_component *each = self->owner->plugins.components; each; each = each->next) {
        const rk_rules *rules = (const rk_rules *)each->component;
        if (each->component->kind != RK_KIND_RULES || rules == shown || !has_puzzle_file(rules))
            continue;
        rk_text id = {0}, detail = {0};
        rk_text_printf(&id, "%s/" THEME_ALL, rules->component.name);
        say_rating(&detail, self, rules);
        add_row(self, (rk_row){rk_text_get(&id), .section = RK_TR(self->voice, "Other games")},
                component_title(each->component, self->voice), &detail);
        rk_text_free(&id);
    }
}

bool list_puzzles(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Puzzles"), RK_N("There are no such puzzles."));
    list_add_column(self, RK_N("Theme"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Progress"), RK_COLUMN_DETAIL);
    list_add_row_action(self, &train_action);
    const rk_session *session = self->request->session;
    if (session && !session->game)
        list_add_action(self, &aside_actions[0].shown);

    puzzle_solver solver = {self->owner, self->profile, list_rules(self, problem)};
    if (!solver.rules)
        return false;
    puzzle_record tries;
    puzzle_record_read(&solver, &tries, NULL);
    puzzle_themes_in_files(solver.rules, &tries);
    bool assigned = add_assigned(self);
    add_mixtures(self, &solver, &tries, !assigned);
    add_titled_themes(self, solver.rules, &tries);
    add_other_games(self, solver.rules);
    return true;
}
