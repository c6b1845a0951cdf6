/* Sets of squares, as scripts hold them.
 *
 * On a board up to 8 by 8, a set is an integer. On a wider one the empty set is still 0, and any
 * other is a string: "#" and its bits in hexadecimal. Lua keeps one copy of each short string, so
 * such sets compare, index tables and are remembered by value, as integers are. Not even a small
 * set is an integer there, since Lua would shift that by itself and lose what passes bit 63. */
#ifndef HOST_SEATS_LUA_API_SETS_H
#define HOST_SEATS_LUA_API_SETS_H

#include "seats/lua/members.h"

/* Measures the sandbox's board, and gives wide sets their operators. */
void sets_open(lua_State *lua);

rk_squares check_set(lua_State *lua, int index);

/* Returns the number of results, which is 1. */
int push_set(lua_State *lua, rk_squares set);

#endif
