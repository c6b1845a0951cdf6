/* How much a search may do. */
#ifndef HOST_SEATS_LUA_BUDGET_H
#define HOST_SEATS_LUA_BUDGET_H

#include "seats/lua/members.h"

/* The members mean what they do in rk_search_request. */
typedef struct budget {
    int32_t depth;
    int32_t nodes;
    int32_t milliseconds; /* never 0 */
    int32_t lines;
    int32_t margin;
    bool exhaustive;
} budget;

/* Checks a level's `budget`, as far as that can be done with no position. */
void budget_check(members level);

/* A level's budget, which is a table or a function of the position at index `position`. */
budget budget_of_level(members level, int position);

/* The options of engine.search: by default the level's limits, and one line. A number of nodes
 * takes the place of the level's depth. */
budget budget_of_search(members options, const budget *level);

/* Pushes a budget as a script would write it. */
void budget_push(lua_State *lua, const budget *self);

#endif
