#include "commands.h"

#include "describe.h"
#include "word.h"

#include "common/menus.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct word {
    const char *name;
    bool takes_argument;
    bool (*run)(word_call *call);
    const char *help;
} word;

static bool read_square(word_call *call, rk_square *square)
{
    const rk_view *view = call->table->view;
    *square = strlen(call->argument) == 2 ? rk_read_square(call->argument) : RK_NO_SQUARE;
    if (*square != RK_NO_SQUARE && rk_file_of(*square) < (int)view->files &&
        rk_rank_of(*square) < (int)view->ranks)
        return true;
    rk_square corner = rk_square_at((int)view->files - 1, (int)view->ranks - 1);
    return RK_FAIL(&call->problem, "bad_request", "Name a square from a1 to {1} after the word.",
                   rk_square_name(corner).text);
}

static bool run_board(word_call *call)
{
    describe_diagram(&call->reply, call->table);
    return true;
}

static bool run_flip(word_call *call)
{
    board_flip(&call->table->board);
    RK_SAY_LINE(&call->reply, call->table->voice,
                call->table->board.bottom == RK_WHITE ? RK_N("White is now at the bottom.")
                                                      : RK_N("Black is now at the bottom."));
    return true;
}

static bool run_pieces(word_call *call)
{
    bool both = !*call->argument;
    bool white = both || strcasecmp(call->argument, "white") == 0;
    bool black = both || strcasecmp(call->argument, "black") == 0;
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
    rk_square square;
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

static bool run_undo(word_call *call)
{
    if (!table_undo(call->table))
        return relay_refusal(call);
    call->game->narrator.due = DUE_STATE;
    return true;
}

static bool run_new(word_call *call)
{
    if (!table_new_game(call->table, NULL))
        return relay_refusal(call);
    narrate_new_game(&call->game->narrator);
    return true;
}

static bool take_step(word_call *call, table_step step)
{
    table_take_step(call->table, step);
    if (call->table->view->card.kind != RK_CARD_NONE) {
        call->game->narrator.due = DUE_VIEW;
        return true;
    }
    describe_last_move(&call->reply, call->table);
    rk_text_printf(&call->reply, "%s\n", call->table->view->status);
    return true;
}

static bool run_first(word_call *call)
{
    return take_step(call, TABLE_FIRST);
}

static bool run_back(word_call *call)
{
    return take_step(call, TABLE_PREVIOUS);
}

static bool run_next(word_call *call)
{
    return take_step(call, TABLE_NEXT);
}

static bool run_last(word_call *call)
{
    return take_step(call, TABLE_LAST);
}

static bool run_quit(word_call *call)
{
    call->game->quit = true;
    return true;
}

static bool run_help(word_call *call);

static const word words[] = {
    {"board", false, run_board, RK_N("Draws the board, with White's pieces in capitals.")},
    {"flip", false, run_flip, RK_N("Turns that drawing around.")},
    {"pieces", true, run_pieces, RK_N("Says where the pieces stand. For one side: pieces white")},
    {"square", true, run_square, RK_N("Says what is on one square: square e4")},
    {"legal", true, run_legal, RK_N("Lists the legal moves. For one piece: legal g1")},
    {"moves", false, run_moves, RK_N("Lists the moves played so far.")},
    {"fen", false, run_fen, RK_N("Writes the position as FEN.")},
    {"pgn", false, run_pgn, RK_N("Writes the game as PGN.")},
    {"undo", false, run_undo, RK_N("Takes back your last move.")},
    {"new", false, run_new, RK_N("Starts a new game with the same settings.")},
    {"first", false, run_first, RK_N("Goes to the first position.")},
    {"back", false, run_back, RK_N("Goes to the position before this one, to look at it.")},
    {"next", false, run_next, RK_N("Goes to the position after this one.")},
    {"last", false, run_last, RK_N("Goes to the latest position, to play on.")},
    {"hint", false, run_button, RK_N("Gives a hint. Type it again to hear more.")},
    {"threat", false, run_button, RK_N("Says what the other side threatens.")},
    {"review", false, run_button, RK_N("Judges each move of the game.")},
    {"coach", true, run_coach, RK_N("Warns you of a blunder: coach on, coach off")},
    {"learn", true, run_learn, RK_N("Goes on with the course. For one lesson, add its name.")},
    {"lessons", false, run_lessons, RK_N("Lists the lessons, and how far you are.")},
    {"repeat", false, run_repeat, RK_N("Says again all that the tutor shows.")},
    {"game", false, run_game, RK_N("Goes back from a lesson to the game.")},
    {"help", false, run_help, RK_N("Shows this list.")},
    {"quit", false, run_quit, RK_N("Leaves the program.")},
};

static bool run_help(word_call *call)
{
    const rk_voice *voice = call->table->voice;
    RK_SAY_LINE(
        &call->reply, voice,
        "Type a move as it is written (Nf3) or by its squares (g1f3), or one of these words.");
    for (size_t i = 0; i < RK_COUNT(words); i++)
        rk_text_printf(&call->reply, "  %-7s %s\n", words[i].name, RK_TR(voice, words[i].help));
    return true;
}

static const word *find_word(const char *keys)
{
    size_t length = strcspn(keys, " ");
    for (size_t i = 0; i < RK_COUNT(words); i++) {
        if (strlen(words[i].name) == length && strncasecmp(keys, words[i].name, length) == 0)
            return &words[i];
    }
    return NULL;
}

bool is_word(const line_game *game, const input_line *line)
{
    if (*line->text && button_for_line(game->table.view, line->text))
        return true;
    rk_text keys = {0};
    rk_text_add_keys(&keys, line->text);
    bool found = find_word(rk_text_get(&keys)) != NULL;
    rk_text_free(&keys);
    return found;
}

static bool run_word(word_call *call, const word *typed, const char *rest)
{
    call->name = typed->name;
    call->argument = rest + strspn(rest, " ");
    if (*call->argument && !typed->takes_argument)
        return RK_FAIL(&call->problem, "bad_request", "Type {1} with nothing after it.",
                       typed->name);
    if (!typed->run(call))
        return false;
    if (call->reply.length > 0 || call->reply.failed)
        narrate_reply(&call->game->narrator, typed->name, &call->reply);
    return true;
}

static bool run_move(word_call *call, const char *text)
{
    if (!table_play(call->table, text))
        return relay_refusal(call);
    call->game->narrator.due = DUE_STATE;
    return true;
}

static bool run_line(word_call *call, const input_line *line)
{
    if (line->fault == LINE_TOO_LONG)
        return RK_FAIL(&call->problem, "unreadable", "That line is longer than {1} bytes.",
                       rk_number(INPUT_LINE_LIMIT).text);
    if (line->fault == LINE_NOT_TEXT)
        return RK_FAIL(&call->problem, "unreadable", "That line is not UTF-8 text.");

    const rk_button *button = button_for_line(call->table->view, line->text);
    if (!*line->text && (!button || call->table->host->json))
        return true;
    if (button) {
        call->name = button->name;
        return run_button(call);
    }

    rk_text keys = {0};
    rk_text_add_keys(&keys, line->text);
    const word *typed = find_word(rk_text_get(&keys));
    bool done = typed ? run_word(call, typed, keys.bytes + strlen(typed->name))
                      : run_move(call, line->text);
    rk_text_free(&keys);
    return done;
}

void obey(line_game *game, const input_line *line)
{
    word_call call = {.game = game, .table = &game->table, .problem.voice = game->table.voice};
    if (!run_line(&call, line))
        narrate_problem(&game->narrator, &call.problem);
}
