#include "base/names.h"
#include "base/progress_line.h"
#include "base/report.h"
#include "commands/command.h"
#include "export/files.h"
#include "json_values.h"
#include "modes/open.h"
#include "record/pgn/title.h"
#include "view/json.h"
#include "view/view.h"

#include <rookery/support/diagram.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>

enum { OPTION_CHECK, OPTION_SVG };

static void describe(rk_text *out, const rk_view *view)
{
    rk_diagram(out, view, view->bottom);
    rk_text_add(out, "\n");
    for (uint32_t i = 0; i < view->move_count; i++) {
        const rk_view_move *move = &view->moves[i];
        if (move->side == RK_WHITE || i == 0)
            say_move_number(out, move->number, move->side);
        rk_text_printf(out, "%s%s", move->written, i + 1 < view->move_count ? " " : "\n");
    }
    if (*view->opening.name)
        rk_text_printf(out, "%s %s\n", view->opening.eco, view->opening.name);
    rk_text_printf(out, "%s\n%s\n", view->fen, view->status);
}

static bool print_session(app *owner, rk_session *session, rk_problem *problem)
{
    const rk_view *view = view_of_session(session, RK_LATEST_PLY, problem->voice);
    if (!view)
        return rk_out_of_memory(problem);
    rk_text out = {0};
    if (owner->host.json)
        state_write_json(&out, view);
    else
        describe(&out, view);
    view_free(view);
    return command_print(&out, problem);
}

/* A pass through the games of --pgn. */
typedef struct survey {
    app *owner;
    bool checking;
    uint32_t games, bad_games;
    rk_session *first; /* for people: its board is shown if it is the only game */
} survey;

static bool print_title(const pgn_game *recorded, rk_problem *problem)
{
    rk_text out = {0};
    rk_text_printf(&out, "%u. ", recorded->number);
    pgn_say_title(&out, recorded, problem->voice);
    return command_print(&out, problem);
}

static bool show_game(survey *self, pgn_game *recorded, rk_problem *problem)
{
    bool json = self->owner->host.json;
    if (!json && !print_title(recorded, problem))
        return false;
    if (!json && recorded->number > 1)
        return true;
    rk_game_request request = {.size = sizeof request, .flags = RK_SESSION_UNSTORED};
    rk_session *session = session_from_pgn(self->owner, &request, recorded, problem);
    if (!session || !json) {
        self->first = session;
        return session != NULL;
    }
    bool printed = print_session(self->owner, session, problem);
    session_close(session);
    return printed;
}

static bool print_count(const survey *self, rk_problem *problem)
{
    rk_text out = {0};
    if (self->owner->host.json)
        json_write(&out, OBJECT_OF({"games", json_integer(self->games)},
                                   {"bad", json_integer(self->bad_games)}));
    else
        RK_SAY(&out, problem->voice, "Games: {1}. Bad: {2}.", rk_number(self->games).text,
               rk_number(self->bad_games).text);
    return command_print(&out, problem);
}

static bool survey_games(survey *self, pgn_reader *reader, rk_problem *problem)
{
    for (pgn_game *each; !ferror(stdout) && (each = pgn_reader_next(reader)) != NULL;) {
        self->games++;
        self->bad_games += each->bad;
        if (self->checking)
            pgn_reader_show_progress(reader);
        pgn_report_notices(each);
        if (each->bad)
            report_problem(&each->problem, self->owner->host.json);
        else if (!self->checking && !show_game(self, each, problem))
            return false;
    }
    progress_line_clear();
    if (!pgn_reader_ended_well(reader, problem))
        return false;
    if (self->checking)
        return print_count(self, problem);
    return self->games > 1 || !self->first || print_session(self->owner, self->first, problem);
}

static bool show_file(app *owner, bool checking, rk_problem *problem)
{
    survey self = {owner, .checking = checking};
    pgn_reader *reader = pgn_reader_open(owner, &owner->launch.pgn, problem);
    bool read = reader && survey_games(&self, reader, problem);
    pgn_reader_close(reader);
    session_close(self.first);
    return read && self.bad_games == 0;
}

static bool show_picture(app *owner, const arguments *given, rk_problem *problem)
{
    if (!command_either("--svg", owner->host.json ? "--json" : NULL, problem) ||
        !command_either("--svg", given->values[OPTION_CHECK] ? "--check" : NULL, problem))
        return false;
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    rk_file_request request = {sizeof request, "svg", RK_LATEST_PLY, command_bottom(owner)};
    rk_file file;
    if (!session || !export_file(session, &request, &file, problem))
        return false;
    rk_text out = {0};
    rk_text_add(&out, file.text);
    free(file.text);
    return command_print(&out, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    if (given->values[OPTION_SVG])
        return show_picture(owner, given, problem);
    bool checking = given->values[OPTION_CHECK] != NULL;
    if (owner->launch.pgn.size && !owner->launch.pgn_game && given->word_count == 0)
        return show_file(owner, checking, problem);
    if (checking)
        return RK_FAIL(problem, "bad_usage",
                       "--check needs --pgn, and takes neither --game nor moves.");
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    return session && print_session(owner, session, problem);
}

const command show_command = {
    "show",
    "[MOVE…]",
    RK_N("show the position after those moves, or --pgn's games"),
    {[OPTION_CHECK] = {"--check", NULL, RK_N("print only the bad games of --pgn, and a count")},
     [OPTION_SVG] = {"--svg", NULL, RK_N("print the position as an SVG picture")}},
    .run = run,
    .start = START_ANY,
};
