/* The sides, squares and sets that scripts pass. Each is refused unless it is one. */
#ifndef HOST_SEATS_LUA_API_ARGUMENTS_H
#define HOST_SEATS_LUA_API_ARGUMENTS_H

#include "seats/lua/api/sets.h"

/* The place of a name in `known`, which ends with NULL. */
int check_name(lua_State *lua, int index, const char *const *known);

/* The files and ranks that a script may name. Outside a game it may be meant for any board. */
rk_grid nameable_squares(lua_State *lua);

rk_side check_side(lua_State *lua, int index);
rk_square check_square(lua_State *lua, int index);

/* Each returns the number of results, which is 1. */
int push_square(lua_State *lua, rk_square square);
int push_square_names(lua_State *lua, rk_squares set);

#endif
