/* What scripts print. It is gathered during a move and written after it, never to a terminal. */
#ifndef HOST_SEATS_LUA_SANDBOX_LOG_H
#define HOST_SEATS_LUA_SANDBOX_LOG_H

#include "seats/lua/sandbox/sandbox.h"

/* The scripts' `print`, which adds a line to the sandbox's log. */
int log_print(lua_State *lua);

/* Appends to a file, which becomes PATH.old when it is full. A failure spoils no move, so it is
 * not reported. */
void log_write(const char *path, const rk_text *lines);

#endif
