/* `engine`: the search, the level and the memory, as scripts see them. */
#ifndef HOST_SEATS_LUA_API_ENGINE_H
#define HOST_SEATS_LUA_API_ENGINE_H

#include "seats/lua/api/engine_base.h"

/* Pushes the engine of this move. The level's budget is set already. */
void engine_push(lua_State *lua);

/* Searches with the level's budget and lets the level pick. */
rk_move engine_play_level(lua_State *lua, int engine);

#endif
