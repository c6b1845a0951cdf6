#include "seats/lua/api/squares.h"

#include "seats/lua/api/arguments.h"

#include <stdlib.h>

static const script_board *board_of(lua_State *lua)
{
    return &sandbox_of(lua)->board;
}

/* So many ranks from `first` on, which are all on the board. */
static rk_squares ranks_from(const script_board *board, int first, int count)
{
    if (count <= 0)
        return 0;
    int width = board->grid.width;
    return ~(rk_squares)0 >> (RK_MAX_SQUARES - count * width) << first * width;
}

/* The board without so many files on either hand, and so many ranks at either end. */
static rk_squares inside(const script_board *board, int files, int ranks)
{
    rk_squares columns = 0;
    for (int file = files; file < board->grid.files - files; file++)
        columns |= board->first_file << file;
    return columns & ranks_from(board, ranks, board->grid.ranks - 2 * ranks);
}

static rk_squares light_squares(const script_board *board)
{
    rk_squares light = 0;
    for (int rank = 0; rank < board->grid.ranks; rank++)
        for (int file = 1 - rank % 2; file < board->grid.files; file += 2)
            light |= rk_bit(rk_grid_square(board->grid, file, rank));
    return light;
}

static int push_on_board(lua_State *lua, rk_squares set)
{
    return push_set(lua, set & board_of(lua)->all);
}

/* A file or a rank, which scripts count from 1. */
static int check_coordinate(lua_State *lua, int most)
{
    lua_Integer number = lua_tointeger(lua, 1);
    if (number < 1 || number > most)
        SCRIPT_FAIL(lua, HERE, RK_N("This needs a number from 1 to {1}, not “{2}”."),
                    rk_number(most).text, value_in_words(lua, 1));
    return (int)number - 1;
}

static int check_file(lua_State *lua)
{
    int files = nameable_squares(lua).files;
    if (lua_type(lua, 1) != LUA_TSTRING)
        return check_coordinate(lua, files);
    const char *letters[RK_MAX_FILES + 1] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                             "i", "j", "k", "l", "m", "n", "o", "p"};
    letters[files] = NULL;
    return check_name(lua, 1, letters);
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
    const script_board *board = board_of(lua);
    int file = check_file(lua);
    return push_on_board(lua, file < board->grid.files ? board->first_file << file : 0);
}

/* As ranks_from(), but counted from a side's own edge. */
static int push_own_ranks(lua_State *lua, rk_side side, int first, int count)
{
    const script_board *board = board_of(lua);
    int beyond = board->grid.ranks - first - count;
    if (beyond < 0)
        return push_set(lua, 0);
    return push_on_board(lua, ranks_from(board, side == RK_WHITE ? first : beyond, count));
}

static int squares_rank(lua_State *lua)
{
    rk_side side = lua_isnoneornil(lua, 2) ? RK_WHITE : check_side(lua, 2);
    return push_own_ranks(lua, side, check_coordinate(lua, nameable_squares(lua).ranks), 1);
}

static int squares_half(lua_State *lua)
{
    return push_own_ranks(lua, check_side(lua, 1), 0, board_of(lua)->grid.ranks / 2);
}

static int squares_around(lua_State *lua)
{
    const script_board *board = board_of(lua);
    int width = board->grid.width;
    rk_squares set = check_set(lua, 1);
    rk_squares last_file = board->first_file << (width - 1);
    rk_squares row = set | (set & ~board->first_file) >> 1 | (set & ~last_file) << 1;
    return push_on_board(lua, (row | row << width | row >> width) & ~set);
}

static int squares_distance(lua_State *lua)
{
    rk_grid grid = board_of(lua)->grid;
    rk_square from = check_square(lua, 1), to = check_square(lua, 2);
    int files = abs(rk_grid_file(grid, from) - rk_grid_file(grid, to));
    int ranks = abs(rk_grid_rank(grid, from) - rk_grid_rank(grid, to));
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
    const script_board *board = board_of(lua);
    rk_squares light = light_squares(board);

    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    add_set(lua, "all", board->all);
    add_set(lua, "centre", inside(board, (board->grid.files - 1) / 2, (board->grid.ranks - 1) / 2));
    add_set(lua, "edge", ~inside(board, 1, 1));
    add_set(lua, "light", light);
    add_set(lua, "dark", ~light);
    members_seal(lua, events);
}
