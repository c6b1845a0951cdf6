/* A personality's functions that are not asked for a move: `accept_draw` and `finish`. */
#ifndef HOST_SEATS_LUA_HOOKS_H
#define HOST_SEATS_LUA_HOOKS_H

#include "seats/lua/thought.h"

/* Puts the turn's question, which is not ASK_MOVE, to the personality that has been loaded. */
void hooks_ask(lua_State *lua);

#endif
