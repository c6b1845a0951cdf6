/* The commands: `rookery perft 5`. Each prints for a person, or with --json for a program. */
#ifndef HOST_COMMANDS_COMMAND_H
#define HOST_COMMANDS_COMMAND_H

#include "api/program.h"
#include "session/session.h"

enum { MAX_COMMAND_OPTIONS = 16 };

typedef struct command_option {
    const char *name;  /* "--limit" */
    const char *value; /* what --help calls its value, or NULL if it takes none */
    const char *help;
} option;

typedef struct command command;

typedef struct arguments {
    const command *command;
    const char **words; /* those after the command that are no options */
    size_t word_count;

    /* By the index of the command's options: NULL if not given, empty if it takes no value. */
    const char *values[MAX_COMMAND_OPTIONS];
} arguments;

/* Which options may say what game a command is about. */
typedef enum command_start { START_NONE, START_FEN, START_PGN, START_ANY } command_start;

struct command {
    const char *name;
    const char *usage; /* of its words; empty if it takes none */
    const char *help;
    option options[MAX_COMMAND_OPTIONS];

    /* A failure that leaves the problem's code empty has been reported already. */
    bool (*run)(app *owner, const arguments *given, rk_problem *problem);

    command_start start;
};

extern const command bench_command, best_command, complete_command, config_command, games_command,
    hint_command, learn_command, match_command, mine_command, perft_command, personalities_command,
    plugins_command, profiles_command, share_command, progress_command, puzzles_command,
    review_command, show_command, stats_command, threat_command, train_command;

/* Ends with NULL. */
extern const command *const commands[];

/* NULL if there is none of that name. */
const command *command_find(const char *name);

/* The game that a command is about: the command line's, then its moves. It is never stored, and
 * nobody moves by themselves. */
rk_session *command_session(app *owner, const char *const *moves, size_t move_count,
                            rk_problem *problem);

/* Reads the whole number that `name` was given, or keeps `number` if `text` is NULL. */
bool command_integer(const char *name, const char *text, int64_t least, int64_t most,
                     int64_t *number, rk_problem *problem);

/* Reads --games, an even number, or keeps `games` if `text` is NULL. */
bool command_games(const char *text, int64_t *games, rk_problem *problem);

/* Reads --minutes, which is 10 if `text` is NULL. */
bool command_minutes(const char *text, int64_t *milliseconds, rk_problem *problem);

/* Fails unless at most one of two options, each a name or NULL, was given. */
bool command_either(const char *one, const char *other, rk_problem *problem);

/* Fails if nothing would be stored. */
bool command_may_import(const app *owner, rk_problem *problem);

/* Black only if the command line's --colour says so. */
rk_side command_bottom(const app *owner);

/* Prints a list as a table with an English footnote, which may be NULL, or as JSON. */
bool command_print_list(app *owner, const rk_list_request *request, const char *footnote,
                        rk_problem *problem);

/* Prints the text, ending its last line, and frees it. */
bool command_print(rk_text *text, rk_problem *problem);

#endif
