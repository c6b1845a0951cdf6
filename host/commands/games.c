#include "commands/command.h"
#include "commands/table.h"
#include "pgn/write.h"
#include "session/listing.h"
#include "session/stored.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

#include <time.h>

enum { OPTION_LIMIT, OPTION_DELETE };
enum { USUAL_LIMIT = 20, MOVES_COLUMN = 5 };

static void add_json(void *context, const rk_game_summary *summary)
{
    summary_write_json(context, summary);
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
        RK_SAY(out, voice, "No game is stored yet.");
        return read;
    }
    rk_text_add(out, "\n");
    if (count == query->limit)
        rk_text_printf(out, "%s ", RK_TR(voice, "These are the latest; --limit 0 lists them all."));
    RK_SAY(out, voice, "\"rookery --resume ID\" opens a game.");
    return read;
}

static bool list_games(rk_text *out, app *owner, const char *limit_text, rk_problem *problem)
{
    int64_t limit = owner->host.json ? 0 : USUAL_LIMIT;
    if (!command_integer("--limit", limit_text, 0, INT32_MAX, &limit, problem))
        return false;
    rk_games_query query = {.size = sizeof query, .limit = (uint32_t)limit};
    if (!owner->host.json)
        return describe_games(out, owner, &query, problem);
    rk_json_begin_array(out, NULL);
    bool read = games_each(owner, &query, add_json, out, problem);
    rk_json_end_array(out);
    return read;
}

static bool export_games(app *owner, const arguments *given, rk_problem *problem)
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

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    if (given->values[OPTION_DELETE])
        return stored_game_delete(owner, given->values[OPTION_DELETE], problem);
    if (given->word_count > 0)
        return export_games(owner, given, problem);
    rk_text out = {0};
    bool printed = list_games(&out, owner, given->values[OPTION_LIMIT], problem) &&
                   command_print(&out, problem);
    rk_text_free(&out);
    return printed;
}

const command games_command = {
    "games",
    "[ID…]",
    RK_N("list the stored games, or print those named as PGN"),
    {
        [OPTION_LIMIT] = {"--limit", "N", RK_N("list the latest N; 0 for all")},
        [OPTION_DELETE] = {"--delete", "ID", RK_N("delete that game")},
    },
    run,
};
