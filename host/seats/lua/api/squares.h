/* `squares`: helpers for squares and sets of them. They need no position. */
#ifndef HOST_SEATS_LUA_API_SQUARES_H
#define HOST_SEATS_LUA_API_SQUARES_H

#include <lua.h>

/* Pushes a new table, for the board of the sandbox's game. */
void squares_push(lua_State *lua);

#endif
