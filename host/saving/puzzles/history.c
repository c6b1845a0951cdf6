#include "saving/puzzles/history.h"

#include "saving/profile_values.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A little early, so that it is there at tomorrow's sitting even if that is not quite so late. */
enum { DAY = 24 * 60 * 60, EARLY = 6 * 60 * 60 };

attempts attempts_after(attempts before, bool solved, int64_t now)
{
    static const int64_t days_by_streak[] = {1, 3, 7, 21};
    attempts after = before;
    after.at = now;
    after.first = before.at == 0 ? solved : before.first;
    if (solved && (before.due == 0 || before.due > now))
        return after;
    after.streak = solved ? before.streak + 1 : 0;
    bool learnt = after.streak >= RK_COUNT(days_by_streak);
    after.due = learnt ? 0 : now + days_by_streak[after.streak] * DAY - EARLY;
    return after;
}

static const char *word_after(const char *value, const char *key)
{
    const char *found = strstr(value, key);
    return found && (found == value || found[-1] == ' ') ? found + strlen(key) : "";
}

/* A backup may bring any text. */
static int64_t number_after(const char *value, const char *key, int64_t most)
{
    int64_t number = strtoll(word_after(value, key), NULL, 10);
    return number < 0 || number > most ? 0 : number;
}

static attempts parse(const char *id, const char *value)
{
    attempts read = {.at = number_after(value, "at=", INT64_MAX),
                     .first = number_after(value, "first=", 1),
                     .streak = (uint32_t)number_after(value, "streak=", INT16_MAX),
                     .due = number_after(value, "due=", INT64_MAX)};
    rk_copy(read.id, sizeof read.id, id);
    return read;
}

typedef struct value_name {
    char text[sizeof PUZZLE_HISTORY_PREFIX + 2 * (size_t)PUZZLE_ID_SIZE];
} value_name;

static value_name name_of(const puzzle_solver *solver, const char *id)
{
    value_name name;
    snprintf(name.text, sizeof name.text, PUZZLE_HISTORY_PREFIX "%s/%s",
             solver->rules->component.name, id);
    return name;
}

bool attempts_read(const puzzle_solver *solver, const char *id, attempts *read, rk_problem *problem)
{
    rk_text value = {0};
    bool known =
        value_get(solver->owner, solver->profile, name_of(solver, id).text, &value, problem);
    *read = parse(id, rk_text_get(&value));
    rk_text_free(&value);
    return known;
}

static void say_lost(rk_text *words, const char *name, const rk_problem *cause)
{
    RK_SAY(words, cause->voice, "Your attempt at the puzzle {1} could not be saved. {2}",
           strrchr(name, '/') + 1, cause->detail);
}

bool attempts_write(const puzzle_solver *solver, const attempts *made, const char *themes,
                    rk_problem *problem)
{
    static const value_policy latest_wins = {.say_lost = say_lost};
    rk_text value = {0};
    rk_text_printf(&value, "at=%" PRId64 " first=%d streak=%u due=%" PRId64 " themes=", made->at,
                   made->first, made->streak, made->due);
    for (; *themes; themes++)
        rk_text_add_bytes(&value, *themes == ' ' ? "," : themes, 1);
    bool set = value.failed
                   ? rk_out_of_memory(problem)
                   : value_set(solver->owner, solver->profile, name_of(solver, made->id).text,
                               value.bytes, &latest_wins, problem);
    rk_text_free(&value);
    return set;
}

void attempts_drop_due(const puzzle_solver *solver, const char *id)
{
    rk_text value = {0};
    if (value_get(solver->owner, solver->profile, name_of(solver, id).text, &value, NULL)) {
        attempts made = parse(id, rk_text_get(&value));
        made.due = 0;
        attempts_write(solver, &made, word_after(rk_text_get(&value), "themes="), NULL);
    }
    rk_text_free(&value);
}

bool attempts_are_later(app *owner, const char *profile, const char *offered, const char *stored)
{
    (void)owner;
    (void)profile;
    return parse("", offered).at > parse("", stored).at;
}

typedef struct listing {
    size_t prefix_length;
    attempts_visitor *visit;
    void *context;
} listing;

static void visit_value(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    const listing *self = context;
    char themes[PUZZLE_THEMES_SIZE];
    rk_copy(themes, sizeof themes, word_after(value, "themes="));
    themes[strcspn(themes, " ")] = '\0';
    for (char *comma = themes; (comma = strchr(comma, ',')) != NULL;)
        *comma = ' ';
    attempts made = parse(name + self->prefix_length, value);
    self->visit(self->context, &made, themes);
}

bool attempts_each(const puzzle_solver *solver, attempts_visitor *visit, void *context,
                   rk_problem *problem)
{
    value_name prefix = name_of(solver, "");
    return values_list(solver->owner, solver->profile, prefix.text, visit_value,
                       &(listing){strlen(prefix.text), visit, context}, problem);
}

theme_record *puzzle_record_theme(puzzle_record *self, const char *name)
{
    for (uint32_t i = 0; i < self->theme_count; i++)
        if (strcmp(self->themes[i].name, name) == 0)
            return &self->themes[i];
    if (self->theme_count == MAX_RECORDED_THEMES)
        return NULL;
    rk_copy(self->themes[self->theme_count].name, PUZZLE_THEME_SIZE, name);
    return &self->themes[self->theme_count++];
}

static void count_attempts(void *context, const attempts *made, const char *themes)
{
    puzzle_record *record = context;
    record->tried++;
    record->solved += made->first;
    record->due += made->due != 0 && made->due <= time(NULL);
    for (char name[PUZZLE_THEME_SIZE]; themes_next(&themes, name);) {
        theme_record *theme = puzzle_record_theme(record, name);
        if (theme) {
            theme->tried++;
            theme->solved += made->first;
        }
    }
}

/* The rule of succession, so that one failure does not make a theme the weakest. */
static double share_solved(const theme_record *theme)
{
    return (theme->solved + 1.0) / (theme->tried + 2.0);
}

static int weaker_first(const void *one, const void *other)
{
    double gap = share_solved(one) - share_solved(other);
    if (gap < 0 || gap > 0)
        return gap < 0 ? -1 : 1;
    return strcmp(((const theme_record *)one)->name, ((const theme_record *)other)->name);
}

bool puzzle_record_read(const puzzle_solver *solver, puzzle_record *read, rk_problem *problem)
{
    *read = (puzzle_record){0};
    bool known = attempts_each(solver, count_attempts, read, problem);
    qsort(read->themes, read->theme_count, sizeof *read->themes, weaker_first);
    return known;
}
