/* The members of a position that count its pieces and score it. */
#ifndef HOST_SEATS_LUA_API_POSITION_WORTH_H
#define HOST_SEATS_LUA_API_POSITION_WORTH_H

#include <lua.h>

int pos_pieces(lua_State *lua);
int pos_count(lua_State *lua);
int pos_points(lua_State *lua);
int pos_score(lua_State *lua);
int pos_term(lua_State *lua);

#endif
