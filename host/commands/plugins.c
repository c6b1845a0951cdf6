#include "base/columns.h"
#include "base/report.h"
#include "base/vtables.h"
#include "commands/command.h"
#include "json_values.h"
#include "session/choices.h"
#include "verify/rules.h"

#include <rookery/support/words.h>

enum { OPTION_VERIFY, OPTION_GAMES };
enum { USUAL_GAMES = 50 };

typedef struct demand {
    app *owner;
    rk_kind kind;
} demand;

static void load_file(void *context, const char *path, const char *name)
{
    (void)path;
    const demand *self = context;
    rk_problem problem = {.voice = app_voice(self->owner)};
    if (!loader_demand(&self->owner->plugins, self->kind, name, &problem))
        report_message(problem.detail);
}

static json_t *plugins_json(const loader *plugins)
{
    json_t *all = json_array();
    for (const loaded_component *each = plugins->components; each; each = each->next)
        all = json_with(all, OBJECT_OF({"name", json_text(each->component->name)},
                                       {"kind", json_text(kind_name(each->component->kind))},
                                       {"file", json_text(each->file)}));
    return all;
}

static void describe_plugins(rk_text *out, const loader *plugins, const rk_voice *voice)
{
    columns rows = {0};
    COLUMNS_ROW(&rows, RK_TR(voice, "Kind"), RK_TR(voice, "Name"), RK_TR(voice, "File"));
    for (rk_kind kind = RK_KIND_RULES; kind <= RK_KIND_TUTOR; kind++)
        for (const loaded_component *each = plugins->components; each; each = each->next)
            if (each->component->kind == kind)
                COLUMNS_ROW(&rows, kind_name(kind), each->component->name, each->file);
    columns_finish(&rows, out);
}

static bool verify(app *owner, const arguments *given, rk_problem *problem)
{
    const char *name = given->values[OPTION_VERIFY];
    int64_t games = USUAL_GAMES;
    if (!command_integer("--games", given->values[OPTION_GAMES], 1, INT32_MAX, &games, problem) ||
        !choice_check(owner, SETTING_VARIANT, name, problem))
        return false;
    const rk_rules *rules = loader_find(&owner->plugins, RK_KIND_RULES, name);
    uint64_t seed = owner->seeded ? owner->random : 1;
    uint64_t positions = 0;
    if (!verify_rules(owner, rules, seed, (uint32_t)games, &positions, problem))
        return false;

    rk_text out = {0};
    if (owner->host.json)
        json_write(&out, OBJECT_OF({"name", json_text(name)}, {"games", json_integer(games)},
                                   {"positions", json_integer((int64_t)positions)}));
    else
        RK_SAY(&out, problem->voice, "{1} kept every promise in {2} games ({3} positions).", name,
               rk_number(games).text, rk_number((int64_t)positions).text);
    return command_print(&out, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    if (given->values[OPTION_VERIFY])
        return verify(owner, given, problem);
    if (given->values[OPTION_GAMES])
        return RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--games", "--verify");
    for (rk_kind kind = RK_KIND_FRONTEND; kind <= RK_KIND_STORE; kind++)
        loader_each_file(&owner->plugins, kind, load_file, &(demand){owner, kind});
    rk_text out = {0};
    if (owner->host.json)
        json_write(&out, plugins_json(&owner->plugins));
    else
        describe_plugins(&out, &owner->plugins, problem->voice);
    return command_print(&out, problem);
}

const command plugins_command = {
    "plugins",
    "",
    RK_N("list the plugins"),
    {
        [OPTION_VERIFY] = {"--verify", "NAME", RK_N("try that game's rules in random games")},
        [OPTION_GAMES] = {"--games", "N", RK_N("how many games to play")},
    },
    .run = run,
};
