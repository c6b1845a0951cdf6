/* The user's settings file. */
#ifndef HOST_BASE_SETTINGS_FILE_H
#define HOST_BASE_SETTINGS_FILE_H

#include "base/settings.h"

bool settings_read_file(settings *self, const char *path, rk_problem *problem);

/* Changes one value and no other line, or adds it. The file is replaced whole or not at all.
 * A failure is "not_written". */
bool settings_write_value(const char *path, setting_id id, const char *value, rk_problem *problem);

#endif
