#include "commands/personalities.h"

#include "base/columns.h"
#include "base/report.h"
#include "commands/command.h"
#include "json_values.h"
#include "seats/scripts.h"

#include <rookery/support/words.h>

enum { OPTION_NEW, OPTION_VERIFY, OPTION_RATE, OPTION_GAMES };

static json_t *script_json(const app *owner, const script *found, const script_info *info)
{
    json_t *variants = json_array();
    for (const loaded_component *each = owner->plugins.components; each; each = each->next)
        if (rules_played(info, each))
            variants = json_with(variants, json_text(each->component->name));
    return OBJECT_OF({"name", json_text(found->name)},
                     {"description", json_text(script_words(info->description, app_voice(owner)))},
                     {"variants", variants}, {"file", json_text(found->path)});
}

static void describe_script(columns *rows, const script *found, const script_info *info,
                            const rk_voice *voice)
{
    COLUMNS_ROW(rows, found->name, *info->variants ? info->variants : RK_TR(voice, "every game"),
                script_words(info->description, voice));
}

/* A broken script is reported on standard error, and left out. */
static void list(const app *owner, rk_text *out)
{
    const rk_voice *voice = app_voice(owner);
    columns rows = {0};
    json_t *scripts = NULL;
    if (owner->host.json)
        scripts = json_array();
    else
        COLUMNS_ROW(&rows, RK_TR(voice, "Name"), RK_TR(voice, "Plays"), RK_TR(voice, "Style"));

    arena memory = {0};
    for (const script *each = scripts_list(SCRIPT_PERSONALITY, &memory); each; each = each->next) {
        script_info info;
        rk_problem fault = {.voice = voice};
        if (!script_describe(each->path, SCRIPT_PERSONALITY, &info, &fault))
            report_message(fault.detail);
        else if (owner->host.json)
            scripts = json_with(scripts, script_json(owner, each, &info));
        else
            describe_script(&rows, each, &info, voice);
    }
    arena_free(&memory);

    if (owner->host.json)
        json_write(out, scripts);
    else
        columns_finish(&rows, out);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    const char *created = given->values[OPTION_NEW];
    const char *verified = given->values[OPTION_VERIFY];
    const char *rated = given->values[OPTION_RATE];
    if (created && verified)
        return command_either("--new", "--verify", problem);
    if (rated && (created || verified))
        return command_either(created ? "--new" : "--verify", "--rate", problem);
    if (given->values[OPTION_GAMES] && !rated)
        return RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--games", "--rate");
    rk_text out = {0};
    bool done = true;
    if (created)
        done = personalities_new(owner, created, &out, problem);
    else if (verified)
        done = personalities_verify(owner, verified, &out, problem);
    else if (rated)
        done = personalities_rate(owner, rated, given->values[OPTION_GAMES], &out, problem);
    else
        list(owner, &out);
    done = done && command_print(&out, problem);
    rk_text_free(&out);
    return done;
}

const command personalities_command = {
    "personalities",
    "",
    RK_N("list the computer's styles, or start one of your own"),
    {
        [OPTION_NEW] = {"--new", "NAME", RK_N("write a starter script into your own folder")},
        [OPTION_VERIFY] = {"--verify", "NAME",
                           RK_N("try a script: its errors, its speed and its scores")},
        [OPTION_RATE] = {"--rate", "NAME", RK_N("find a script's rating, in about a minute")},
        [OPTION_GAMES] = {"--games", "N", RK_N("rate it by so many games, however long they take")},
    },
    .run = run,
};
