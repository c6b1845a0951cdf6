/* The members of `pos` that tell what the pieces are doing to each other. */
#ifndef HOST_SEATS_LUA_API_POSITION_INSIGHT_H
#define HOST_SEATS_LUA_API_POSITION_INSIGHT_H

#include <lua.h>

int pos_phase(lua_State *lua);
int pos_attacks(lua_State *lua);
int pos_attackers(lua_State *lua);
int pos_threats(lua_State *lua);
int pos_control(lua_State *lua);
int pos_mobility(lua_State *lua);
int pos_motifs(lua_State *lua);

#endif
