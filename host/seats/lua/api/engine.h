/* `engine`: the search, the level and the memory, as scripts see them. */
#ifndef HOST_OPPONENT_API_ENGINE_H
#define HOST_OPPONENT_API_ENGINE_H

#include "seats/lua/thought.h"

/* Pushes the engine of this move. The level's budget is set already. */
void engine_push(lua_State *lua);

/* Searches with the level's budget and lets the level pick. */
rk_move engine_play_level(lua_State *lua, int engine);

/* Puts engine.memory into the reply. `user` is the function to blame if that cannot be done. */
void engine_save_memory(lua_State *lua, int engine, place user);

#endif
