#include "saving/backup/values.h"

#include "base/report.h"
#include "record/pgn/tokens.h"
#include "saving/journals.h"
#include "saving/library/me.h"
#include "saving/people/assignments.h"
#include "saving/people/profiles.h"
#include "saving/people/rounds.h"
#include "saving/people/tables.h"
#include "saving/profile_values.h"
#include "saving/progress.h"
#include "saving/puzzles/mistakes.h"
#include "saving/ratings/history.h"

#include <rookery/support/words.h>

#include <jansson.h>
#include <string.h>

typedef struct value_kind {
    const char *prefix; /* of its names */

    /* Whether the backup's value takes the place of another that is stored. NULL is never. */
    bool (*replaces)(app *owner, const char *profile, const char *offered, const char *stored);

    bool of_lessons;
    bool (*is_sound)(const char *offered); /* NULL if any value is */
} value_kind;

/* Only these leave a store or enter it. Others, such as "engine/...", allow a command to run, and
 * a backup may come from anybody. Values travel by falling name: the lessons before the course. */
static const value_kind kinds[] = {
    {PROGRESS_LESSON_PREFIX, progress_is_further, .of_lessons = true},
    {PROGRESS_NEXT_NAME, progress_next_is_further, .of_lessons = true},
    {PROGRESS_TRIES_PREFIX, value_is_greater, .of_lessons = true},
    {ASSIGNED_PREFIX, .replaces = value_is_greater},
    {ROUND_PREFIX, .replaces = round_is_further},
    {ROUNDS_FROM_VALUE, .replaces = value_is_greater},
    {JOURNAL_PREFIX, .replaces = value_is_greater, .is_sound = journal_value_is_data},
    {ME_PREFIX, .replaces = NULL},
    {MEMBER_VALUE, .replaces = NULL},
    {TABLE_PREFIX, .replaces = NULL},
    {PUZZLE_HISTORY_PREFIX, .replaces = attempts_are_later},
    {MISTAKE_PREFIX, .replaces = NULL},
    {RATING_PREFIX, .replaces = NULL},
};

static const value_kind *kind_of(const char *name)
{
    for (size_t i = 0; i < RK_COUNT(kinds); i++)
        if (strncmp(name, kinds[i].prefix, strlen(kinds[i].prefix)) == 0)
            return &kinds[i];
    return NULL;
}

static bool may_enter(const char *name, const char *value)
{
    const value_kind *kind = kind_of(name);
    return kind && (!kind->is_sound || kind->is_sound(value));
}

/* Takes over the object. In ASCII, it reads the same in any encoding. */
static bool write_line(FILE *out, json_t *object)
{
    if (!object)
        return false;
    fputs(PGN_OWN_LINE_PREFIX, out);
    json_dumpf(object, out, JSON_ENSURE_ASCII);
    fputc('\n', out);
    json_decref(object);
    return true;
}

typedef struct exporting {
    FILE *out;
    backup_count *count;
    const rk_voice *voice;
} exporting;

static void export_value(void *context, const char *profile, const char *name, const char *value)
{
    const exporting *self = context;
    if (!kind_of(name))
        return;
    if (write_line(self->out, json_pack("{ssssssss}", "kind", "value", "profile", profile, "name",
                                        name, "value", value))) {
        self->count->values++;
        return;
    }
    rk_problem cause = {.voice = self->voice};
    RK_FAIL(&cause, "bad_store", "{1} cannot be read, and is left out.", name);
    report_problem(&cause, false);
    self->count->bad++;
}

bool values_export(app *owner, const char *profile, FILE *out, backup_count *count,
                   rk_problem *problem)
{
    exporting self = {out, count, rk_voice_of(problem)};
    return owner->store->list_values(owner->connection, profile, "", export_value, &self, problem);
}

void values_export_end(FILE *out, bool games_follow)
{
    write_line(out, json_pack("{sssb}", "kind", "end", "games_follow", games_follow));
    fputc('\n', out);
}

static void keep_value(void *text, const char *value)
{
    rk_text_add(text, "=");
    rk_text_add(text, value);
}

static bool restore_value(app *owner, const char *profile, const char *name, const char *offered,
                          backup_count *count, rk_problem *problem)
{
    rk_text stored = {0}; /* after a mark, since an empty value is not none */
    bool done =
        owner->store->get_value(owner->connection, profile, name, keep_value, &stored, problem) &&
        (!stored.failed || rk_out_of_memory(problem));
    const value_kind *kind = kind_of(name);
    if (done && (stored.length == 0 ||
                 (kind->replaces && kind->replaces(owner, profile, offered, stored.bytes + 1)))) {
        done = owner->store->set_value(owner->connection, profile, name, offered, problem);
        count->values += done;
        count->progress |= done && kind->of_lessons;
    }
    rk_text_free(&stored);
    return done;
}

static bool restore_line(app *owner, json_t *line, values_outline *outline, backup_count *count,
                         rk_problem *problem)
{
    const char *kind = json_string_value(json_object_get(line, "kind"));
    outline->seen = true;
    outline->unended = !kind || strcmp(kind, "end") != 0;
    if (!outline->unended) {
        outline->games_follow |= json_is_true(json_object_get(line, "games_follow"));
        return true;
    }
    const char *profile, *name, *value;
    if (kind && strcmp(kind, "value") == 0 &&
        json_unpack(line, "{ssssss}", "profile", &profile, "name", &name, "value", &value) == 0 &&
        *profile && may_enter(name, value))
        return restore_value(owner, profile, name, value, count, problem);
    report_message(RK_TR(rk_voice_of(problem),
                         "A line of this backup is left out: it is damaged, or holds something "
                         "that this Rookery does not import."));
    count->bad++;
    return true;
}

bool values_restore(app *owner, const char *lines, values_outline *outline, backup_count *count,
                    rk_problem *problem)
{
    bool done = true;
    for (const char *end; done && (end = strchr(lines, '\n')); lines = end + 1) {
        json_t *line = json_loadb(lines, (size_t)(end - lines), 0, NULL);
        done = restore_line(owner, line, outline, count, problem);
        json_decref(line);
    }
    return done;
}
