/* Levels and personalities by name. A name is a file's, in lower case and without .lua; the user's
 * own folder is looked in before the bundled one. A rating that is no file's name is a level too,
 * which one bundled script plays. */
#ifndef HOST_SEATS_SCRIPTS_H
#define HOST_SEATS_SCRIPTS_H

#include "base/arena.h"
#include "seats/lua/opponent.h"

#include <rookery/analysis.h>

typedef struct script {
    const char *name, *path;
    bool bundled;
    struct script *next;
} script;

/* Every script of a kind, in order of name. None is read. */
script *scripts_list(script_kind kind, arena *memory);

/* The one of that name in such a list, or NULL. */
const script *script_among(const script *listed, const char *name);

/* The file for a name, or for an absolute path, for the caller to free(); NULL if there is none. */
char *script_find(script_kind kind, const char *name);

/* The rating that a level's name asks for, as "1500" does; 0 for any other name, also one that a
 * script of the user's own has. */
int32_t level_asked_rating(const char *name);

/* A level's rating in a game: the one that its name asks for, or that its script claims; or 0. */
int32_t level_rating(const char *name, const char *variant);

/* Whether a script plays that game. A broken one passes: it says so itself when it is run. */
bool script_check_game(script_kind kind, const char *name, const rk_rules *rules,
                       rk_problem *problem);

/* For the caller to free(). */
char *script_user_folder(script_kind kind);

/* Takes the folder of the script at `path`, which may be NULL, out of an error's words. */
void script_hide_folder(char *detail, const char *path);

/* A script's name for people: "easy", "쉬움", or of a path its file name. */
const char *script_title(const char *name, const rk_voice *voice);

/* A bundled script's own words in a language. Other words come back as they are. */
const char *script_words(const char *english, const rk_voice *voice);

#endif
