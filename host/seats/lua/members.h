/* Reads the tables that scripts hand over, and says exactly what is wrong with them.
 * No metamethod is consulted. */
#ifndef HOST_SEATS_LUA_MEMBERS_H
#define HOST_SEATS_LUA_MEMBERS_H

#include "seats/lua/sandbox/sandbox.h"

typedef struct members {
    lua_State *lua;
    int index;    /* of the table, counted from the bottom of the stack */
    place origin; /* where it was made */
} members;

/* Refuses a table with any member that is not in `known`, which ends with NULL. */
void members_check(members table, const char *const *known);

/* The same for one member, whose name is at `key`. */
void members_check_name(members table, int key, const char *const *known);

/* Pushes a member, and returns whether it is there. One of another Lua type is refused. */
bool members_push(members table, const char *name, int type);

/* Each gives `otherwise` for a member that is not there. */
double members_number(members table, const char *name, double least, double most, double otherwise);
int32_t members_integer(members table, const char *name, int32_t least, int32_t most,
                        int32_t otherwise);
bool members_boolean(members table, const char *name, bool otherwise);

/* Gives the table on top of the stack a metatable that no script can reach. */
void members_seal(lua_State *lua, const luaL_Reg *events);

/* Makes it an error to read, from the table on top of the stack, a name that it lacks and that is
 * not in `known`, which is static. */
void members_restrict(lua_State *lua, const char *const *known);

/* Where one of the members was written. */
place members_place(members table, const char *name);

/* Refuses the value at `index` for not being one of `known`, and names the nearest. */
_Noreturn void refuse_unknown_name(lua_State *lua, place where, int index,
                                   const char *const *known);

/* The value at `index` as a message shows it: a string, a number or the name of its type.
 * It may leave a value on the stack. */
const char *value_in_words(lua_State *lua, int index);

#endif
