/* The words that need no action of the host, and its actions that are the board's business. */
#include "describe.h"
#include "tree.h"
#include "word.h"

#include "common/typed.h"

#include <rookery/support/grid.h>
#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_square(word_call *call, rk_square *square)
{
    const rk_view *view = call->table->view;
    rk_grid grid = RK_GRID(view);
    for (rk_squares rest = rk_grid_all(grid); rest;) {
        *square = rk_take_first(&rest);
        if (strcasecmp(call->argument, view->squares[*square].title) == 0 ||
            strcasecmp(call->argument, rk_grid_name(grid, *square).text) == 0)
            return true;
    }
    rk_square corner = rk_grid_square(grid, grid.files - 1, grid.ranks - 1);
    return RK_FAIL(&call->problem, "bad_request", "Name a place from {1} to {2} after the word.",
                   view->squares[0].title, view->squares[corner].title);
}

static bool run_board(word_call *call)
{
    describe_diagram(&call->reply, call->table);
    return true;
}

static bool run_flip(word_call *call)
{
    table_look(call->table, call->name);
    RK_SAY_LINE(&call->reply, call->table->voice, "{1} is now at the bottom.",
                call->table->view->look.side_titles[call->table->board.bottom]);
    return true;
}

static bool run_pieces(word_call *call)
{
    const char *const *sides = call->table->view->look.side_titles;
    bool both = !*call->argument;
    bool white = both || strcasecmp(call->argument, "white") == 0 ||
                 rk_same_keys(call->argument, sides[RK_WHITE]);
    bool black = both || strcasecmp(call->argument, "black") == 0 ||
                 rk_same_keys(call->argument, sides[RK_BLACK]);
    if (!white && !black)
        return RK_FAIL(&call->problem, "bad_request", "Type pieces, pieces white or pieces black.");
    if (white)
        describe_side(&call->reply, call->table, RK_WHITE);
    if (black)
        describe_side(&call->reply, call->table, RK_BLACK);
    if (call->reply.length == 0)
        RK_SAY_LINE(&call->reply, call->table->voice, "That side has no pieces left.");
    return true;
}

static bool run_square(word_call *call)
{
    rk_square square = RK_NO_SQUARE;
    if (!read_square(call, &square))
        return false;
    describe_square(&call->reply, call->table, square);
    return true;
}

static bool run_legal(word_call *call)
{
    rk_square from = RK_NO_SQUARE;
    if (*call->argument && !read_square(call, &from))
        return false;
    describe_legal_moves(&call->reply, call->table, from);
    return true;
}

static bool run_moves(word_call *call)
{
    describe_played_moves(&call->reply, call->table);
    return true;
}

static bool run_opening(word_call *call)
{
    const rk_view_opening *opening = &call->table->view->opening;
    if (*opening->name)
        rk_text_printf(&call->reply, "%s %s\n", opening->eco, opening->name);
    else
        RK_SAY_LINE(&call->reply, call->table->voice, "No name is known for this opening.");
    return true;
}

static bool run_fen(word_call *call)
{
    rk_text_printf(&call->reply, "%s\n", call->table->view->fen);
    return true;
}

static bool run_pgn(word_call *call)
{
    char *pgn = call->table->host->pgn(call->table->session);
    if (!pgn)
        return rk_out_of_memory(&call->problem);
    size_t length = strlen(pgn);
    while (length > 0 && pgn[length - 1] == '\n')
        length--;
    rk_text_add_bytes(&call->reply, pgn, length);
    rk_text_add(&call->reply, "\n");
    free(pgn);
    return true;
}

static bool run_clock(word_call *call)
{
    describe_clocks(&call->reply, call->table);
    if (!call->table->view->clock.shown)
        RK_SAY_LINE(&call->reply, call->table->voice, "This game has no clocks.");
    return true;
}

static bool run_step(word_call *call)
{
    table_look(call->table, call->name);
    if (call->table->view->card.kind != RK_CARD_NONE) {
        call->game->narrator.due = DUE_VIEW;
        return true;
    }
    describe_position(&call->reply, call->table);
    describe_explorer(&call->reply, call->table);
    return true;
}

static bool run_tree(word_call *call)
{
    if (call->table->view->tree)
        describe_tree(&call->reply, call->table);
    else
        describe_played_moves(&call->reply, call->table);
    return true;
}

static bool run_node(word_call *call)
{
    if (!table_act(call->table, call->name, call->argument, NULL, 0))
        return relay_refusal(call);
    describe_position(&call->reply, call->table);
    describe_explorer(&call->reply, call->table);
    return true;
}

/* All that follows the word is its subject, or the comment. */
static bool run_note(word_call *call)
{
    if (!call->table->view->analysing)
        return RK_FAIL(&call->problem, "not_found", "Type analyse first.");
    if (strcmp(call->name, "comment") != 0)
        return send_word(call, (rk_act){.subject = call->argument}, DUE_STATE);
    return send_word(
        call, (rk_act){.values = &(rk_value){"text", call->argument}, .value_count = 1}, DUE_STATE);
}

/* "lines" only says them. "engine", "line" and "add-line" are the host's. */
static bool run_engine(word_call *call)
{
    if (!table_action(call->table, "engine"))
        return RK_FAIL(&call->problem, "not_found", "Type analyse first.");
    if (strcmp(call->name, "lines") == 0) {
        call->game->narrator.due = DUE_LINES;
        return true;
    }
    return send_word(call, (rk_act){.subject = call->argument},
                     strcmp(call->name, "engine") == 0 ? DUE_LINES : DUE_STATE);
}

static bool run_repeat(word_call *call)
{
    card_forget(&call->game->narrator.card);
    call->game->narrator.due = DUE_VIEW;
    return true;
}

static bool run_coach(word_call *call)
{
    bool on = strcasecmp(call->argument, "on") == 0;
    if (!on && strcasecmp(call->argument, "off") != 0)
        return RK_FAIL(&call->problem, "bad_request", "Type coach on or coach off.");
    if (!table_act(call->table, "settings", NULL, &(rk_value){"ui.coach", on ? "true" : "false"},
                   1))
        return relay_refusal(call);
    RK_SAY_LINE(&call->reply, call->table->voice,
                on ? RK_N("The coach will warn you of a blunder.") : RK_N("The coach is off."));
    return true;
}

/* Outside a lesson there is nowhere to go back from, and the game is only said again. */
static bool run_game(word_call *call)
{
    if (table_action(call->table, call->name))
        return send_word(call, (rk_act){0}, DUE_STATE);
    narrate_new_game(&call->game->narrator);
    return true;
}

static bool run_quit(word_call *call)
{
    call->game->quit = true;
    return true;
}

static bool run_help(word_call *call);

static const own_word words[] = {
    {"board", run_board, RK_N("Draws the board, with the first player's pieces in capitals."),
     false},
    {"pieces", run_pieces, RK_N("Says where the pieces stand. For one side: pieces white"), true},
    {"square", run_square, RK_N("Says what stands in one place: square e4"), true},
    {"legal", run_legal, RK_N("Lists the legal moves. For one piece: legal g1"), true},
    {"moves", run_moves, RK_N("Lists the moves played so far."), false},
    {"tree", run_tree, RK_N("Lists the moves with their variations, comments and node numbers."),
     false},
    {"node", run_node, RK_N("Goes to a move of the tree by its number: node 12"), true},
    {"glyph", run_note, RK_N("In analysis, gives this move a sign or takes it away: glyph !?"),
     true},
    {"shape", run_note, RK_N("In analysis, draws an arrow or a circle: shape Ge2e4, shape Rd4"),
     true},
    {"opening", run_opening, RK_N("Names the opening."), false},
    {"lines", run_engine, RK_N("In analysis, says the engine's best lines and their ideas."),
     false},
    {"line", run_engine, RK_N("In analysis, steps into one of the engine's lines: line 2"), true},
    {"add-line", run_engine, RK_N("In analysis, adds one of them to the tree: add-line 2"), true},
    {"clock", run_clock, RK_N("Says how much time each side has left."), false},
    {"fen", run_fen, RK_N("Writes the position as FEN."), false},
    {"coach", run_coach, RK_N("Warns you of a blunder: coach on, coach off"), true},
    {"repeat", run_repeat, RK_N("Says again all that the tutor shows."), false},
    {"comment", run_note, NULL, true},
    {"engine", run_engine, NULL, false},
    {"game", run_game, NULL, false},
    {"flip", run_flip, NULL, false},
    {"first", run_step, NULL, false},
    {"back", run_step, NULL, false},
    {"next", run_step, NULL, false},
    {"last", run_step, NULL, false},
    {"pgn", run_pgn, NULL, false},
    {"help", run_help, NULL, true},
    {"quit", run_quit, NULL, false},
};

const own_word *own_word_named(const char *name)
{
    for (size_t i = 0; i < RK_COUNT(words); i++)
        if (strcasecmp(name, words[i].name) == 0)
            return &words[i];
    return NULL;
}

static bool explain_word(word_call *call)
{
    const own_word *own = own_word_named(call->argument);
    if (own && own->help) {
        rk_text_printf(&call->reply, "%s\n", RK_TR(call->table->voice, own->help));
        return true;
    }
    found_action found = find_action(call->table, call->argument);
    if (!found.action)
        return RK_FAIL(&call->problem, "bad_request",
                       "Type help, or help and a word that it lists.");
    rk_text_printf(&call->reply, "%s\n", found.action->help);
    if (found.action->kind == RK_ACTION_LIST)
        list_describe_filters(call, found.action->name);
    bool done =
        own || found.action->kind != RK_ACTION_FORM || form_describe(call, found.action->name);
    release_action(call->table, &found);
    return done;
}

static bool run_help(word_call *call)
{
    const rk_voice *voice = call->table->voice;
    if (*call->argument)
        return explain_word(call);
    sample_move sample = sample_move_of(call->table->view);
    RK_SAY_LINE(
        &call->reply, voice,
        "Type a move as it is written ({1}) or by its two ends ({2}), or one of these words.",
        sample.written, sample.uci);
    for (size_t i = 0; i < RK_COUNT(words) && words[i].help; i++)
        describe_word(&call->reply, words[i].name, RK_TR(voice, words[i].help));
    actions_describe(call);
    RK_SAY_LINE(&call->reply, voice, "To see what a word can take, type it after help: help new");
    return true;
}
