#include "view/list.h"

#include "modes/library.h"
#include "session/door.h"
#include "view/list_class.h"
#include "view/list_profiles.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

void list_begin(list_draft *self, const char *title, const char *empty)
{
    self->list.title = RK_TR(self->voice, title);
    self->list.empty = RK_TR(self->voice, empty);
}

void list_add_column(list_draft *self, const char *title, rk_column_role role)
{
    self->columns[self->list.column_count++] =
        (rk_column){*title ? RK_TR(self->voice, title) : "", role};
}

void list_add_row_action(list_draft *self, const rk_action *english)
{
    self->row_actions[self->list.row_action_count++] = action_in_words(english, self->voice);
}

void list_add_action(list_draft *self, const rk_action *english)
{
    self->actions[self->list.action_count++] = action_in_words(english, self->voice);
}

static bool reserve_row(list_draft *self)
{
    if (self->list.row_count < self->capacity)
        return true;
    uint32_t capacity = 2 * self->capacity + 16;
    rk_row *rows = realloc(self->rows, capacity * sizeof *rows);
    self->memory.failed |= !rows;
    if (!rows)
        return false;
    self->list.rows = self->rows = rows;
    self->capacity = capacity;
    return true;
}

void list_add_row(list_draft *self, rk_row row, const char *const *cells)
{
    arena *memory = &self->memory;
    const char **kept = arena_array(memory, self->list.column_count, sizeof *kept);
    if (!kept || !reserve_row(self))
        return;
    for (uint32_t i = 0; i < self->list.column_count; i++)
        kept[i] = arena_harmless(memory, cells[i]);
    row.id = arena_harmless(memory, row.id);
    row.section = arena_harmless(memory, row.section);
    row.fault = arena_harmless(memory, row.fault);
    row.cells = kept;
    self->rows[self->list.row_count++] = row;
}

const char *list_add_search(list_draft *self, const char *help)
{
    const char *entered = value_of(self->request->values, self->request->value_count, "search");
    rk_field *field = &self->filters[self->list.filter_count++];
    *field = (rk_field){"search",
                        RK_TR(self->voice, "Search"),
                        RK_TR(self->voice, help),
                        RK_FIELD_TEXT,
                        true,
                        .value = arena_harmless(&self->memory, entered)};
    return field->value;
}

void list_add_json(list_draft *self, json_t *row)
{
    rk_text_add(&self->json, self->json.length ? "," : "");
    json_write(&self->json, row);
}

/* A lesson's board may have practice rules, which share only their name with the game's. */
const rk_rules *list_rules(const list_draft *self, rk_problem *problem)
{
    const rk_session *session = self->request->session;
    return app_rules(self->owner,
                     session ? session_board(session)->rules->component.name
                             : settings_text(&self->owner->settings, SETTING_VARIANT),
                     problem);
}

json_t *list_rating_json(int32_t rating)
{
    return rating ? json_integer(rating) : json_null();
}

json_t *list_time_json(int64_t seconds)
{
    char text[32];
    struct tm utc;
    bool known =
        gmtime_r(&(time_t){seconds}, &utc) && strftime(text, sizeof text, "%FT%TZ", &utc) > 0;
    return json_text(known ? text : NULL);
}

const char *list_day(int64_t seconds, arena *memory)
{
    char day[16] = "";
    struct tm local;
    if (localtime_r(&(time_t){seconds}, &local))
        strftime(day, sizeof day, "%F", &local);
    return arena_text(memory, day);
}

bool list_is_full(list_draft *self, int64_t cursor)
{
    bool full = self->request->limit > 0 && self->list.row_count == self->request->limit;
    if (full)
        self->list.next = arena_text(&self->memory, rk_number(cursor).text);
    return full;
}

bool list_read_cursor(const list_draft *self, int64_t most, int64_t *cursor, rk_problem *problem)
{
    const char *after = self->request->after;
    *cursor = 0;
    return !after || !*after || read_integer(after, 0, most, cursor) ||
           RK_FAIL(problem, "bad_request", "\"{1}\" is no place in this list.", after);
}

static bool may_see(const rk_session *session, bool for_owner, rk_problem *problem)
{
    return !session || (for_owner ? session_is_owners : session_has_profile)(session, problem);
}

static bool fill(list_draft *self, rk_problem *problem)
{
    static const struct {
        const char *name;
        bool (*fill)(list_draft *self, rk_problem *problem);
        bool for_owner;
    } kinds[] = {
        {"games", .fill = list_games},         {GAMES_HERE_ACTION, .fill = list_games},
        {"record", .fill = list_record},       {"progress", .fill = list_progress},
        {"lessons", .fill = list_lessons},     {"puzzles", .fill = list_puzzles},
        {"pgn-games", .fill = list_pgn_games}, {"profiles", list_profiles, true},
        {"class", list_class, true},           {"pupil", list_pupil, true},
        {"standings", list_standings, true},   {"class-games", list_class_games, true},
        {"task-due", .fill = list_task_due},
    };
    for (size_t i = 0; i < RK_COUNT(kinds); i++)
        if (strcmp(kinds[i].name, self->request->name) == 0) {
            bool of_launch = kinds[i].fill == list_pgn_games && !self->request->pgn;
            const rk_session *session = self->request->session;
            bool aids = session && strcmp(kinds[i].name, GAMES_HERE_ACTION) == 0;
            self->list.name = kinds[i].name;
            return may_see(session, kinds[i].for_owner || of_launch, problem) &&
                   (!aids || session_allows_aid(session, problem)) &&
                   kinds[i].fill(self, problem) &&
                   (!(self->memory.failed || self->json.failed) || rk_out_of_memory(problem));
        }
    return RK_FAIL(problem, "not_found", "There is no list \"{1}\".", self->request->name);
}

const rk_list *list_make(app *owner, const rk_list_request *request, rk_problem *problem)
{
    list_draft *self = calloc(1, sizeof *self);
    if (!self) {
        rk_out_of_memory(problem);
        return NULL;
    }
    self->list = (rk_list){sizeof self->list,
                           .columns = self->columns,
                           .next = "",
                           .row_actions = self->row_actions,
                           .actions = self->actions,
                           .filters = self->filters};
    self->owner = owner;
    self->request = request;
    self->voice = rk_voice_of(problem);
    self->profile = request->profile;
    if (!self->profile)
        self->profile = request->session ? session_profile(request->session)
                                         : settings_text(&owner->settings, SETTING_PROFILE);
    if (fill(self, problem))
        return &self->list;
    list_free(&self->list);
    return NULL;
}

const char *list_rows_json(const rk_list *list)
{
    return rk_text_get(&((const list_draft *)list)->json);
}

void list_free(const rk_list *list)
{
    list_draft *self = (list_draft *)list;
    if (!self)
        return;
    arena_free(&self->memory);
    rk_text_free(&self->json);
    free(self->rows);
    free(self);
}
