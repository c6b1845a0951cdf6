/* Reads the Lua that a journal is kept as, without running it. */
#ifndef HOST_SAVING_JOURNAL_DATA_H
#define HOST_SAVING_JOURNAL_DATA_H

#include "json_values.h"

/* A table with the keys 1 to N is a list, and any other an object. NULL if the text is anything but
 * the plain data that seats/lua/api/memory.c writes. */
json_t *journal_as_json(const char *text);

#endif
