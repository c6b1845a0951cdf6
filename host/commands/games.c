#include "base/report.h"
#include "commands/command.h"
#include "commands/table.h"
#include "record/pgn/write.h"
#include "saving/backup/backup.h"
#include "session/listing.h"
#include "session/stored.h"
#include "session/stored_form.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

#include <signal.h>
#include <string.h>
#include <time.h>

enum { OPTION_LIMIT, OPTION_AFTER, OPTION_DELETE, OPTION_EXPORT, OPTION_IMPORT };
enum { USUAL_LIMIT = 20, MOVES_COLUMN = 5 };

typedef struct json_list {
    rk_text latest;
    bool begun;
} json_list;

/* A game at a time, so that memory does not grow with their number. */
static void print_json(void *context, const rk_game_summary *summary)
{
    json_list *self = context;
    rk_text_cut(&self->latest, 0);
    summary_write_json(&self->latest, summary);
    if (self->latest.failed)
        return;
    printf("%c%s", self->begun ? ',' : '[', rk_text_get(&self->latest));
    self->begun = true;
}

static bool list_as_json(app *owner, const rk_games_query *query, rk_problem *problem)
{
    json_list list = {0};
    bool whole = games_each(owner, query, print_json, &list, problem) &&
                 (!list.latest.failed || rk_out_of_memory(problem));
    rk_text_free(&list.latest);
    if (whole)
        puts(list.begun ? "]" : "[]");
    else if (list.begun) /* the list stays open, so that nobody takes it for whole */
        putchar('\n');
    return whole;
}

static void add_row(void *context, const rk_game_summary *summary)
{
    const rk_stored_game *stored = summary->game;
    char when[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){stored->updated}, &local))
        strftime(when, sizeof when, "%F %R", &local);
    TABLE_ROW(context, stored->id, when, summary->variant_title, summary->names[RK_WHITE],
              summary->names[RK_BLACK], rk_number((stored->ply + 1) / 2).text,
              summary->result_title);
}

static bool describe_games(rk_text *out, app *owner, const rk_games_query *query,
                           rk_problem *problem)
{
    const rk_voice *voice = problem->voice;
    table rows = {.right_aligned = 1U << MOVES_COLUMN};
    TABLE_ROW(&rows, "ID", RK_TR(voice, "Last played"), RK_TR(voice, "Game"), RK_TR(voice, "White"),
              RK_TR(voice, "Black"), RK_TR(voice, "Moves"), RK_TR(voice, "Result"));
    bool read = games_each(owner, query, add_row, &rows, problem);
    size_t count = rows.row_count - 1;
    table_finish(&rows, out);
    if (count == 0) {
        rk_text_cut(out, 0);
        rk_text_add(out, query->after ? RK_TR(voice, "There is no earlier game.")
                                      : RK_TR(voice, "No game is stored yet."));
        return read;
    }
    rk_text_add(out, "\n");
    if (count == query->limit)
        rk_text_printf(out, "%s\n",
                       RK_TR(voice, "--after ID lists earlier games, and --limit 0 all of them."));
    RK_SAY(out, voice, "\"rookery --resume ID\" opens a game.");
    return read;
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
                            .profile = settings_text(&owner->settings, SETTING_PROFILE),
                            .limit = (uint32_t)limit};
    const char *after = given->values[OPTION_AFTER];
    if (after && !start_after(&query, owner, after, problem))
        return false;
    if (owner->host.json)
        return list_as_json(owner, &query, problem);
    rk_text out = {0};
    bool printed = describe_games(&out, owner, &query, problem) && command_print(&out, problem);
    rk_text_free(&out);
    return printed;
}

static bool print_games(app *owner, const arguments *given, rk_problem *problem)
{
    for (size_t i = 0; i < given->word_count; i++) {
        rk_session *session = session_load(owner, given->words[i], RK_SESSION_UNSTORED, problem);
        if (!session)
            return false;
        rk_text pgn = {0};
        pgn_write_session(&pgn, session);
        rk_text_add(&pgn, "\n");
        session_close(session);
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
    return whole;
}

static bool import_games(app *owner, const char *path, rk_problem *problem)
{
    if (!settings_boolean(&owner->settings, SETTING_PERSISTENCE))
        return RK_FAIL(problem, "bad_usage", "Nothing can be imported while {1} is off.",
                       setting_specs[SETTING_PERSISTENCE].key);
    backup_count count = {0};
    if (!backup_restore(owner, &(rk_pgn_source){sizeof(rk_pgn_source), .path = path}, &count,
                        problem))
        return false;
    rk_text out = {0};
    if (owner->host.json) {
        rk_json_begin_object(&out, NULL);
        rk_json_integer(&out, "stored", count.games);
        rk_json_integer(&out, "known", count.known);
        rk_json_integer(&out, "bad", count.bad);
        rk_json_end_object(&out);
    } else {
        RK_SAY(&out, problem->voice, "Games stored: {1}. Already there: {2}. Bad: {3}.",
               rk_number(count.games).text, rk_number(count.known).text, rk_number(count.bad).text);
    }
    if (count.cut_short)
        report_message(
            RK_TR(problem->voice, "This backup has been cut short: its last games are missing."));
    return command_print(&out, problem) && count.bad == 0 && !count.cut_short;
}

static bool asks_one_thing(const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    int things = (given->word_count > 0) + (values[OPTION_LIMIT] || values[OPTION_AFTER]);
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
        return stored_game_delete(owner, given->values[OPTION_DELETE], problem);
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
        [OPTION_LIMIT] = {"--limit", "N", RK_N("list the latest N; 0 for all")},
        [OPTION_AFTER] = {"--after", "ID", RK_N("go on with the list after that game")},
        [OPTION_DELETE] = {"--delete", "ID", RK_N("delete that game")},
        [OPTION_EXPORT] = {"--export", NULL, RK_N("print every game as PGN, as a backup")},
        [OPTION_IMPORT] = {"--import", "FILE", RK_N("restore a backup, or store any PGN")},
    },
    .run = run,
};
