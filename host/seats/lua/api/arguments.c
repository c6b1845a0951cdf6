#include "seats/lua/api/arguments.h"

#include <string.h>

int check_name(lua_State *lua, int index, const char *const *known)
{
    const char *name = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    for (int i = 0; known[i]; i++)
        if (strcmp(name, known[i]) == 0)
            return i;
    refuse_unknown_name(lua, HERE, index, known);
}

rk_side check_side(lua_State *lua, int index)
{
    const char *const known[] = {side_name(RK_WHITE), side_name(RK_BLACK), NULL};
    return (rk_side)check_name(lua, index, known);
}

rk_square check_square(lua_State *lua, int index)
{
    int whole = false;
    lua_Integer square = RK_NO_SQUARE;
    if (lua_type(lua, index) != LUA_TSTRING)
        square = lua_tointegerx(lua, index, &whole);
    else if ((whole = lua_rawlen(lua, index) == 2))
        square = rk_read_square(lua_tostring(lua, index));
    if (!whole || square < 0 || square >= RK_SQUARE_COUNT)
        SCRIPT_FAIL(lua, HERE, RK_N("A square is a name such as “e4” or 0 to 63, not “{1}”."),
                    value_in_words(lua, index));
    return (rk_square)square;
}

rk_squares check_set(lua_State *lua, int index)
{
    if (!lua_isinteger(lua, index))
        SCRIPT_FAIL(lua, HERE, RK_N("A set of squares is needed, not “{1}”."),
                    value_in_words(lua, index));
    return (uint64_t)lua_tointeger(lua, index);
}

int push_set(lua_State *lua, rk_squares set)
{
    lua_pushinteger(lua, (lua_Integer)set);
    return 1;
}

int push_square(lua_State *lua, rk_square square)
{
    lua_pushstring(lua, rk_square_name(square).text);
    return 1;
}

int push_square_names(lua_State *lua, rk_squares set)
{
    lua_createtable(lua, rk_count(set), 0);
    for (int i = 1; set; i++) {
        push_square(lua, rk_take_first(&set));
        lua_rawseti(lua, -2, i);
    }
    return 1;
}
