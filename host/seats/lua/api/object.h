/* What positions and moves have in common: named methods and fields, and no others. */
#ifndef HOST_SEATS_LUA_API_OBJECT_H
#define HOST_SEATS_LUA_API_OBJECT_H

#include "seats/lua/members.h"

/* Each list ends with an empty entry. A field is a function that takes the object. */
typedef struct object_type {
    const char *name;
    const luaL_Reg *methods, *fields, *events;
} object_type;

/* Registers the metatable under the type's name, and pushes it. `type` is static. */
void object_define(lua_State *lua, const object_type *type);

#endif
