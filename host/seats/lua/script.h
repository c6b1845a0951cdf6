/* The table that a level or a personality returns. */
#ifndef HOST_SEATS_LUA_SCRIPT_H
#define HOST_SEATS_LUA_SCRIPT_H

#include "seats/lua/members.h"
#include "seats/lua/opponent.h"

/* Runs a script's top level, and pushes its table, checked as far as it can be without a game.
 * A rating other than 0 is the script's argument. */
members script_load(lua_State *lua, script_kind kind, int32_t rating, script_info *info);

int32_t script_contempt(members personality);

#endif
