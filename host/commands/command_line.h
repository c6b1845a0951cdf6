/* rookery [OPTIONS] [COMMAND [ARGUMENTS]] */
#ifndef HOST_COMMANDS_COMMAND_LINE_H
#define HOST_COMMANDS_COMMAND_LINE_H

#include "commands/command.h"

typedef struct command_line {
    arguments arguments; /* its command is NULL for play */
    const char *settings_path;
    bool help, version;
} command_line;

/* Puts settings and launch options straight into the app. `argv` outlives it, and is reordered. */
bool command_line_read(command_line *self, app *owner, int argc, const char **argv,
                       rk_problem *problem);

/* The options that go with a command, which may be NULL: its own, then the program's, then NULL. */
const option *command_line_option(const command *chosen, size_t index);
const option *command_line_find_option(const command *chosen, const char *name);

/* False for an option that would do nothing with that command, which may be NULL. */
bool command_line_applies(const command *chosen, const option *given);

/* The setting that an option is short for, or SETTING_COUNT. */
setting_id command_line_setting(const option *given);

/* Of one command, or if that is NULL of the whole program. */
void command_line_help(rk_text *out, const command *about, const rk_voice *voice);

#endif
