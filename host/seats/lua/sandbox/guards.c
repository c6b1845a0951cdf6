#include "seats/lua/sandbox/guards.h"

#include "seats/lua/sandbox/pattern_cost.h"
#include "seats/lua/sandbox/sandbox.h"

#include <lualib.h>

enum { MAX_ITEMS = 1 << 16, MAX_PATTERN_STEPS = 30000000 };

/* Every guard has these upvalues. */
enum { ORIGINAL = lua_upvalueindex(1), ORIGINAL_FIND = lua_upvalueindex(2) };

static int run_original(lua_State *lua)
{
    return sandbox_run_watched(lua, lua_tocfunction(lua, ORIGINAL));
}

static void limit_items(lua_State *lua, lua_Integer first, lua_Integer last)
{
    if (last >= first && (lua_Unsigned)last - (lua_Unsigned)first >= MAX_ITEMS)
        SCRIPT_FAIL(lua, HERE, RK_N("This function takes at most {1} items at a time."),
                    rk_number(MAX_ITEMS).text);
}

/* With holes in it, even a small table can have a vast length. */
static lua_Integer list_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return (lua_Integer)lua_rawlen(lua, 1);
}

static int guard_list(lua_State *lua)
{
    limit_items(lua, 1, list_length(lua));
    return run_original(lua);
}

static int guard_concat(lua_State *lua)
{
    limit_items(lua, luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, list_length(lua)));
    return run_original(lua);
}

static int guard_unpack(lua_State *lua)
{
    limit_items(lua, luaL_optinteger(lua, 2, 1), luaL_optinteger(lua, 3, list_length(lua)));
    return run_original(lua);
}

static int guard_move(lua_State *lua)
{
    limit_items(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return run_original(lua);
}

static int less_than(lua_State *lua)
{
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

/* As a call, each comparison is watched. */
static int guard_sort(lua_State *lua)
{
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, less_than);
    }
    return guard_list(lua);
}

static int guard_rep(lua_State *lua)
{
    limit_items(lua, 1, luaL_checkinteger(lua, 2));
    return run_original(lua);
}

static void limit_pattern(lua_State *lua, pattern_use use)
{
    if (pattern_cost(lua, lua_tocfunction(lua, ORIGINAL_FIND), use) > MAX_PATTERN_STEPS)
        SCRIPT_FAIL(lua, HERE,
                    RK_N("This pattern could take too long on a string of this length."));
}

static int guard_find(lua_State *lua)
{
    limit_pattern(lua, lua_toboolean(lua, 4) ? PATTERN_PLAIN : PATTERN_MAY_ANCHOR);
    return run_original(lua);
}

static int guard_match(lua_State *lua)
{
    limit_pattern(lua, PATTERN_MAY_ANCHOR);
    return run_original(lua);
}

static int next_match(lua_State *lua)
{
    sandbox_check(lua);
    lua_settop(lua, 0);
    lua_pushvalue(lua, ORIGINAL);
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

static int guard_gmatch(lua_State *lua)
{
    limit_pattern(lua, PATTERN_NEVER_ANCHORS);
    run_original(lua);
    lua_pushcclosure(lua, next_match, 1);
    return 1;
}

static bool push_raw_field(lua_State *lua, int table, const char *name)
{
    lua_pushstring(lua, name);
    return lua_rawget(lua, table) != LUA_TNIL;
}

/* Hooks are off in __gc, weak tables can stall the collector, and __len could lie to the guards. */
static const char *const refused_events[] = {"__gc", "__mode", "__len"};
static const char *const allowed_events[] = {
    "__add",    "__band", "__bnot",     "__bor",      "__bxor",  "__call", "__close",
    "__concat", "__div",  "__eq",       "__idiv",     "__index", "__le",   "__lt",
    "__mod",    "__mul",  "__name",     "__newindex", "__pairs", "__pow",  "__shl",
    "__shr",    "__sub",  "__tostring", "__unm"};

/* The table gets a copy of the metatable, so that no refused event can be added afterwards. */
static int guard_setmetatable(lua_State *lua)
{
    enum { TABLE = 1, METATABLE, COPY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    if (lua_isnil(lua, METATABLE)) {
        lua_settop(lua, METATABLE);
        lua_setmetatable(lua, TABLE);
        return 1;
    }
    luaL_checktype(lua, METATABLE, LUA_TTABLE);
    for (size_t i = 0; i < RK_COUNT(refused_events); i++)
        if (push_raw_field(lua, METATABLE, refused_events[i]))
            SCRIPT_FAIL(lua, HERE, RK_N("A script cannot use {1}."), refused_events[i]);

    lua_settop(lua, METATABLE);
    lua_newtable(lua);
    for (size_t i = 0; i < RK_COUNT(allowed_events); i++) {
        push_raw_field(lua, METATABLE, allowed_events[i]);
        lua_setfield(lua, COPY, allowed_events[i]);
    }
    lua_pushvalue(lua, METATABLE);
    lua_setfield(lua, COPY, "__metatable"); /* what getmetatable() gives */
    lua_setmetatable(lua, TABLE);
    lua_settop(lua, TABLE);
    return 1;
}

static const struct {
    const char *library, *name;
    lua_CFunction guard;
} guards[] = {
    {LUA_GNAME, "setmetatable", guard_setmetatable},
    {LUA_STRLIBNAME, "find", guard_find},
    {LUA_STRLIBNAME, "gmatch", guard_gmatch},
    {LUA_STRLIBNAME, "gsub", guard_match},
    {LUA_STRLIBNAME, "match", guard_match},
    {LUA_STRLIBNAME, "rep", guard_rep},
    {LUA_TABLIBNAME, "concat", guard_concat},
    {LUA_TABLIBNAME, "insert", guard_list},
    {LUA_TABLIBNAME, "move", guard_move},
    {LUA_TABLIBNAME, "remove", guard_list},
    {LUA_TABLIBNAME, "sort", guard_sort},
    {LUA_TABLIBNAME, "unpack", guard_unpack},
};

void guards_install(lua_State *lua)
{
    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_getfield(lua, -1, "find");
    int find = lua_gettop(lua);
    for (size_t i = 0; i < RK_COUNT(guards); i++) {
        lua_getglobal(lua, guards[i].library);
        lua_getfield(lua, -1, guards[i].name);
        lua_pushvalue(lua, find);
        lua_pushcclosure(lua, guards[i].guard, 2);
        lua_setfield(lua, -2, guards[i].name);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
}
