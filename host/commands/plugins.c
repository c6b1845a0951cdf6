#include "commands/command.h"
#include "commands/table.h"
#include "loader/vtables.h"
#include "system/report.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

static void load_frontend(void *context, const char *path, const char *name)
{
    (void)path;
    app *owner = context;
    rk_problem problem = {.voice = app_voice(owner)};
    if (!loader_add_frontend(&owner->plugins, name, &problem))
        report_message(problem.detail);
}

static void write_plugins(rk_text *json, const loader *plugins)
{
    rk_json_begin_array(json, NULL);
    for (const loaded_component *each = plugins->components; each; each = each->next) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "name", each->component->name);
        rk_json_string(json, "kind", kind_name(each->component->kind));
        rk_json_string(json, "file", each->file);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void describe_plugins(rk_text *out, const loader *plugins, const rk_voice *voice)
{
    table rows = {0};
    TABLE_ROW(&rows, RK_TR(voice, "Kind"), RK_TR(voice, "Name"), RK_TR(voice, "File"));
    for (rk_kind kind = RK_KIND_RULES; kind <= RK_KIND_TUTOR; kind++)
        for (const loaded_component *each = plugins->components; each; each = each->next)
            if (each->component->kind == kind)
                TABLE_ROW(&rows, kind_name(kind), each->component->name, each->file);
    table_finish(&rows, out);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    loader_each_frontend_file(&owner->plugins, load_frontend, owner);
    rk_text out = {0};
    if (owner->host.json)
        write_plugins(&out, &owner->plugins);
    else
        describe_plugins(&out, &owner->plugins, problem->voice);
    return command_print(&out, problem);
}

const command plugins_command = {"plugins", "", RK_N("list the plugins"), .run = run};
