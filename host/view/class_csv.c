/* The results of a class, for a spreadsheet. No cell looks like a formula, and none like a date, as
 * "1-0" or "3/5" would. */
#include "view/list_class.h"
#include "view/list_profiles.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

/* Without it, Excel takes UTF-8 for the system's own encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* From an ASCII sign to its wide form, which a spreadsheet in East Asia reads alike. */
enum { TO_WIDE_FORM = 0xfee0 };

typedef struct cell {
    const char *heading, *text;
} cell;

/* Every row has the same headings in the same order. */
typedef struct sheet {
    app *owner;
    const rk_voice *voice;
    arena memory;
    class_roll roll;
    lesson_list lessons;
    cell *cells;
    size_t count, width;
} sheet;

static bool begins_formula(const char *text)
{
    text += strspn(text, " ");
    uint32_t first = rk_utf8_next(&text);
    for (const char *sign = "=+-@"; *sign; sign++)
        if (first == (uint32_t)*sign || first == (uint32_t)*sign + TO_WIDE_FORM)
            return true;
    return false;
}

static void write_field(rk_text *csv, const char *text)
{
    rk_text_add(csv, begins_formula(text) ? "\"'" : "\"");
    for (; *text; text++)
        rk_text_add_bytes(csv, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    rk_text_add(csv, "\"");
}

static void add_cell(sheet *self, const char *heading, const char *text)
{
    self->cells[self->count++] =
        (cell){arena_harmless(&self->memory, heading), arena_harmless(&self->memory, text)};
}

static void add_figure(sheet *self, const char *english, uint32_t figure)
{
    add_cell(self, RK_TR(self->voice, english), rk_number(figure).text);
}

static bool add_ratings(sheet *self, const pupil *own, const rk_rules *rules, rk_problem *problem)
{
    static const char *const headings[] = {
        [RATING_OF_GAMES] = RK_N("{1}: rating"), [RATING_OF_PUZZLES] = RK_N("{1}: puzzle rating")};
    int32_t ratings[RATING_KIND_COUNT];
    if (!ratings_summarise(ratings, self->owner, own->name, rules, problem))
        return false;
    for (rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++) {
        rk_text heading = {0};
        RK_SAY(&heading, self->voice, headings[kind],
               component_title(&rules->component, self->voice));
        add_cell(self, arena_take(&self->memory, &heading),
                 ratings[kind] ? rk_number(ratings[kind]).text : "");
    }
    return true;
}

static void add_rounds(sheet *self, const pupil *own)
{
    const rounds *all = &self->roll.rounds;
    if (all->count == 0)
        return;
    add_figure(self, RK_N("Place"), own->rank);
    add_cell(self, RK_TR(self->voice, "Points"), points_text(own->points).text);
    add_cell(self, RK_TR(self->voice, "Tie-break"), points_text(own->tie_break).text);
    for (uint32_t round = 1; round <= all->count; round++) {
        const round_entry *each = all->first;
        while (each && (each->round != round || strcmp(each->profile, own->name) != 0))
            each = each->next;
        rk_text heading = {0}, words = {0};
        RK_SAY(&heading, self->voice, "Round {1}", rk_number(round).text);
        if (each)
            say_round_entry(&words, self->owner, each, self->voice);
        add_cell(self, arena_take(&self->memory, &heading), arena_take(&self->memory, &words));
    }
}

static bool add_pupil(sheet *self, const pupil *own, rk_problem *problem)
{
    profile_summary sum;
    bool read = profile_summarise(&sum, self->owner, own->name, &self->lessons, NULL, problem);
    add_cell(self, RK_TR(self->voice, "Name"), own->name);
    add_figure(self, RK_N("Lessons finished"), sum.lessons_finished);
    add_figure(self, RK_N("Lessons skipped"), sum.lessons_skipped);
    add_figure(self, RK_N("Wrong tries"), sum.wrong_tries);
    for (const loaded_component *each = self->owner->plugins.components; read && each;
         each = each->next)
        read = each->component->kind != RK_KIND_RULES ||
               add_ratings(self, own, (const rk_rules *)each->component, problem);
    add_rounds(self, own);
    for (const listed_lesson *each = self->lessons.first; each; each = each->next) {
        rk_text heading = {0}, state = {0};
        rk_text_printf(&heading, "%s: %s", each->variant_title, each->title);
        say_lesson_state(&state, each, self->voice);
        add_cell(self, arena_take(&self->memory, &heading), arena_take(&self->memory, &state));
    }
    return read;
}

static bool fill(sheet *self, rk_problem *problem)
{
    enum { FIXED_COLUMNS = 7 };
    size_t most = FIXED_COLUMNS + self->roll.rounds.count;
    for (const loaded_component *each = self->owner->plugins.components; each; each = each->next)
        most += RATING_KIND_COUNT;
    for (const listed_lesson *each = self->lessons.first; each; each = each->next)
        most++;
    self->cells = arena_array(&self->memory, most * self->roll.count, sizeof *self->cells);
    bool read = self->cells || rk_out_of_memory(problem);
    for (uint32_t i = 0; read && i < self->roll.count; i++) {
        read = add_pupil(self, &self->roll.pupils[i], problem);
        self->width = self->count / (i + 1);
    }
    return read && (!self->memory.failed || rk_out_of_memory(problem));
}

static bool is_used(const sheet *self, size_t column)
{
    for (size_t i = column; i < self->count; i += self->width)
        if (*self->cells[i].text)
            return true;
    return false;
}

/* Without the columns that are empty for everybody. */
static void write_line(rk_text *csv, const sheet *self, const cell *row, bool headings)
{
    for (size_t column = 0; column < self->width; column++)
        if (is_used(self, column)) {
            rk_text_add(csv, column ? "," : "");
            write_field(csv, headings ? row[column].heading : row[column].text);
        }
    rk_text_add(csv, "\r\n");
}

bool class_write_csv(rk_text *csv, app *owner, rk_problem *problem)
{
    sheet self = {owner, .voice = rk_voice_of(problem)};
    bool filled =
        class_read(owner, &self.roll, &self.memory, problem) &&
        (self.roll.count > 0 || RK_FAIL(problem, "nothing_to_do", "Add a pupil first.")) &&
        lesson_list_read(&self.lessons, owner, NULL, self.voice, problem) && fill(&self, problem);
    if (filled) {
        rk_text_add(csv, BYTE_ORDER_MARK);
        write_line(csv, &self, self.cells, true);
        for (size_t i = 0; i < self.count; i += self.width)
            write_line(csv, &self, &self.cells[i], false);
    }
    lesson_list_free(&self.lessons);
    arena_free(&self.memory);
    return filled;
}
