#include "saving/journals.h"

#include "base/arena.h"
#include "base/game.h"
#include "saving/journal_data.h"
#include "saving/people/holds.h"
#include "saving/profile_values.h"

#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *value_name(journal_name name, arena *memory)
{
    rk_text text = {0};
    rk_text_printf(&text, JOURNAL_PREFIX "%s", name.personality);
    return arena_take(memory, &text);
}

bool journal_read(app *owner, journal_name name, journal *kept, rk_problem *problem)
{
    arena memory = {0};
    rk_text value = {0};
    bool read = value_get(owner, name.profile, value_name(name, &memory), &value, problem);
    if (read && value.length > 0) {
        char *text;
        kept->revision = strtoll(value.bytes, &text, 10);
        rk_text_add(&kept->text, text + (*text == ' '));
        read = !kept->text.failed || rk_out_of_memory(problem);
    }
    if (!read) /* so that nothing made without it takes its place */
        kept->revision = 0;
    rk_text_free(&value);
    arena_free(&memory);
    return read;
}

bool journal_value_is_data(const char *value)
{
    value += strspn(value, "0123456789");
    json_t *data = *value == ' ' ? journal_as_json(value + 1) : NULL;
    json_decref(data);
    return data != NULL;
}

static void say_lost(rk_text *words, const char *name, const rk_problem *cause)
{
    RK_SAY(words, cause->voice, "What the computer learnt was not saved ({1}). {2}", name,
           cause->detail);
}

static bool write_after(app *owner, journal_name name, int64_t revision, const char *text,
                        rk_problem *problem)
{
    static const value_policy policy = {.say_lost = say_lost};
    int64_t now = (int64_t)time(NULL) * 1000;
    arena memory = {0};
    rk_text value = {0};
    rk_text_printf(&value, "%" PRId64 " %s",
                   revision >= now && revision < INT64_MAX ? revision + 1 : now, text);
    const char *key = value_name(name, &memory), *whole = arena_take(&memory, &value);
    bool written = memory.failed ? rk_out_of_memory(problem)
                                 : value_set(owner, name.profile, key, whole, &policy, problem);
    arena_free(&memory);
    return written;
}

/* Each writer takes the hold before it looks for another's, so no two go on together. */
bool journal_replace(app *owner, journal_name name, int64_t revision, const char *text,
                     rk_problem *problem)
{
    hold_name writing = hold_of("journal", "writing");
    bool held = false;
    hold_set(owner, writing, &held, true);
    bool alone = !hold_has_other(owner, writing, held);
    journal stored = {0};
    bool written =
        journal_read(owner, name, &stored, problem) &&
        ((alone && stored.revision == revision) ||
         RK_FAIL(problem, "stale_revision",
                 "The journal of {1} was not stored, since another game has written it meanwhile.",
                 name.personality)) &&
        write_after(owner, name, revision, text, problem);
    hold_set(owner, writing, &held, false);
    rk_text_free(&stored.text);
    return written;
}

bool journal_forget(app *owner, journal_name name, rk_problem *problem)
{
    arena memory = {0};
    bool forgotten = app_connect(owner, problem) &&
                     owner->store->set_value(owner->connection, name.profile,
                                             value_name(name, &memory), NULL, problem);
    arena_free(&memory);
    return forgotten;
}

static const char *mark_of(const char *game_id, rk_side side, arena *memory)
{
    rk_text name = {0};
    rk_text_printf(&name, "finished/%s/%s", game_id, side_name(side));
    return arena_take(memory, &name);
}

bool journal_has_game(app *owner, const char *profile, const char *game_id, rk_side side)
{
    arena memory = {0};
    rk_text value = {0};
    value_get(owner, profile, mark_of(game_id, side, &memory), &value, NULL);
    bool marked = value.length > 0;
    rk_text_free(&value);
    arena_free(&memory);
    return marked;
}

void journal_mark_game(app *owner, const char *profile, const char *game_id, rk_side side)
{
    static const value_policy plain = {0};
    arena memory = {0};
    value_set(owner, profile, mark_of(game_id, side, &memory), "told", &plain, NULL);
    arena_free(&memory);
}
