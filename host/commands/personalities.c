#include "commands/personalities.h"

#include "base/columns.h"
#include "base/report.h"
#include "commands/command.h"
#include "json_values.h"
#include "seats/scripts.h"

#include <rookery/support/words.h>

enum {
    OPTION_NEW,
    OPTION_VERIFY,
    OPTION_JOURNAL,
    OPTION_FORGET,
    OPTION_RATE,
    OPTION_GAMES,
    OPTION_PLAYER
};
enum { LAST_TASK = OPTION_RATE }; /* up to here, the options exclude each other */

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

static bool check_options(const app *owner, const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    const char *task = NULL;
    for (size_t i = 0; i <= LAST_TASK; i++) {
        const char *name = values[i] ? given->command->options[i].name : NULL;
        if (!command_either(task, name, problem))
            return false;
        task = name ? name : task;
    }
    if (values[OPTION_GAMES] && !values[OPTION_RATE])
        return RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--games", "--rate");
    if (owner->launch.pgn.path && !values[OPTION_NEW])
        return RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--pgn", "--new");
    return !values[OPTION_PLAYER] || owner->launch.pgn.path ||
           RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--player", "--pgn");
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    if (!check_options(owner, given, problem))
        return false;
    const char *const *values = given->values;
    rk_text out = {0};
    bool done = true;
    if (values[OPTION_NEW])
        done = personalities_new(owner, values[OPTION_NEW], values[OPTION_PLAYER], &out, problem);
    else if (values[OPTION_VERIFY])
        done = personalities_verify(owner, values[OPTION_VERIFY], &out, problem);
    else if (values[OPTION_JOURNAL])
        done = personalities_journal(owner, values[OPTION_JOURNAL], false, &out, problem);
    else if (values[OPTION_FORGET])
        done = personalities_journal(owner, values[OPTION_FORGET], true, &out, problem);
    else if (values[OPTION_RATE])
        done = personalities_rate(owner, values[OPTION_RATE], values[OPTION_GAMES], &out, problem);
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
        [OPTION_JOURNAL] = {"--journal", "NAME", RK_N("show what a personality has learnt")},
        [OPTION_FORGET] = {"--forget", "NAME", RK_N("empty a personality's journal")},
        [OPTION_PLAYER] = {"--player", "NAME",
                           RK_N("with --new and --pgn: whose openings it plays")},
    },
    .run = run,
    .start = START_PGN,
};
