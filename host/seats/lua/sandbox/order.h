/* `pairs` in an order that is the same in every run. Lua's own follows addresses and the time of
 * day. `next` is left alone: an ordered one would read the whole table to find its first key. */
#ifndef HOST_SEATS_LUA_SANDBOX_ORDER_H
#define HOST_SEATS_LUA_SANDBOX_ORDER_H

#include <lua.h>

/* Replaces `pairs` in the state's real globals. */
void order_install(lua_State *lua);

#endif
