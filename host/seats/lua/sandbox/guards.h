/* No hook interrupts a loop in C, so the library functions that have one get a bound. */
#ifndef HOST_SEATS_LUA_SANDBOX_GUARDS_H
#define HOST_SEATS_LUA_SANDBOX_GUARDS_H

#include <lua.h>

/* Replaces those functions in the state's real globals. */
void guards_install(lua_State *lua);

#endif
