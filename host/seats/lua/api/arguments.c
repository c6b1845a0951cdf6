#include "seats/lua/api/arguments.h"

#include "base/game.h"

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

rk_grid nameable_squares(lua_State *lua)
{
    const sandbox *box = sandbox_of(lua);
    return box->rules ? box->board.named : rk_grid_of(RK_MAX_FILES, RK_MAX_SQUARES);
}

static rk_square read_square(lua_State *lua, int index, rk_grid grid)
{
    if (lua_type(lua, index) == LUA_TSTRING) {
        size_t length;
        const char *name = lua_tolstring(lua, index, &length), *end = name;
        rk_square square = rk_grid_read(grid, &end);
        return end == name + length ? square : RK_NO_SQUARE;
    }
    int whole = false;
    lua_Integer number = lua_tointegerx(lua, index, &whole);
    bool inside = whole && number >= 0 && number < (lua_Integer)grid.files * grid.ranks;
    return inside ? (rk_square)number : RK_NO_SQUARE;
}

rk_square check_square(lua_State *lua, int index)
{
    rk_grid grid = sandbox_of(lua)->board.named;
    rk_square square = read_square(lua, index, grid);
    if (square != RK_NO_SQUARE)
        return square;
    if (read_square(lua, index, nameable_squares(lua)) == RK_NO_SQUARE)
        SCRIPT_FAIL(lua, HERE, RK_N("A square is a name such as “e4” or 0 to {1}, not “{2}”."),
                    rk_number(grid.files * grid.ranks - 1).text, value_in_words(lua, index));
    return 0; /* the script is only being asked for its name, so any square will do */
}

int push_square(lua_State *lua, rk_square square)
{
    lua_pushstring(lua, rk_grid_name(sandbox_of(lua)->board.named, square).text);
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
