#include "base/report.h"
#include "commands/command.h"
#include "json_values.h"
#include "saving/backup/backup.h"
#include "saving/library/me.h"

#include <rookery/support/words.h>

#include <signal.h>
#include <string.h>

/* Those before OPTION_DELETE shape the list, and the first FILTER_COUNT are its filters. */
enum {
    OPTION_SEARCH,
    OPTION_POSITION,
    OPTION_RESULT,
    OPTION_WHOSE,
    OPTION_LIMIT,
    OPTION_AFTER,
    OPTION_DELETE,
    OPTION_ME,
    OPTION_NOT_ME,
    OPTION_EXPORT,
    OPTION_IMPORT
};
enum { FILTER_COUNT = OPTION_WHOSE + 1 };
enum { USUAL_LIMIT = 20 };

/* On standard error even with --json, because standard output holds what could be read. */
static bool store_is_sound(const app *owner, const rk_voice *voice)
{
    int64_t lost;
    if (!owner->connection || !owner->store->damaged(owner->connection, &lost))
        return true;
    rk_problem damage = {.voice = voice};
    RK_FAIL(&damage, "bad_store",
            "The saved games in {1} are damaged. Games that are missing: {2}.",
            settings_text(&owner->settings, SETTING_STORE_PATH), rk_number(lost).text);
    report_problem(&damage, false);
    return false;
}

static void follow_game(void *context, const rk_stored_game *stored)
{
    rk_games_query *query = context;
    if (strcmp(stored->profile, query->profile) == 0)
        query->after = stored->cursor;
}

static bool start_after(rk_games_query *query, app *owner, const char *id, rk_problem *problem)
{
    return app_connect(owner, problem) &&
           owner->store->load(owner->connection, id, follow_game, query, problem) &&
           (query->after != 0 ||
            RK_FAIL(problem, "not_found", "The game {1} belongs to another profile.", id));
}

static bool list_games(app *owner, const arguments *given, rk_problem *problem)
{
    int64_t limit = owner->host.json ? 0 : USUAL_LIMIT;
    if (!command_integer("--limit", given->values[OPTION_LIMIT], 0, INT32_MAX, &limit, problem))
        return false;
    rk_games_query query = {.size = sizeof query,
                            .profile = settings_text(&owner->settings, SETTING_PROFILE)};
    const char *after = given->values[OPTION_AFTER];
    if (after && !start_after(&query, owner, after, problem))
        return false;
    rk_short_text cursor = rk_number(query.after);
    rk_value filters[FILTER_COUNT];
    rk_list_request request = {.name = "games",
                               .after = after ? cursor.text : NULL,
                               .limit = (uint32_t)limit,
                               .values = filters};
    for (int i = 0; i < FILTER_COUNT; i++)
        if (given->values[i])
            filters[request.value_count++] =
                (rk_value){given->command->options[i].name + strlen("--"), given->values[i]};
    return command_print_list(owner, &request, RK_N("\"rookery --resume ID\" opens a game."),
                              problem) &&
           store_is_sound(owner, problem->voice);
}

static bool print_games(app *owner, const arguments *given, rk_problem *problem)
{
    for (size_t i = 0; i < given->word_count; i++) {
        game_file file = {0};
        rk_text pgn = {0};
        bool loaded = game_file_load(&file, owner, given->words[i], problem);
        if (loaded)
            game_file_write_pgn(&pgn, &file, &file.record, NULL);
        game_file_free(&file);
        if (!loaded)
            return false;
        rk_text_add(&pgn, "\n");
        if (!command_print(&pgn, problem))
            return false;
    }
    return true;
}

/* Problems go to standard error even with --json, because standard output is the backup. */
static bool export_games(app *owner, const rk_voice *voice)
{
    signal(SIGPIPE, SIG_IGN);
    const setting *profile = &owner->settings.of[SETTING_PROFILE];
    backup_count count = {0};
    rk_problem problem = {.voice = voice};
    bool whole =
        backup_export(owner, profile->from_command_line ? profile->value : NULL, stdout, &count,
                      &problem) &&
        (count.bad == 0 || RK_FAIL(&problem, "bad_store", "Games exported: {1}. Left out: {2}.",
                                   rk_number(count.games).text, rk_number(count.bad).text));
    if (!whole)
        report_problem(&problem, false);
    return store_is_sound(owner, voice) && whole;
}

static bool import_games(app *owner, const char *path, rk_problem *problem)
{
    if (!command_may_import(owner, problem))
        return false;
    backup_count count = {0};
    if (!backup_restore(owner, &(rk_pgn_source){sizeof(rk_pgn_source), .path = path}, &count,
                        problem))
        return false;
    rk_text out = {0};
    if (owner->host.json)
        json_write(&out, OBJECT_OF({"stored", json_integer(count.games)},
                                   {"known", json_integer(count.known)},
                                   {"bad", json_integer(count.bad)}));
    else
        RK_SAY(&out, problem->voice, "Games stored: {1}. Already there: {2}. Bad: {3}.",
               rk_number(count.games).text, rk_number(count.known).text, rk_number(count.bad).text);
    if (count.progress && !owner->host.json)
        rk_text_printf(&out, " %s", RK_TR(problem->voice, "Progress in lessons was restored."));
    if (count.cut_short)
        report_message(
            RK_TR(problem->voice, "This backup has been cut short: its last games are missing."));
    return command_print(&out, problem) && count.bad == 0 && !count.cut_short;
}

static bool asks_one_thing(const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    bool lists = false;
    for (int i = 0; i < OPTION_DELETE; i++)
        lists |= values[i] != NULL;
    int things = (given->word_count > 0) + lists;
    for (int i = OPTION_DELETE; i <= OPTION_IMPORT; i++)
        things += values[i] != NULL;
    return things <= 1 ||
           RK_FAIL(problem, "bad_usage",
                   "\"games\" does one thing at a time: list, print, delete, export or import.");
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    if (!asks_one_thing(given, problem))
        return false;
    if (given->values[OPTION_DELETE])
        return game_delete(owner, given->values[OPTION_DELETE], (deletion){0}, problem);
    const char *me = given->values[OPTION_ME], *not_me = given->values[OPTION_NOT_ME];
    if (me || not_me)
        return me_set(owner, settings_text(&owner->settings, SETTING_PROFILE), me ? me : not_me,
                      me != NULL, problem);
    if (given->values[OPTION_EXPORT])
        return export_games(owner, problem->voice);
    if (given->values[OPTION_IMPORT])
        return import_games(owner, given->values[OPTION_IMPORT], problem);
    if (given->word_count > 0)
        return print_games(owner, given, problem);
    return list_games(owner, given, problem);
}

const command games_command = {
    "games",
    "[ID…]",
    RK_N("list the stored games, or print those named as PGN"),
    {
        [OPTION_SEARCH] = {"--search", "TEXT",
                           RK_N("only those with that player, event or opening")},
        [OPTION_POSITION] = {"--position", "FEN", RK_N("only those that reached that position")},
        [OPTION_RESULT] = {"--result", "RESULT", RK_N("won, lost, draw, 1-0, 0-1 or unfinished")},
        [OPTION_WHOSE] = {"--whose", "WHOSE", RK_N("mine, or mine as white or black")},
        [OPTION_LIMIT] = {"--limit", "N", RK_N("list the latest N; 0 for all")},
        [OPTION_AFTER] = {"--after", "ID", RK_N("go on with the list after that game")},
        [OPTION_DELETE] = {"--delete", "ID", RK_N("delete that game")},
        [OPTION_ME] = {"--me", "NAME", RK_N("count that player's games as yours")},
        [OPTION_NOT_ME] = {"--not-me", "NAME", RK_N("no longer do so")},
        [OPTION_EXPORT] = {"--export", NULL, RK_N("print games and progress as PGN, as a backup")},
        [OPTION_IMPORT] = {"--import", "FILE", RK_N("restore a backup, or store any PGN")},
    },
    .run = run,
};
