/* The part of Lua's standard library that scripts may use. */
#ifndef HOST_SEATS_LUA_SANDBOX_LIBRARY_H
#define HOST_SEATS_LUA_SANDBOX_LIBRARY_H

#include <lua.h>

#include <stdint.h>

/* Once for a state. `seed` decides what math.random gives. */
void library_open(lua_State *lua, uint64_t seed);

/* Pushes new globals, which share no table with any others. */
void library_push_globals(lua_State *lua);

#endif
