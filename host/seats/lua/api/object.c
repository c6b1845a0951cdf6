#include "seats/lua/api/object.h"

/* MEMBERS holds, by name, each method itself and the address of each field's entry. */
enum { MEMBERS = lua_upvalueindex(1), TYPE = lua_upvalueindex(2) };
enum { OBJECT = 1, KEY };

static size_t count_names(const luaL_Reg *functions)
{
    size_t count = 0;
    while (functions[count].name)
        count++;
    return count;
}

static const char **add_names(const char **names, const luaL_Reg *functions)
{
    for (; functions->name; functions++)
        *names++ = functions->name;
    return names;
}

static _Noreturn void refuse_key(lua_State *lua, const object_type *type)
{
    size_t count = count_names(type->fields) + count_names(type->methods);
    const char **names = (const char **)lua_newuserdatauv(lua, (count + 1) * sizeof *names, 0);
    *add_names(add_names(names, type->fields), type->methods) = NULL;
    refuse_unknown_name(lua, HERE, KEY, names);
}

static int look_up(lua_State *lua)
{
    lua_pushvalue(lua, KEY);
    int found = lua_rawget(lua, MEMBERS);
    if (found == LUA_TFUNCTION)
        return 1;
    if (found == LUA_TNIL)
        refuse_key(lua, lua_touserdata(lua, TYPE));
    const luaL_Reg *field = lua_touserdata(lua, -1);
    return field->func(lua);
}

static int refuse_change(lua_State *lua)
{
    SCRIPT_FAIL(lua, HERE, RK_N("Positions and moves cannot be changed."));
}

void object_define(lua_State *lua, const object_type *type)
{
    luaL_newmetatable(lua, type->name);
    luaL_setfuncs(lua, type->events, 0);

    lua_newtable(lua);
    luaL_setfuncs(lua, type->methods, 0);
    for (const luaL_Reg *field = type->fields; field->name; field++) {
        lua_pushlightuserdata(lua, (void *)field);
        lua_setfield(lua, -2, field->name);
    }
    lua_pushlightuserdata(lua, (void *)type);
    lua_pushcclosure(lua, look_up, 2);
    lua_setfield(lua, -2, "__index");

    lua_pushcfunction(lua, refuse_change);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}
