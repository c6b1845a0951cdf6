/* `pos`: a position, as scripts see it. */
#ifndef HOST_SEATS_LUA_API_POSITION_H
#define HOST_SEATS_LUA_API_POSITION_H

#include "seats/lua/thought.h"

/* Once for a state. */
void position_open(lua_State *lua);

/* Pushes a copy that a script may keep. */
void position_push(lua_State *lua, const rk_position *position);

/* Pushes a leaf of the search, which is of no use after position_take_back(). Neither function
 * allocates or raises an error. */
void position_lend(lua_State *lua, const rk_position *position);
void position_take_back(lua_State *lua);

/* The position that a method was called on, and a side passed to it. */
const rk_position *position_check(lua_State *lua);
rk_side position_check_side(lua_State *lua, int index);

/* The kind of piece that the value at `index` names. Any other is an error at `where`. */
int32_t position_check_kind(lua_State *lua, int index, place where);

/* The position that the value at `index` is, or has as its FEN. */
rk_position position_read(lua_State *lua, int index);

/* Whether the side to move could lose its king. */
bool position_in_check(const rk_rules *rules, const rk_position *position);

#endif
