#include "seats/lua/api/sets.h"

enum { MARK = '#', DIGIT_BITS = 4, MOST_DIGITS = RK_MAX_SQUARES / DIGIT_BITS };

static bool read_wide_set(lua_State *lua, int index, rk_squares *set)
{
    size_t length = 0;
    const char *text =
        lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : "";
    if (*text != MARK || length > 1 + MOST_DIGITS)
        return false;
    for (size_t i = 1; i < length; i++) {
        bool letter = text[i] >= 'a' && text[i] <= 'f';
        if (!letter && (text[i] < '0' || text[i] > '9'))
            return false;
        *set = *set << DIGIT_BITS | (unsigned)(letter ? text[i] - 'a' + 10 : text[i] - '0');
    }
    return true;
}

rk_squares check_set(lua_State *lua, int index)
{
    const script_board *board = &sandbox_of(lua)->board;
    rk_squares set = 0;
    if (lua_isinteger(lua, index)) {
        lua_Integer bits = lua_tointeger(lua, index);
        /* The sign fills the upper bits, so that the complement of the empty set is the board. */
        return board->wide ? (rk_squares)bits & board->all : (uint64_t)bits;
    }
    if (!board->wide || !read_wide_set(lua, index, &set))
        SCRIPT_FAIL(lua, HERE, RK_N("A set of squares is needed, not “{1}”."),
                    value_in_words(lua, index));
    return set & board->all;
}

int push_set(lua_State *lua, rk_squares set)
{
    if (!sandbox_of(lua)->board.wide || !set) {
        lua_pushinteger(lua, (lua_Integer)set);
        return 1;
    }
    char text[1 + MOST_DIGITS];
    size_t start = sizeof text;
    for (; set; set >>= DIGIT_BITS)
        text[--start] = "0123456789abcdef"[set & 0xf];
    text[--start] = MARK;
    lua_pushlstring(lua, text + start, sizeof text - start);
    return 1;
}

static int set_and(lua_State *lua)
{
    return push_set(lua, check_set(lua, 1) & check_set(lua, 2));
}

static int set_or(lua_State *lua)
{
    return push_set(lua, check_set(lua, 1) | check_set(lua, 2));
}

static int set_xor(lua_State *lua)
{
    return push_set(lua, check_set(lua, 1) ^ check_set(lua, 2));
}

static int set_not(lua_State *lua)
{
    return push_set(lua, sandbox_of(lua)->board.all & ~check_set(lua, 1));
}

/* As in Lua, a negative distance goes the other way. What leaves the board is lost. */
static int shift(lua_State *lua, int direction)
{
    rk_squares set = check_set(lua, 1);
    lua_Integer distance = luaL_checkinteger(lua, 2);
    if (distance <= -RK_MAX_SQUARES || distance >= RK_MAX_SQUARES)
        return push_set(lua, 0);
    distance *= direction;
    set = distance < 0 ? set >> -distance : set << distance;
    return push_set(lua, set & sandbox_of(lua)->board.all);
}

static int set_shift_left(lua_State *lua)
{
    return shift(lua, 1);
}

static int set_shift_right(lua_State *lua)
{
    return shift(lua, -1);
}

static script_board measure_board(const rk_rules *rules)
{
    rk_grid usual = rk_grid_of(RK_BOARD_SIDE, RK_BOARD_SIDE);
    rk_grid grid = rules ? RK_GRID(rules) : usual;
    bool wide = grid.files > usual.files || grid.ranks > usual.ranks;
    script_board board = {grid, wide ? grid : usual, wide, .all = rk_grid_all(grid)};
    for (int rank = 0; rank < board.named.ranks; rank++)
        board.first_file |= rk_bit(rank * grid.width);
    return board;
}

void sets_open(lua_State *lua)
{
    static const luaL_Reg operators[] = {
        {"__band", set_and},
        {"__bor", set_or},
        {"__bxor", set_xor},
        {"__bnot", set_not},
        {"__shl", set_shift_left},
        {"__shr", set_shift_right},
        {0},
    };
    sandbox *box = sandbox_of(lua);
    box->board = measure_board(box->rules);
    if (!box->board.wide)
        return;
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    luaL_setfuncs(lua, operators, 0);
    lua_pop(lua, 2);
}
