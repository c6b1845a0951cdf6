/* A personality's `book`: lines, files and tables of them, or a function that gives those. */
#ifndef HOST_SEATS_LUA_BOOK_BOOK_H
#define HOST_SEATS_LUA_BOOK_BOOK_H

#include "seats/lua/thought.h"

/* Reads the whole book of the personality that has been loaded, so that a fault shows at once.
 * Returns its move in the turn's position, or RK_NO_MOVE. */
rk_move book_choose(lua_State *lua, int engine);

#endif
