#include "commands.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <curses.h>

static const command commands[NO_COMMAND] = {
    [COMMAND_HELP] = {"help", RK_N("Help"), "F1", KEY_F(1)},
    [COMMAND_NEW] = {"new", RK_N("New"), "F2", KEY_F(2)},
    [COMMAND_UNDO] = {"undo", RK_N("Undo"), "F3", KEY_F(3)},
    [COMMAND_FLIP] = {"flip", RK_N("Flip"), "F4", KEY_F(4)},
    [COMMAND_PGN] = {"pgn", RK_N("Copy"), "F5", KEY_F(5)},
    [COMMAND_GAMES] = {"games", RK_N("Games"), "F6", KEY_F(6)},
    [COMMAND_RECORD] = {"record", RK_N("Record"), "F7", KEY_F(7)},
    [COMMAND_SETTINGS] = {"settings", RK_N("Settings"), "F8", KEY_F(8)},
    [COMMAND_QUIT] = {"quit", RK_N("Quit"), "F9", KEY_F(9)},
    [COMMAND_LESSONS] = {"lessons", RK_N("Lessons"), "+", '+'},
    [COMMAND_GAME] = {"game", RK_N("Back to the game"), "<", '<'},
    [COMMAND_FIRST] = {"first", "«", "Home", KEY_HOME},
    [COMMAND_BACK] = {"back", "‹", "PgUp", KEY_PPAGE},
    [COMMAND_NEXT] = {"next", "›", "PgDn", KEY_NPAGE},
    [COMMAND_LAST] = {"last", "»", "End", KEY_END},
    [COMMAND_ON_THE_SPOT] = {"", "", "Del", KEY_DC},
};

const command *command_of(command_id id)
{
    return &commands[id];
}

command_id command_for_key(int key)
{
    command_id id = 0;
    while (id < NO_COMMAND && commands[id].key != key)
        id++;
    return id;
}

command_id command_for_word(const char *word, const rk_voice *voice)
{
    for (command_id id = 0; id <= COMMAND_LAST; id++)
        if (rk_same_keys(word, commands[id].word) ||
            rk_same_keys(word, RK_TR(voice, commands[id].label)))
            return id;
    return NO_COMMAND;
}
