#include "seats/lua/sandbox/library.h"

#include "seats/lua/sandbox/guards.h"
#include "seats/lua/sandbox/log.h"
#include "seats/lua/sandbox/order.h"

#include <rookery/base.h>

#include <lauxlib.h>
#include <lualib.h>

/* Left out for reaching beyond the sandbox: load, dofile, require, io, os, debug.
 * Left out because a loop in them escapes the deadline: xpcall, coroutine, collectgarbage. */
static const char *const base_names[] = {"_VERSION", "assert", "error",  "getmetatable", "ipairs",
                                         "next",     "pairs",  "pcall",  "rawequal",     "rawget",
                                         "rawlen",   "rawset", "select", "setmetatable", "tonumber",
                                         "tostring", "type",   NULL};
static const char *const math_names[] = {
    "abs",  "acos",   "asin", "atan", "ceil",       "cos",       "deg",        "exp",  "floor",
    "fmod", "huge",   "log",  "max",  "maxinteger", "min",       "mininteger", "modf", "pi",
    "rad",  "random", "sin",  "sqrt", "tan",        "tointeger", "type",       "ult",  NULL};
static const char *const string_names[] = {"byte",    "char", "find",  "format", "gmatch",
                                           "gsub",    "len",  "lower", "match",  "rep",
                                           "reverse", "sub",  "upper", NULL};
static const char *const table_names[] = {"concat", "insert", "move",   "pack",
                                          "remove", "sort",   "unpack", NULL};
static const char *const utf8_names[] = {"char", "charpattern", "codepoint", "codes",
                                         "len",  "offset",      NULL};

static const struct {
    const char *name;
    lua_CFunction open;
    const char *const *allowed;
} libraries[] = {
    {LUA_MATHLIBNAME, luaopen_math, math_names},
    {LUA_STRLIBNAME, luaopen_string, string_names},
    {LUA_TABLIBNAME, luaopen_table, table_names},
    {LUA_UTF8LIBNAME, luaopen_utf8, utf8_names},
};

/* No script sees the state's real globals: it gets copies of what is allowed. */
static void push_allowed(lua_State *lua, const char *library, const char *const *allowed)
{
    lua_newtable(lua);
    lua_getglobal(lua, library);
    for (; *allowed; allowed++) {
        lua_getfield(lua, -1, *allowed);
        lua_setfield(lua, -3, *allowed);
    }
    lua_pop(lua, 1);
}

static void seed_random(lua_State *lua, uint64_t seed)
{
    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, (lua_Integer)seed);
    lua_call(lua, 1, 0);
    lua_pop(lua, 1);
}

/* ("x"):rep(n) goes through the metatable of strings, not through a script's globals. */
static void restrict_string_methods(lua_State *lua)
{
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    push_allowed(lua, LUA_STRLIBNAME, string_names);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

void library_open(lua_State *lua, uint64_t seed)
{
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    lua_pop(lua, 1);
    for (size_t i = 0; i < RK_COUNT(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].open, true);
        lua_pop(lua, 1);
    }
    guards_install(lua);
    order_install(lua);
    restrict_string_methods(lua);
    seed_random(lua, seed);
}

void library_push_globals(lua_State *lua)
{
    push_allowed(lua, LUA_GNAME, base_names);
    for (size_t i = 0; i < RK_COUNT(libraries); i++) {
        push_allowed(lua, libraries[i].name, libraries[i].allowed);
        lua_setfield(lua, -2, libraries[i].name);
    }
    lua_pushcfunction(lua, log_print);
    lua_setfield(lua, -2, "print");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, LUA_GNAME);
}
