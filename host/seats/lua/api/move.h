/* A move, as scripts see it. */
#ifndef HOST_SEATS_LUA_API_MOVE_H
#define HOST_SEATS_LUA_API_MOVE_H

#include "seats/lua/thought.h"

/* Once for a state. */
void move_open(lua_State *lua);

void move_push(lua_State *lua, const rk_position *position, rk_move move);

/* The legal move that the value at `index` means: a move, its text, or a line that starts with
 * it. Anything else is an error at `where`. */
rk_move move_check(lua_State *lua, int index, const rk_position *position, place where);

#endif
