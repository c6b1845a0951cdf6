#include "base/settings_file.h"

#include "base/ini.h"
#include "base/paths.h"
#include "base/text_file.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct file_reading {
    settings *settings;
    const char *path;
    char *folder;
    int line_of[SETTING_COUNT];
} file_reading;

static bool apply_entry(void *context, const ini_entry *entry, rk_problem *problem)
{
    file_reading *self = context;
    setting_id id;
    if (!setting_find(entry->key, &id, problem))
        return false;
    if (self->line_of[id])
        return RK_FAIL(problem, "bad_config", "{1} was already set on line {2}.",
                       setting_specs[id].key, rk_number(self->line_of[id]).text);
    self->line_of[id] = entry->line;
    if (entry->maybe_comment && setting_specs[id].type >= TYPE_TEXT)
        return RK_FAIL(problem, "bad_config",
                       "The ; or # could start a comment or be part of {1}. Put the value in "
                       "quotes.",
                       setting_specs[id].key);

    char *value = setting_parse(id, entry->value, self->folder, problem);
    if (!value)
        return false;
    if (self->settings->of[id].from_command_line) {
        free(value);
        return true;
    }
    rk_text origin = {0};
    rk_text_printf(&origin, "%s:%d", self->path, entry->line);
    settings_put(self->settings, id, value, rk_text_get(&origin));
    rk_text_free(&origin);
    return true;
}

/* Checks all of the text, and applies what the command line has not set. `path` names it in
 * messages, and relative paths start from its folder. */
static bool settings_read_text(settings *self, const char *text, const char *path,
                               rk_problem *problem)
{
    char *whole_path = path_resolve(path, NULL);
    file_reading reading = {.settings = self, .path = path, .folder = path_parent(whole_path)};
    bool read = reading.folder ? ini_each(text, path, apply_entry, &reading, problem)
                               : rk_out_of_memory(problem);
    free(reading.folder);
    free(whole_path);
    return read;
}

bool settings_read_file(settings *self, const char *path, rk_problem *problem)
{
    rk_text text = {0};
    bool read = text_file_read(path, "bad_config", &text, problem) &&
                settings_read_text(self, rk_text_get(&text), path, problem);
    rk_text_free(&text);
    return read;
}

/* Where a value stands in the file, or else where the last one of its section does. */
typedef struct placement {
    setting_id id;
    bool found, section_found, sectionless;
    size_t start, end;
} placement;

static size_t section_length(setting_id id)
{
    return strcspn(setting_specs[id].key, ".");
}

static bool note_entry(void *context, const ini_entry *entry, rk_problem *problem)
{
    (void)problem;
    placement *place = context;
    setting_id id;
    bool in_section =
        strncasecmp(entry->key, setting_specs[place->id].key, section_length(place->id) + 1) == 0;
    if (in_section && !place->found) {
        place->section_found = true;
        place->found = setting_find(entry->key, &id, NULL) && id == place->id;
        place->sectionless = entry->sectionless;
        place->start = entry->start;
        place->end = entry->end;
    }
    return true;
}

static bool rewrite(rk_text *fresh, const char *old, const placement *place, const char *value,
                    rk_problem *problem)
{
    const char *rest = old + strlen(old);
    if (place->found) {
        rk_text_add_bytes(fresh, old, place->start);
        rest = old + place->end;
    } else if (place->section_found) {
        rest = strchrnul(old + place->end, '\n');
        rk_text_printf(fresh, "%.*s\n%s = ", (int)(rest - old), old,
                       place->sectionless ? setting_specs[place->id].key
                                          : setting_short_name(place->id));
    } else {
        rk_text_printf(fresh, "%s%s[%.*s]\n%s = ", old, *old ? "\n" : "",
                       (int)section_length(place->id), setting_specs[place->id].key,
                       setting_short_name(place->id));
    }
    if (!ini_add_value(fresh, value))
        return RK_FAIL(problem, "not_written", "A settings file cannot hold \"{1}\".", value);
    rk_text_add(fresh, *rest == ';' || *rest == '#' ? " " : "");
    rk_text_add(fresh, *rest ? rest : "\n");
    return true;
}

bool settings_write_value(const char *path, setting_id id, const char *value, rk_problem *problem)
{
    rk_text old = {0};
    rk_text fresh = {0};
    placement place = {.id = id};
    rk_problem cause = {.voice = rk_voice_of(problem)};
    bool written = (access(path, F_OK) != 0 || text_file_read(path, "not_written", &old, &cause)) &&
                   ini_each(rk_text_get(&old), path, note_entry, &place, &cause) &&
                   rewrite(&fresh, rk_text_get(&old), &place, value, &cause) &&
                   text_file_replace(path, &fresh, &cause);
    rk_text_free(&old);
    rk_text_free(&fresh);
    return written || RK_FAIL(problem, "not_written",
                              "The setting holds for now, but was not saved. {1}", cause.detail);
}
