#include "seats/lua/members.h"

#include <rookery/support/nearest.h>

#include <math.h>
#include <string.h>

const char *value_in_words(lua_State *lua, int index)
{
    if (!lua_isstring(lua, index))
        return lua_isnone(lua, index) ? "nil" : luaL_typename(lua, index);
    lua_pushvalue(lua, index);
    return lua_tostring(lua, -1);
}

_Noreturn void refuse_unknown_name(lua_State *lua, place where, int index, const char *const *known)
{
    const char *name = value_in_words(lua, index);
    const char *nearest = rk_nearest(name, known);
    if (nearest)
        SCRIPT_FAIL(lua, where, RK_N("“{1}” is not known here. Did you mean “{2}”?"), name,
                    nearest);

    luaL_Buffer list;
    luaL_buffinit(lua, &list);
    for (; *known; known++) {
        luaL_addstring(&list, *known);
        luaL_addstring(&list, known[1] ? ", " : "");
    }
    luaL_pushresult(&list);
    SCRIPT_FAIL(lua, where, RK_N("“{1}” is not known here. Use one of these: {2}."), name,
                lua_tostring(lua, -1));
}

place members_place(members table, const char *name)
{
    return sandbox_place_of_member(table.lua, table.origin, name);
}

static bool is_known(lua_State *lua, int index, const char *const *known)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return false;
    while (*known && strcmp(*known, lua_tostring(lua, index)) != 0)
        known++;
    return *known != NULL;
}

void members_check_name(members table, int key, const char *const *known)
{
    lua_State *lua = table.lua;
    if (!is_known(lua, key, known))
        refuse_unknown_name(lua, members_place(table, value_in_words(lua, key)), key, known);
}

void members_check(members table, const char *const *known)
{
    lua_State *lua = table.lua;
    for (lua_pushnil(lua); lua_next(lua, table.index); lua_pop(lua, 1))
        members_check_name(table, lua_absindex(lua, -2), known);
}

bool members_push(members table, const char *name, int type)
{
    lua_pushstring(table.lua, name);
    int found = lua_rawget(table.lua, table.index);
    if (found != LUA_TNIL && found != type)
        SCRIPT_FAIL(table.lua, members_place(table, name), RK_N("“{1}” must be a {2}, not a {3}."),
                    name, lua_typename(table.lua, type), lua_typename(table.lua, found));
    return found != LUA_TNIL;
}

static const char *push_number_text(lua_State *lua, double number)
{
    return number == floor(number) ? lua_pushfstring(lua, "%I", (lua_Integer)number)
                                   : lua_pushfstring(lua, "%f", number);
}

double members_number(members table, const char *name, double least, double most, double otherwise)
{
    bool given = members_push(table, name, LUA_TNUMBER);
    double number = lua_tonumber(table.lua, -1);
    lua_pop(table.lua, 1);
    if (!given)
        return otherwise;
    if (isnan(number) || number < least || number > most)
        SCRIPT_FAIL(table.lua, members_place(table, name), RK_N("“{1}” must be from {2} to {3}."),
                    name, push_number_text(table.lua, least), push_number_text(table.lua, most));
    return number;
}

int32_t members_integer(members table, const char *name, int32_t least, int32_t most,
                        int32_t otherwise)
{
    double number = members_number(table, name, least, most, otherwise);
    if (number != floor(number))
        SCRIPT_FAIL(table.lua, members_place(table, name), RK_N("“{1}” must be a whole number."),
                    name);
    return (int32_t)number;
}

bool members_boolean(members table, const char *name, bool otherwise)
{
    bool value = members_push(table, name, LUA_TBOOLEAN) ? lua_toboolean(table.lua, -1) : otherwise;
    lua_pop(table.lua, 1);
    return value;
}

void members_seal(lua_State *lua, const luaL_Reg *events)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, events, 0);
    lua_pushboolean(lua, false); /* or a script could add to it what setmetatable refuses */
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}

static int look_up_absent(lua_State *lua)
{
    const char *const *known = (const char *const *)lua_touserdata(lua, lua_upvalueindex(1));
    if (lua_type(lua, 2) == LUA_TSTRING && !is_known(lua, 2, known))
        refuse_unknown_name(lua, HERE, 2, known);
    return 0;
}

void members_restrict(lua_State *lua, const char *const *known)
{
    void *names = (void *)known;
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, names) != LUA_TNIL) {
        lua_setmetatable(lua, -2);
        return;
    }
    lua_pop(lua, 1);
    members_seal(lua, (const luaL_Reg[]){{0}});
    lua_getmetatable(lua, -1);
    lua_pushlightuserdata(lua, names);
    lua_pushcclosure(lua, look_up_absent, 1);
    lua_setfield(lua, -2, "__index");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, names);
}
