#include "base/settings.h"

#include "base/encoding.h"
#include "base/networks.h"
#include "base/paths.h"
#include "base/time_control.h"

#include <rookery/support/ascii.h>
#include <rookery/support/nearest.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const setting_spec setting_specs[SETTING_COUNT] = {
    [SETTING_VARIANT] = {"game.variant", "chess", .type = TYPE_NAME},
    [SETTING_OPPONENT] = {"game.opponent", "computer", .type = TYPE_NAME},
    [SETTING_COLOUR] = {"game.colour", "white", .type = TYPE_NAME},
    [SETTING_CLOCK] = {"game.clock", NO_TIME_CONTROL, .type = TYPE_CLOCK},
    [SETTING_DIFFICULTY] = {"ai.difficulty", "normal", .type = TYPE_SCRIPT},
    [SETTING_PERSONALITY] = {"ai.personality", "balanced", .type = TYPE_SCRIPT},
    [SETTING_THREADS] = {"ai.threads", "1", .type = TYPE_INTEGER, .least = 1, .most = 256},
    [SETTING_NETWORK] = {"ai.network", NETWORK_AUTO, .type = TYPE_NETWORK},
    [SETTING_ANALYSIS_LINES] = {"analysis.lines", "3", .type = TYPE_INTEGER, .most = 5},
    [SETTING_ANALYSIS_ENGINE] = {"analysis.engine", "", .type = TYPE_TEXT},
    [SETTING_FRONTEND] = {"ui.frontend", "cli", .type = TYPE_NAME},
    [SETTING_LANGUAGE] = {"ui.language", "auto", .type = TYPE_NAME},
    [SETTING_SHOW_MOVES] = {"ui.show_moves", "true", .type = TYPE_BOOLEAN},
    [SETTING_COACH] = {"ui.coach", "false", .type = TYPE_BOOLEAN},
    [SETTING_THEME] = {"ui.theme", "auto", .type = TYPE_NAME},
    [SETTING_BOARD] = {"ui.board", "wood", .type = TYPE_NAME},
    [SETTING_PIECES] = {"ui.pieces", "auto", .type = TYPE_NAME},
    [SETTING_LARGE_TEXT] = {"ui.large_text", "false", .type = TYPE_BOOLEAN},
    [SETTING_SOUNDS] = {"ui.sounds", "true", .type = TYPE_BOOLEAN},
    [SETTING_ENCODING] = {"files.encoding", "auto", .type = TYPE_ENCODING},
    [SETTING_OPENINGS] = {"files.openings", "/usr/share/pgn-extract/eco.pgn", .type = TYPE_PATH},
    [SETTING_PERSISTENCE] = {"persistence.enabled", "true", .type = TYPE_BOOLEAN},
    [SETTING_STORE] = {"persistence.store", "sqlite", .type = TYPE_NAME},
    [SETTING_STORE_PATH] = {"persistence.path", "", .type = TYPE_PATH},
    [SETTING_STORE_URL] = {"persistence.url", "", .type = TYPE_SECRET},
    [SETTING_PROFILE] = {"persistence.profile", "default", .type = TYPE_TEXT},
    [SETTING_PLUGIN_PATH] = {"plugins.path", "", .type = TYPE_PATH_LIST},
    [SETTING_HTTP_HOST] = {"http.host", "127.0.0.1", .type = TYPE_TEXT},
    [SETTING_HTTP_PORT] = {"http.port", "8064", .type = TYPE_INTEGER, .most = 65535},
    [SETTING_HTTP_TOKEN] = {"http.token", "", .type = TYPE_SECRET},
    [SETTING_HTTP_ORIGINS] = {"http.allow_origins", "", .type = TYPE_TEXT},
    [SETTING_HTTP_TIMEOUT] = {"http.timeout", "30", .type = TYPE_INTEGER, .least = 1, .most = 3600},
    [SETTING_HTTP_GAME_TIMEOUT] = {"http.game_timeout", "300", .type = TYPE_INTEGER, .least = 1,
                                   .most = 86400},
};

bool settings_init(settings *self)
{
    *self = (settings){0};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        self->of[id].value = setting_parse(id, setting_specs[id].fallback, NULL, NULL);
        if (!self->of[id].value)
            return false;
    }
    return true;
}

void settings_free(settings *self)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        settings_put(self, id, NULL, NULL);
}

const char *setting_short_name(setting_id id)
{
    return strchr(setting_specs[id].key, '.') + 1;
}

/* A key is as often in the wrong section as misspelt. */
static const char *nearest_key(const char *key)
{
    const char *keys[SETTING_COUNT + 1] = {0};
    const char *short_names[SETTING_COUNT + 1] = {0};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        keys[id] = setting_specs[id].key;
        short_names[id] = setting_short_name(id);
    }
    const char *whole = rk_nearest(key, keys);
    const char *dot = strrchr(key, '.');
    const char *part = rk_nearest(dot ? dot + 1 : key, short_names);
    for (setting_id id = 0; id < SETTING_COUNT && !whole; id++)
        if (short_names[id] == part)
            return keys[id];
    return whole;
}

bool setting_find(const char *key, setting_id *id, rk_problem *problem)
{
    if (strcasecmp(key, "game.color") == 0)
        key = setting_specs[SETTING_COLOUR].key;
    for (*id = 0; *id < SETTING_COUNT; ++*id)
        if (strcasecmp(key, setting_specs[*id].key) == 0)
            return true;

    const char *nearest = nearest_key(key);
    if (nearest)
        return RK_FAIL(problem, "bad_config", "There is no setting {1}. Did you mean {2}?", key,
                       nearest);
    return RK_FAIL(problem, "bad_config",
                   "There is no setting {1}. \"rookery config\" lists them all.", key);
}

bool read_integer(const char *text, int64_t least, int64_t most, int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0 && *number >= least && *number <= most;
}

static bool parse_boolean(const setting_spec *spec, const char *text, rk_text *value,
                          rk_problem *problem)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < RK_COUNT(words); i++)
        if (strcasecmp(text, words[i]) == 0) {
            rk_text_add(value, words[i % 2]);
            return true;
        }
    return RK_FAIL(problem, "bad_config", "{1} cannot be \"{2}\". Choose from: {3}.", spec->key,
                   text, "true, false");
}

static bool parse_integer(const setting_spec *spec, const char *text, rk_text *value,
                          rk_problem *problem)
{
    int64_t number;
    if (!read_integer(text, spec->least, spec->most, &number))
        return RK_FAIL(problem, "bad_config",
                       "{1} cannot be \"{2}\". It takes a whole number from {3} to {4}.", spec->key,
                       text, rk_number(spec->least).text, rk_number(spec->most).text);
    rk_text_add(value, rk_number(number).text);
    return true;
}

static bool parse_clock(const char *text, rk_text *value, rk_problem *problem)
{
    time_control control;
    if (!time_control_read(text, &control, problem))
        return false;
    time_control_say(value, control);
    return true;
}

static void add_lower_case(rk_text *value, const char *text)
{
    for (; *text; text++)
        rk_text_add_bytes(value, &(char){rk_lower(*text)}, 1);
}

/* Frees `path`. */
static void add_path(rk_text *value, char *path)
{
    if (path)
        rk_text_add(value, path);
    else
        value->failed = true;
    free(path);
}

static void add_path_list(rk_text *value, const char *list, const char *base)
{
    for (list += strspn(list, ": "); *list; list += strspn(list, ": ")) {
        size_t length = strcspn(list, ":");
        char *path = strndup(list, length);
        rk_text_add(value, value->length ? ":" : "");
        add_path(value, path ? path_resolve(path, base) : NULL);
        free(path);
        list += length;
    }
}

bool setting_names_script_file(const setting_spec *spec, const char *text)
{
    return spec->type == TYPE_SCRIPT && (strchr(text, '/') || path_has_suffix(text, ".lua"));
}

static bool parse(const setting_spec *spec, const char *text, const char *base, rk_text *value,
                  rk_problem *problem)
{
    if (!*text && *spec->fallback)
        return RK_FAIL(problem, "bad_config", "{1} needs a value.", spec->key);
    switch (spec->type) {
    case TYPE_BOOLEAN:
        return parse_boolean(spec, text, value, problem);
    case TYPE_INTEGER:
        return parse_integer(spec, text, value, problem);
    case TYPE_CLOCK:
        return parse_clock(text, value, problem);
    case TYPE_ENCODING:
        add_lower_case(value, text);
        return strcasecmp(text, spec->fallback) == 0 || encoding_check(text, "bad_config", problem);
    case TYPE_NAME:
    case TYPE_SCRIPT:
        if (setting_names_script_file(spec, text))
            add_path(value, path_resolve(text, base));
        else
            add_lower_case(value, text);
        return true;
    case TYPE_NETWORK:
        if (strcasecmp(text, NETWORK_AUTO) == 0 || strcasecmp(text, NETWORK_NONE) == 0)
            add_lower_case(value, text);
        else
            add_path(value, path_resolve(text, base));
        return true;
    case TYPE_PATH:
        if (spec == &setting_specs[SETTING_STORE_PATH] && strstr(text, "://"))
            return RK_FAIL(
                problem, "bad_config",
                "persistence.path names a file. For a database, set persistence.store to "
                "postgres, and put the URL in persistence.url.");
        add_path(value, *text ? path_resolve(text, base) : path_of_user_data("games.db"));
        return true;
    case TYPE_PATH_LIST:
        add_path_list(value, text, base);
        return true;
    default:
        rk_text_add_harmless(value, text);
        return strcmp(rk_text_get(value), text) == 0 ||
               RK_FAIL(problem, "bad_config", "{1} must be one line of plain text.", spec->key);
    }
}

char *setting_parse(setting_id id, const char *text, const char *base, rk_problem *problem)
{
    rk_text value = {0};
    if (!parse(&setting_specs[id], text, base, &value, problem)) {
        rk_text_free(&value);
        return NULL;
    }
    char *canonical = rk_text_take(&value);
    if (!canonical)
        rk_out_of_memory(problem);
    return canonical;
}

void settings_put(settings *self, setting_id id, char *value, const char *origin)
{
    setting *each = &self->of[id];
    free(each->value);
    free(each->origin);
    each->value = value;
    each->origin = origin ? strdup(origin) : NULL;
}

bool settings_override(settings *self, setting_id id, const char *text, const char *origin,
                       rk_problem *problem)
{
    char *value = setting_parse(id, text, NULL, problem);
    if (!value)
        return false;
    settings_put(self, id, value, origin);
    self->of[id].from_command_line = true;
    return true;
}

const char *settings_text(const settings *self, setting_id id)
{
    return self->of[id].value;
}

bool settings_boolean(const settings *self, setting_id id)
{
    return strcmp(settings_text(self, id), "true") == 0;
}

int32_t settings_integer(const settings *self, setting_id id)
{
    return (int32_t)strtol(settings_text(self, id), NULL, 10);
}
