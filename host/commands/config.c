#include "base/columns.h"
#include "commands/command.h"
#include "json_values.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

static const char *shown_value(const settings *all, setting_id id)
{
    const char *value = settings_text(all, id);
    return setting_specs[id].type == TYPE_SECRET && *value ? "********" : value;
}

static json_t *value_json(const settings *all, setting_id id)
{
    if (setting_specs[id].type == TYPE_BOOLEAN)
        return json_boolean(settings_boolean(all, id));
    if (setting_specs[id].type == TYPE_INTEGER)
        return json_integer(settings_integer(all, id));
    return json_text_or_null(shown_value(all, id));
}

static json_t *settings_json(const settings *all)
{
    json_t *sections = json_object();
    for (setting_id id = 0; id < SETTING_COUNT;) {
        const char *first = setting_specs[id].key;
        size_t with_dot = strcspn(first, ".") + 1;
        char section[32];
        rk_copy(section, with_dot, first);
        json_t *values = json_object();
        for (; id < SETTING_COUNT && strncmp(setting_specs[id].key, first, with_dot) == 0; id++)
            values = json_with_member(values, setting_short_name(id), value_json(all, id));
        sections = json_with_member(sections, section, values);
    }
    return sections;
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
        json_write(&out, settings_json(&owner->settings));
    else
        describe_settings(&out, owner, problem->voice);
    return command_print(&out, problem);
}

const command config_command = {"config", "", RK_N("show the settings in force"), .run = run};
