/* What every `engine` has, also where nothing is searched: the game, the clocks and what it keeps.
 */
#ifndef HOST_SEATS_LUA_API_ENGINE_BASE_H
#define HOST_SEATS_LUA_API_ENGINE_BASE_H

#include "seats/lua/thought.h"

/* Gives that to the table on top of the stack, and seals it. */
void engine_complete(lua_State *lua);

/* Pushes an engine where no move is wanted, so that there is no level and nothing to search. */
void engine_push_without_search(lua_State *lua);

/* Pushes the list of the game's moves. */
void engine_push_history(lua_State *lua);

/* Pushes a list of moves that follow each other from a position. */
void engine_push_moves(lua_State *lua, rk_position position, const rk_move *moves, uint32_t count);

/* Puts engine.memory into the reply. `user` is the function to blame if that cannot be done. */
void engine_save_memory(lua_State *lua, int engine, place user);

/* The same for engine.journal, if it has changed. */
void engine_save_journal(lua_State *lua, int engine, place user);

#endif
