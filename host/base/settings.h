/* The settings in force. The command line outranks the file, and the file the defaults. */
#ifndef HOST_BASE_SETTINGS_H
#define HOST_BASE_SETTINGS_H

#include <rookery/support/text.h>

typedef enum setting_id {
    SETTING_VARIANT,
    SETTING_OPPONENT,
    SETTING_COLOUR,
    SETTING_CLOCK,
    SETTING_DIFFICULTY,
    SETTING_PERSONALITY,
    SETTING_THREADS,
    SETTING_NETWORK,
    SETTING_ANALYSIS_LINES,
    SETTING_ANALYSIS_ENGINE,
    SETTING_FRONTEND,
    SETTING_LANGUAGE,
    SETTING_SHOW_MOVES,
    SETTING_COACH,
    SETTING_THEME,
    SETTING_BOARD,
    SETTING_PIECES,
    SETTING_LARGE_TEXT,
    SETTING_SOUNDS,
    SETTING_ENCODING,
    SETTING_OPENINGS,
    SETTING_PERSISTENCE,
    SETTING_STORE,
    SETTING_STORE_PATH,
    SETTING_STORE_URL,
    SETTING_PROFILE,
    SETTING_PLUGIN_PATH,
    SETTING_HTTP_HOST,
    SETTING_HTTP_PORT,
    SETTING_HTTP_TOKEN,
    SETTING_HTTP_ORIGINS,
    SETTING_HTTP_TIMEOUT,
    SETTING_HTTP_GAME_TIMEOUT,
    SETTING_COUNT
} setting_id;

typedef enum setting_type {
    TYPE_NAME,   /* one of its choices (see choices.h), in any letter case */
    TYPE_SCRIPT, /* such a name, or the path of a .lua file */
    TYPE_CLOCK,
    TYPE_ENCODING,
    TYPE_BOOLEAN,
    TYPE_INTEGER,
    TYPE_TEXT,
    TYPE_SECRET,
    TYPE_NETWORK, /* auto, none or a path */
    TYPE_PATH,
    TYPE_PATH_LIST
} setting_type;

typedef struct setting_spec {
    const char *key;      /* "game.variant" */
    const char *fallback; /* a setting whose fallback is empty may be empty */
    setting_type type;
    int32_t least, most; /* for an integer */
} setting_spec;

extern const setting_spec setting_specs[SETTING_COUNT];

typedef struct setting {
    char *value;  /* canonical */
    char *origin; /* "my.ini:3", "--colour"; NULL for the default */
    bool from_command_line;
} setting;

typedef struct settings {
    setting of[SETTING_COUNT];
} settings;

/* Is false when out of memory; settings_free() is safe either way. */
bool settings_init(settings *self);
void settings_free(settings *self);

/* Finds "Game.Color". The problem for an unknown key names the nearest known one. */
bool setting_find(const char *key, setting_id *id, rk_problem *problem);

/* The part of a key after its section: "variant". */
const char *setting_short_name(setting_id id);

/* The canonical form of a value as a person wrote it, for the caller to free(); or NULL.
 * Relative paths start from `base`, or if that is NULL from the working directory. */
char *setting_parse(setting_id id, const char *text, const char *base, rk_problem *problem);

/* Whether a value is the path of a script, rather than a name. */
bool setting_names_script_file(const setting_spec *spec, const char *text);

/* Takes over `value`, which came from setting_parse(). */
void settings_put(settings *self, setting_id id, char *value, const char *origin);

/* Sets a value as the command line wrote it, which then outranks the file. */
bool settings_override(settings *self, setting_id id, const char *text, const char *origin,
                       rk_problem *problem);

const char *settings_text(const settings *self, setting_id id);
bool settings_boolean(const settings *self, setting_id id);
int32_t settings_integer(const settings *self, setting_id id);

/* Reads a whole decimal number within bounds. */
bool read_integer(const char *text, int64_t least, int64_t most, int64_t *number);

#endif
