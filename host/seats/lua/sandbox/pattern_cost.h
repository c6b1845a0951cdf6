/* How long a Lua pattern could backtrack, judged before it runs. */
#ifndef HOST_SEATS_LUA_SANDBOX_PATTERN_COST_H
#define HOST_SEATS_LUA_SANDBOX_PATTERN_COST_H

#include <lua.h>

typedef enum pattern_use { PATTERN_PLAIN, PATTERN_MAY_ANCHOR, PATTERN_NEVER_ANCHORS } pattern_use;

/* The most steps that the pattern in argument 2 can take on any string as long as argument 1.
 * `find` is Lua's own string.find. */
double pattern_cost(lua_State *lua, lua_CFunction find, pattern_use use);

#endif
