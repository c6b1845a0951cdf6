/* The user's settings file. */
#ifndef HOST_SETTINGS_FILE_H
#define HOST_SETTINGS_FILE_H

#include "base/settings.h"

/* Checks all of the text, and applies what the command line has not set. `path` names it in
 * messages, and relative paths start from its folder. */
bool settings_read_text(settings *self, const char *text, const char *path, rk_problem *problem);
bool settings_read_file(settings *self, const char *path, rk_problem *problem);

/* Changes one value and no other line, or adds it. The file is replaced whole or not at all.
 * A failure is "not_written". */
bool settings_write_value(const char *path, setting_id id, const char *value, rk_problem *problem);

#endif
