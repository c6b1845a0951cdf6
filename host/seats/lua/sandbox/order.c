#include "seats/lua/sandbox/order.h"

#include "seats/lua/sandbox/sandbox.h"

#include <stdlib.h>
#include <string.h>

/* A table's chain maps each of its keys to the next. CHAINS remembers them, weakly. A list needs
 * none, and has its last index there. */
enum { CHAINS = lua_upvalueindex(1) };
enum { TABLE = 1, KEY, CHAIN };

/* A walk of so many keys is worth a look at the clock. */
enum { KEYS_PER_CHECK = 64 };

/* Its address comes before a chain's first key, and after its last. */
static char chain_end;

/* Numbers come first, then strings, and then the rest by type and age. */
typedef struct sorted_key {
    int group, slot;
    lua_Number number;
    lua_Integer whole;
    const char *text;
    size_t length;
} sorted_key;

/* Of the key on top of the stack. */
static sorted_key sorted_key_of(lua_State *lua, int slot)
{
    int type = lua_type(lua, -1);
    sorted_key key = {.group = type < LUA_TNUMBER ? LUA_NUMTYPES + type : type, .slot = slot};
    if (type == LUA_TSTRING) {
        key.text = lua_tolstring(lua, -1, &key.length);
    } else if (type == LUA_TNUMBER) {
        key.number = lua_tonumber(lua, -1);
        key.whole = lua_tointeger(lua, -1); /* tells apart those that round to one number */
    } else {
        key.whole = type == LUA_TBOOLEAN ? lua_toboolean(lua, -1) : sandbox_serial(lua, -1);
    }
    return key;
}

static int compare_keys(const void *first, const void *second)
{
    const sorted_key *a = first, *b = second;
    if (a->group != b->group)
        return a->group - b->group;
    if (a->text) {
        int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
        return order ? order : (a->length > b->length) - (a->length < b->length);
    }
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return (a->whole > b->whole) - (a->whole < b->whole);
}

/* Pushes a list of the table's keys, and returns how many. KEY is among them even if it has been
 * cleared meanwhile. */
static int push_keys(lua_State *lua)
{
    int count = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE);) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, ++count);
    }
    lua_pushvalue(lua, KEY);
    if (lua_rawget(lua, TABLE) == LUA_TNIL && !lua_isnil(lua, KEY)) {
        lua_pushvalue(lua, KEY);
        lua_rawseti(lua, -3, ++count);
    }
    lua_pop(lua, 1);
    return count;
}

/* Leaves a new chain at CHAIN. */
static void make_chain(lua_State *lua)
{
    enum { KEYS = CHAIN + 1 };
    lua_settop(lua, CHAIN);
    int count = push_keys(lua);
    sorted_key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, KEYS, i + 1);
        keys[i] = sorted_key_of(lua, i + 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    sandbox_check(lua);

    lua_createtable(lua, 0, count + 1);
    lua_replace(lua, CHAIN);
    lua_pushlightuserdata(lua, &chain_end);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, KEYS, keys[i].slot);
        lua_rawset(lua, CHAIN);
        lua_rawgeti(lua, KEYS, keys[i].slot);
    }
    lua_pushlightuserdata(lua, &chain_end);
    lua_rawset(lua, CHAIN);

    lua_settop(lua, CHAIN);
    lua_pushvalue(lua, TABLE);
    lua_pushvalue(lua, CHAIN);
    lua_rawset(lua, CHAINS);
}

static bool is_chained(lua_State *lua, int key)
{
    lua_pushvalue(lua, key);
    bool found = lua_rawget(lua, CHAIN) != LUA_TNIL;
    lua_pop(lua, 1);
    return found;
}

/* As in Lua, a key that is added during a walk may be missed, so only the start looks for them. */
static bool chain_serves(lua_State *lua)
{
    if (!lua_isnil(lua, KEY))
        return is_chained(lua, KEY);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        if (!is_chained(lua, -2))
            return false;
        if (++count % KEYS_PER_CHECK == 0)
            sandbox_check(lua);
    }
    return true;
}

/* The last index of a table that has only the keys from 1 to that; otherwise -1. */
static lua_Integer end_of_list(lua_State *lua)
{
    lua_Integer count = 0, last = 0;
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        lua_Integer index = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (index < 1) {
            lua_pop(lua, 2);
            return -1;
        }
        last = index > last ? index : last;
        if (++count % KEYS_PER_CHECK == 0)
            sandbox_check(lua);
    }
    return count == last ? last : -1;
}

static int next_in_list(lua_State *lua, lua_Integer index, lua_Integer last)
{
    while (index < last) {
        lua_pushinteger(lua, ++index);
        if (lua_rawgeti(lua, TABLE, index) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
        if (index % KEYS_PER_CHECK == 0)
            sandbox_check(lua);
    }
    lua_pushnil(lua);
    return 1;
}

static int next_in_chain(lua_State *lua)
{
    if (lua_isnil(lua, KEY))
        lua_pushlightuserdata(lua, &chain_end);
    else
        lua_pushvalue(lua, KEY);
    for (int count = 1; lua_rawget(lua, CHAIN), lua_touserdata(lua, -1) != &chain_end; count++) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, TABLE) != LUA_TNIL)
            return 2;
        lua_pop(lua, 1);
        if (count % KEYS_PER_CHECK == 0)
            sandbox_check(lua);
    }
    lua_pushnil(lua);
    return 1;
}

static int next_in_order(lua_State *lua)
{
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    lua_Integer last = lua_isnil(lua, KEY) ? end_of_list(lua) : -1;
    lua_pushvalue(lua, TABLE);
    if (last >= 0) {
        lua_pushinteger(lua, last);
        lua_rawset(lua, CHAINS);
        return next_in_list(lua, 0, last);
    }
    int remembered = lua_rawget(lua, CHAINS);
    if (remembered == LUA_TNUMBER && lua_isinteger(lua, KEY) && lua_tointeger(lua, KEY) > 0)
        return next_in_list(lua, lua_tointeger(lua, KEY), lua_tointeger(lua, CHAIN));
    if (remembered != LUA_TTABLE || !chain_serves(lua))
        make_chain(lua);
    return next_in_chain(lua);
}

static int pairs_in_order(lua_State *lua)
{
    luaL_checkany(lua, TABLE);
    bool own = luaL_getmetafield(lua, TABLE, "__pairs") != LUA_TNIL;
    if (!own)
        lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, TABLE);
    if (own)
        lua_call(lua, 1, 3);
    else
        lua_pushnil(lua);
    return 3;
}

void order_install(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "kv");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pushcclosure(lua, next_in_order, 1);
    lua_pushcclosure(lua, pairs_in_order, 1);
    lua_setglobal(lua, "pairs");
}
