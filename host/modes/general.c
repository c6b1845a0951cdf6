#include "modes/general.h"

#include "modes/advice.h"
#include "modes/analysis.h"
#include "modes/aside.h"
#include "modes/lesson.h"
#include "modes/new_game.h"
#include "modes/open.h"
#include "modes/puzzles/training.h"
#include "modes/reread.h"
#include "session/choices.h"

#include <stdlib.h>
#include <string.h>

bool fail_as_nothing_to_undo(acting *act)
{
    return RK_FAIL(act->problem, "nothing_to_undo", "You have no move to take back.");
}

bool fail_as_nothing_to_redo(acting *act)
{
    return RK_FAIL(act->problem, "nothing_to_redo", "You have taken back no move.");
}

bool has_pass(acting *act)
{
    const game *board = session_board(act->session);
    return position_find_pass(board->rules, &board->start) ||
           position_find_pass(board->rules, &board->position);
}

bool pass_is_legal(acting *act)
{
    const game *board = session_board(act->session);
    if (!has_pass(act))
        return fail_as_no_action(act);
    return position_find_pass(board->rules, &board->position) ||
           RK_FAIL(act->problem, "no_pass", "You cannot pass now.");
}

void write_pass(const acting *act, char text[RK_MOVE_TEXT_SIZE])
{
    const game *board = session_board(act->session);
    rk_move pass = position_find_pass(board->rules, &board->position);
    position_write_move(board->rules, &board->position, pass, RK_NOTATION_UCI, text);
}

static bool has_subject(acting *act)
{
    return (act->call->subject && *act->call->subject) ||
           RK_FAIL(act->problem, "bad_request", "\"{1}\" needs a game to act on.", act->call->name);
}

static bool is_on_board(const acting *act)
{
    return act->session->game && strcmp(act->session->game->file.id, act->call->subject) == 0;
}

static bool resume(acting *act)
{
    const rk_session *session = act->session;
    act->call->ply = RK_LATEST_PLY;
    return is_on_board(act) || (act->call->opened = session_resume_as(
                                    session->app, act->call->subject, session_profile(session),
                                    flags_for_next(session), act->problem));
}

/* The game on the board makes way for a new one. */
static bool delete_game(acting *act)
{
    const rk_session *session = act->session;
    deletion how = {session->flags & RK_SESSION_CONFINED ? session_profile(session) : NULL, true};
    if (is_on_board(act) && !new_game_act(act))
        return false;
    if (game_delete(session->app, act->call->subject, how, act->problem))
        return true;
    session_close(act->call->opened);
    return false;
}

static bool open_game(acting *act)
{
    app *owner = act->session->app;
    int64_t number;
    const rk_pgn_source *source = act->call->pgn;
    if (!source && session_is_owners(act->session, NULL))
        source = launch_pgn(owner);
    if (!source || !read_integer(act->call->subject, 1, UINT32_MAX, &number))
        return fail_as_no_action(act);
    rk_game_request request = {sizeof request, flags_for_next(act->session) | SESSION_LOOKING,
                               .profile = session_profile(act->session), .pgn = source,
                               .pgn_game = (uint32_t)number};
    return (act->call->opened = session_new(owner, &request, act->problem)) != NULL;
}

static bool learn(acting *act)
{
    const rk_session *session = act->session;
    act->call->opened = lesson_session(session->app, act->call->subject, session_profile(session),
                                       flags_for_next(session), act->problem);
    if (act->call->opened)
        aside_return_to(act->call->opened, game_to_return_to(session));
    return act->call->opened != NULL;
}

static bool accepts_setting(app *owner, const rk_value *entered, rk_problem *problem)
{
    setting_id id;
    char *value = setting_find(entered->name, &id, problem)
                      ? choice_parse(owner, id, entered->value, problem)
                      : NULL;
    bool accepted = value != NULL;
    free(value);
    return accepted;
}

static bool change_settings(acting *act)
{
    if (act->session->flags & RK_SESSION_REMOTE)
        return RK_FAIL(act->problem, "forbidden",
                       "The server's settings cannot be changed from here.");
    app *owner = act->session->app;
    for (uint32_t i = 0; i < act->call->value_count; i++)
        if (!accepts_setting(owner, &act->call->values[i], act->problem))
            return false;
    bool changed = true;
    for (uint32_t i = 0; changed && i < act->call->value_count; i++) {
        const rk_value *each = &act->call->values[i];
        changed = setting_change(owner, each->name, each->value, act->problem);
        if (strcmp(each->name, setting_specs[SETTING_VARIANT].key) == 0) {
            changed &= setting_suit_variant(owner, SETTING_DIFFICULTY, act->problem);
            changed &= setting_suit_variant(owner, SETTING_PERSONALITY, act->problem);
        }
        if (strcmp(each->name, setting_specs[SETTING_COACH].key) == 0)
            advice_switch_coach(act->session, settings_boolean(&owner->settings, SETTING_COACH),
                                NULL);
    }
    return changed;
}

static bool switch_coach(acting *act)
{
    return advice_switch_coach(act->session, strcmp(act->call->name, "coach-on") == 0,
                               rk_voice_of(act->problem)) ||
           fail_as_no_action(act);
}

static bool shows_record(acting *act)
{
    return mode_shows_record(act->session);
}

static bool can_go_back(acting *act)
{
    return act->call->ply > 0;
}

static bool can_go_on(acting *act)
{
    return act->call->ply < session_board(act->session)->ply;
}

const rk_action resume_action = {"resume", RK_N("Resume"), .help = RK_N("Opens a saved game.")};
const rk_action delete_action = {
    "delete",
    RK_N("Delete"),
    NULL,
    RK_N("Deletes a saved game."),
    RK_N("Delete this game for good? It will no longer count in your record."),
    .icon = "trash"};
const rk_action learn_action = {"learn", RK_N("Start"),
                                .help = RK_N("Goes on with the course, or opens one lesson.")};
const rk_action open_game_action = {"open-game", RK_N("Open"),
                                    .help = RK_N("Opens a game of the PGN file.")};
const rk_action pgn_games_action = {"pgn-games", RK_N("PGN file"),
                                    .help = RK_N("Lists the games of the PGN file."),
                                    .kind = RK_ACTION_LIST};

#define STEP(name, title, sign, help, key, shortcut)                                         \
    {                                                                                        \
        name, title, sign, help, NULL, key, shortcut, name, RK_ACTION_BOARD, RK_GROUP_BOARD, \
            .pinned = true                                                                   \
    }

/* clang-format off */
const action general_actions[] = {
    {{"new", RK_N("New game"), RK_N("New"), RK_N("Starts a new game."), NULL,
      "F2", "<Control>n", "plus", RK_ACTION_FORM, RK_GROUP_GAMES, .pinned = true},
     .run = new_game_act, .opens = true},
    {{"position", RK_N("Analyse a position"), NULL, RK_N("Starts an analysis from a FEN, or from pieces that you set up."),
      .kind = RK_ACTION_FORM, .group = RK_GROUP_GAMES}, .run = analyse_position, .opens = true},
    {{"lessons", RK_N("Lessons"), NULL, RK_N("Lists the lessons, and how far you are."), NULL,
      "+", "<Control>k", "learn", RK_ACTION_LIST, RK_GROUP_GAMES, .pinned = true}, .run = NULL},
    {{"puzzles", RK_N("Puzzles"), NULL, RK_N("Lists what you can train with puzzles."), NULL,
      "&", "<Control>u", "puzzle", RK_ACTION_LIST, RK_GROUP_GAMES, .pinned = true}, .run = NULL},
    {{"games", RK_N("Saved games"), RK_N("Games"), RK_N("Lists your saved games."), NULL,
      "F6", "<Control>g", "games", RK_ACTION_LIST, RK_GROUP_GAMES, .pinned = true}, .run = NULL},
    {{"record", RK_N("Record"), NULL, RK_N("Shows your wins, losses and draws."), NULL,
      "F7", "<Control>r", "record", RK_ACTION_LIST, .group = RK_GROUP_GAMES}, .run = NULL},
    {{"progress", RK_N("Progress"), NULL,
      RK_N("Shows your ratings, accuracy, openings and weakest themes."), NULL, NULL,
      "<Control><Shift>r", "progress", RK_ACTION_LIST, .group = RK_GROUP_GAMES}, .run = NULL},

    {{"flip", RK_N("Flip board"), RK_N("Flip"), RK_N("Turns the board around."), NULL,
      "F4", "<Control>f", "flip", RK_ACTION_BOARD, RK_GROUP_BOARD, .pinned = true}, .run = NULL},
    {STEP("first", RK_N("Starting position"), "«", RK_N("Goes to the first position."),
          "Home", "<Alt>Home"), .is_open = can_go_back},
    {STEP("back", RK_N("Previous move"), "‹",
          RK_N("Goes to the position before this one, to look at it."), "PgUp", "<Alt>Left"),
     .is_open = can_go_back},
    {STEP("next", RK_N("Next move"), "›", RK_N("Goes to the position after this one."),
          "PgDn", "<Alt>Right"), .is_open = can_go_on},
    {STEP("last", RK_N("Last move"), "»", RK_N("Goes to the latest position, to play on."),
          "End", "<Alt>End"), .is_open = can_go_on},

    {{"open", RK_N("Open PGN"), RK_N("Open"), RK_N("Opens a recorded game."), NULL,
      NULL, "<Control>o", "open", RK_ACTION_BOARD, .group = RK_GROUP_FILES}, .personal = true},
    {ENCODING_ACTION, reread_is_open, .run = reread_act, .exists = reread_is_open, .opens = true},
    {{"pgn", RK_N("Save PGN"), RK_N("Copy"), RK_N("Writes the game as PGN."), NULL,
      "F5", "<Control>s", "save", RK_ACTION_BOARD, .group = RK_GROUP_FILES}, .run = NULL},
    {{"svg", RK_N("Save the position as a picture"), RK_N("Picture"),
      RK_N("Saves this position as an SVG picture."), .kind = RK_ACTION_FILE,
      .group = RK_GROUP_FILES}, .run = NULL},
    {{"html", RK_N("Save the game as a web page"), RK_N("Web page"),
      RK_N("Saves the game as one HTML page, with its review if it has been reviewed."),
      .kind = RK_ACTION_FILE, .group = RK_GROUP_FILES}, .exists = shows_record},

    {{"settings", RK_N("Settings"), NULL, RK_N("Changes the language and the aids."), NULL,
      "F8", "<Control>comma", "settings", RK_ACTION_FORM, .group = RK_GROUP_GENERAL},
     .run = change_settings},
    {{"help", RK_N("Help"), NULL, RK_N("Shows how to use the board."), NULL,
      "F1", "<Control>question", "help", RK_ACTION_BOARD, .group = RK_GROUP_GENERAL}, .run = NULL},
    {{"quit", RK_N("Quit"), NULL, RK_N("Leaves the program."), NULL,
      "F9", "<Control>q <Control>w", NULL, RK_ACTION_BOARD, .group = RK_GROUP_GENERAL}, .run = NULL},

    {{.name = "welcome"}, welcome_is_open, .run = welcome_act, .opens = true, .for_owner = true},
    {{.name = "resume"}, has_subject, .run = resume, .opens = true},
    {{.name = "delete"}, has_subject, .run = delete_game, .opens = true},
    {{.name = "open-game"}, has_subject, .run = open_game, .opens = true},
    {{.name = "learn"}, .run = learn, .opens = true},
    {{.name = "train"}, .run = training_open, .opens = true},
    {{.name = "train-weakest"}, .run = training_open_weakest, .opens = true},
    {{.name = "coach-on"}, .run = switch_coach, .aids = true},
    {{.name = "coach-off"}, .run = switch_coach},
    {.run = NULL},
};
/* clang-format on */

const action idle_actions[] = {
    {UNDO_ACTION, .is_open = fail_as_nothing_to_undo},
    {REDO_ACTION, .is_open = fail_as_nothing_to_redo},
    {HINT_ACTION, .is_open = fail_as_no_action},
    {.run = NULL},
};
