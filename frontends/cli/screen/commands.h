/* What can be asked for beside moves. Each has a key, a word to type and a place to click, and no
 * key is a letter, since letters spell moves. */
#ifndef ROOKERY_SCREEN_COMMANDS_H
#define ROOKERY_SCREEN_COMMANDS_H

#include <rookery/base.h>

typedef enum command_id {
    COMMAND_HELP,
    COMMAND_NEW,
    COMMAND_UNDO,
    COMMAND_FLIP,
    COMMAND_PGN,
    COMMAND_GAMES,
    COMMAND_RECORD,
    COMMAND_SETTINGS,
    COMMAND_QUIT,
    COMMAND_LESSONS,
    COMMAND_GAME,
    COMMAND_FIRST,
    COMMAND_BACK,
    COMMAND_NEXT,
    COMMAND_LAST,
    COMMAND_ON_THE_SPOT,
    NO_COMMAND
} command_id;

typedef struct command {
    const char *word;
    const char *label; /* on its button; not yet translated */
    const char *key_name;
    int key;
} command;

const command *command_of(command_id id);
command_id command_for_key(int key);

/* The word may also be a button's label in the language of `voice`. */
command_id command_for_word(const char *word, const rk_voice *voice);

#endif
