#include "base/columns.h"
#include "commands/command.h"

#include <rookery/support/json.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

static const char *shown_value(const settings *all, setting_id id)
{
    const char *value = settings_text(all, id);
    return setting_specs[id].type == TYPE_SECRET && *value ? "********" : value;
}

static void write_value(rk_text *json, const settings *all, setting_id id)
{
    const char *name = setting_short_name(id);
    const char *value = shown_value(all, id);
    if (setting_specs[id].type == TYPE_BOOLEAN)
        rk_json_boolean(json, name, settings_boolean(all, id));
    else if (setting_specs[id].type == TYPE_INTEGER)
        rk_json_integer(json, name, settings_integer(all, id));
    else
        rk_json_string(json, name, *value ? value : NULL);
}

static void write_settings(rk_text *json, const settings *all)
{
    rk_json_begin_object(json, NULL);
    for (setting_id id = 0; id < SETTING_COUNT;) {
        const char *first = setting_specs[id].key;
        size_t with_dot = strcspn(first, ".") + 1;
        char section[32];
        rk_copy(section, with_dot, first);
        rk_json_begin_object(json, section);
        for (; id < SETTING_COUNT && strncmp(setting_specs[id].key, first, with_dot) == 0; id++)
            write_value(json, all, id);
        rk_json_end_object(json);
    }
    rk_json_end_object(json);
}

static void describe_settings(rk_text *out, const app *owner, const rk_voice *voice)
{
    RK_SAY(out, voice, "Settings file: {1}", owner->settings_path);
    rk_text_add(out, "\n\n");
    columns rows = {0};
    COLUMNS_ROW(&rows, RK_TR(voice, "Setting"), RK_TR(voice, "Value"), RK_TR(voice, "Set by"));
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const char *origin = owner->settings.of[id].origin;
        COLUMNS_ROW(&rows, setting_specs[id].key, shown_value(&owner->settings, id),
                    origin ? origin : "");
    }
    columns_finish(&rows, out);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    rk_text out = {0};
    if (owner->host.json)
        write_settings(&out, &owner->settings);
    else
        describe_settings(&out, owner, problem->voice);
    return command_print(&out, problem);
}

const command config_command = {"config", "", RK_N("show the settings in force"), .run = run};
