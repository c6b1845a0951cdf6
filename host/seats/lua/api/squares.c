#include "seats/lua/api/squares.h"

#include "seats/lua/api/arguments.h"

#include <rookery/support/attacks.h>

#include <stdlib.h>

static const rk_squares light_squares = 0x55aa55aa55aa55aaU;

typedef struct board_size {
    int files, ranks;
} board_size;

static board_size size_of(lua_State *lua)
{
    const rk_rules *rules = sandbox_of(lua)->rules;
    return rules ? (board_size){(int)rules->files, (int)rules->ranks}
                 : (board_size){RK_BOARD_SIDE, RK_BOARD_SIDE};
}

/* The board without so many files on either hand, and so many ranks at either end. */
static rk_squares inside(board_size size, int files, int ranks)
{
    if (size.files <= 2 * files || size.ranks <= 2 * ranks)
        return 0;
    rk_squares row = (rk_bit(size.files - 2 * files) - 1) << files;
    rk_squares column =
        rk_file_squares(0) >> RK_BOARD_SIDE * (RK_BOARD_SIDE - size.ranks + 2 * ranks);
    return row * column << RK_BOARD_SIDE * ranks;
}

static int push_on_board(lua_State *lua, rk_squares set)
{
    return push_set(lua, set & inside(size_of(lua), 0, 0));
}

/* A file or a rank, which scripts count from 1. */
static int check_coordinate(lua_State *lua)
{
    lua_Integer number = lua_tointeger(lua, 1);
    if (number < 1 || number > RK_BOARD_SIDE)
        SCRIPT_FAIL(lua, HERE, RK_N("Files and ranks go from 1 to 8, not “{1}”."),
                    value_in_words(lua, 1));
    return (int)number - 1;
}

static int squares_of(lua_State *lua)
{
    rk_squares set = 0;
    for (int i = lua_gettop(lua); i > 0; i--)
        set |= rk_bit(check_square(lua, i));
    return push_set(lua, set);
}

static int squares_has(lua_State *lua)
{
    rk_squares set = check_set(lua, 1);
    lua_pushboolean(lua, rk_has(set, check_square(lua, 2)));
    return 1;
}

static int squares_count(lua_State *lua)
{
    lua_pushinteger(lua, rk_count(check_set(lua, 1)));
    return 1;
}

static int squares_list(lua_State *lua)
{
    rk_squares set = check_set(lua, 1);
    lua_createtable(lua, rk_count(set), 0);
    for (int i = 1; set; i++) {
        lua_pushinteger(lua, rk_take_first(&set));
        lua_rawseti(lua, -2, i);
    }
    return 1;
}

static int squares_names(lua_State *lua)
{
    return push_square_names(lua, check_set(lua, 1));
}

static int squares_file(lua_State *lua)
{
    static const char *const letters[] = {"a", "b", "c", "d", "e", "f", "g", "h", NULL};
    int file =
        lua_type(lua, 1) == LUA_TSTRING ? check_name(lua, 1, letters) : check_coordinate(lua);
    return push_on_board(lua, rk_file_squares(file));
}

static rk_squares own_rank(board_size size, rk_side side, int rank)
{
    if (rank >= size.ranks)
        return 0;
    return rk_rank_squares(side == RK_WHITE ? rank : size.ranks - 1 - rank);
}

static int squares_rank(lua_State *lua)
{
    rk_side side = lua_isnoneornil(lua, 2) ? RK_WHITE : check_side(lua, 2);
    return push_on_board(lua, own_rank(size_of(lua), side, check_coordinate(lua)));
}

static int squares_half(lua_State *lua)
{
    board_size size = size_of(lua);
    rk_side side = check_side(lua, 1);
    rk_squares half = 0;
    for (int rank = 0; rank < size.ranks / 2; rank++)
        half |= own_rank(size, side, rank);
    return push_on_board(lua, half);
}

static int squares_around(lua_State *lua)
{
    rk_squares set = check_set(lua, 1);
    rk_squares wide =
        set | (set & ~rk_file_squares(0)) >> 1 | (set & ~rk_file_squares(RK_BOARD_SIDE - 1)) << 1;
    return push_on_board(lua, (wide | wide << RK_BOARD_SIDE | wide >> RK_BOARD_SIDE) & ~set);
}

static int squares_distance(lua_State *lua)
{
    rk_square from = check_square(lua, 1), to = check_square(lua, 2);
    int files = abs(rk_file_of(from) - rk_file_of(to));
    int ranks = abs(rk_rank_of(from) - rk_rank_of(to));
    lua_pushinteger(lua, files > ranks ? files : ranks);
    return 1;
}

static int refuse_member(lua_State *lua)
{
    static const char *const known[] = {"all",    "centre", "edge",     "light", "dark", "of",
                                        "has",    "count",  "list",     "names", "file", "rank",
                                        "around", "half",   "distance", NULL};
    refuse_unknown_name(lua, HERE, 2, known);
}

static void add_set(lua_State *lua, const char *name, rk_squares set)
{
    push_on_board(lua, set);
    lua_setfield(lua, -2, name);
}

void squares_push(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"of", squares_of},
        {"has", squares_has},
        {"count", squares_count},
        {"list", squares_list},
        {"names", squares_names},
        {"file", squares_file},
        {"rank", squares_rank},
        {"around", squares_around},
        {"half", squares_half},
        {"distance", squares_distance},
        {0},
    };
    static const luaL_Reg events[] = {{"__index", refuse_member}, {0}};
    board_size size = size_of(lua);

    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    add_set(lua, "all", UINT64_MAX);
    add_set(lua, "centre", inside(size, (size.files - 1) / 2, (size.ranks - 1) / 2));
    add_set(lua, "edge", ~inside(size, 1, 1));
    add_set(lua, "light", light_squares);
    add_set(lua, "dark", ~light_squares);
    members_seal(lua, events);
}
