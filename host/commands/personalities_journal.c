#include "commands/personalities.h"

#include "base/columns.h"
#include "saving/journal_data.h"
#include "saving/journals.h"
#include "session/choices.h"

#include <rookery/support/words.h>

#include <stdlib.h>

/* Takes over the journal. */
static void say_journal(rk_text *out, json_t *data)
{
    columns rows = {0};
    const char *key;
    json_t *value;
    json_object_foreach(data, key, value)
    {
        char *line = json_line(json_incref(value));
        COLUMNS_ROW(&rows, key, line ? line : "");
        free(line);
    }
    if (json_is_array(data))
        json_write(out, json_incref(data));
    else
        columns_finish(&rows, out);
    json_decref(data);
}

static bool show(app *owner, journal_name name, const journal *kept, rk_text *out,
                 rk_problem *problem)
{
    json_t *data = journal_as_json(rk_text_get(&kept->text));
    if (!data)
        return RK_FAIL(problem, "bad_store", "The journal of {1} cannot be read.",
                       name.personality);
    if (owner->host.json) {
        json_write(out, OBJECT_OF({"name", json_text(name.personality)},
                                  {"profile", json_text(name.profile)}, {"journal", data}));
        return true;
    }
    if (kept->text.length == 0)
        RK_SAY(out, problem->voice, "The journal of {1} is empty.", name.personality);
    say_journal(out, data);
    return true;
}

static bool forget(app *owner, journal_name name, const journal *kept, rk_text *out,
                   rk_problem *problem)
{
    bool found = kept->text.length > 0;
    if (found && !journal_forget(owner, name, problem))
        return false;
    if (owner->host.json)
        json_write(out, OBJECT_OF({"name", json_text(name.personality)},
                                  {"profile", json_text(name.profile)},
                                  {"forgotten", json_boolean(found)}));
    else
        RK_SAY(out, problem->voice, "The journal of {1} is empty.", name.personality);
    return true;
}

/* A journal may have outlived its script. */
bool personalities_journal(app *owner, const char *typed, bool forgets, rk_text *out,
                           rk_problem *problem)
{
    char *personality = setting_parse(SETTING_PERSONALITY, typed, NULL, problem);
    journal_name name = {settings_text(&owner->settings, SETTING_PROFILE), personality};
    journal kept = {0};
    bool done =
        personality && journal_read(owner, name, &kept, problem) &&
        (kept.text.length > 0 || choice_check(owner, SETTING_PERSONALITY, personality, problem)) &&
        (forgets ? forget : show)(owner, name, &kept, out, problem);
    rk_text_free(&kept.text);
    free(personality);
    return done;
}
