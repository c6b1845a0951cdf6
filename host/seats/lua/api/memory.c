#include "seats/lua/api/memory.h"

#include <inttypes.h>
#include <math.h>

enum { MAX_KILOBYTES = 256, MAX_NESTING = 16 };

typedef struct writer {
    lua_State *lua;
    rk_text *text;
    const char *name;
    place where;
} writer;

void memory_push(lua_State *lua, const rk_text *saved)
{
    if (!saved || saved->length == 0) {
        lua_newtable(lua);
        return;
    }
    if (luaL_loadbufferx(lua, saved->bytes, saved->length, "=memory", "t") != LUA_OK)
        lua_error(lua);
    lua_pushnil(lua);
    lua_setupvalue(lua, -2, 1); /* it needs no globals */
    lua_call(lua, 0, 1);
}

static int load_journal(lua_State *lua)
{
    memory_push(lua, lua_touserdata(lua, 1));
    return 1;
}

void memory_push_journal(lua_State *lua, const rk_text *saved)
{
    rk_text text = saved ? *saved : (rk_text){0};
    lua_pushcfunction(lua, load_journal);
    lua_pushlightuserdata(lua, &text);
    int status = lua_pcall(lua, 1, 1, 0);
    sandbox_check(lua);
    if (status == LUA_ERRMEM)
        SCRIPT_FAIL(lua, HERE, RK_N("The script used too much memory."));
    if (status != LUA_OK || !lua_istable(lua, -1))
        SCRIPT_FAIL(lua, HERE,
                    RK_N("The journal cannot be read. “rookery personalities --forget NAME” "
                         "empties it."));
}

static void write_string(const writer *self, int index)
{
    size_t length;
    const char *bytes = lua_tolstring(self->lua, index, &length);
    rk_text_add(self->text, "\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\')
            rk_text_add_bytes(self->text, &bytes[i], 1);
        else
            rk_text_printf(self->text, "\\x%02x", byte);
    }
    rk_text_add(self->text, "\"");
}

/* In hexadecimal, every number reads back exactly. */
static void write_number(const writer *self, int index)
{
    double number = lua_tonumber(self->lua, index);
    if (lua_isinteger(self->lua, index))
        rk_text_printf(self->text, "0x%" PRIx64, (uint64_t)lua_tointeger(self->lua, index));
    else if (isnan(number))
        rk_text_add(self->text, "0/0");
    else if (isinf(number))
        rk_text_add(self->text, number > 0 ? "1/0" : "-1/0");
    else
        rk_text_printf(self->text, "%a", number);
}

static void write_scalar(const writer *self, int index)
{
    switch (lua_type(self->lua, index)) {
    case LUA_TBOOLEAN:
        rk_text_add(self->text, lua_toboolean(self->lua, index) ? "true" : "false");
        break;
    case LUA_TNUMBER:
        write_number(self, index);
        break;
    case LUA_TSTRING:
        write_string(self, index);
        break;
    default:
        SCRIPT_FAIL(self->lua, self->where,
                    RK_N("{1} keeps only numbers, strings, booleans and tables of them."),
                    self->name);
    }
    if (self->text->length > (size_t)MAX_KILOBYTES * 1024)
        SCRIPT_FAIL(self->lua, self->where, RK_N("{1} keeps at most {2} KB."), self->name,
                    rk_number(MAX_KILOBYTES).text);
}

/* NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded */
static void write_top_table(const writer *self, int nesting)
{
    lua_State *lua = self->lua;
    if (nesting > MAX_NESTING)
        SCRIPT_FAIL(lua, self->where,
                    RK_N("A table in {1} contains itself, or is nested too deeply."), self->name);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    sandbox_check(lua);
    rk_text_add(self->text, "{");
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        rk_text_add(self->text, "[");
        write_scalar(self, -2);
        rk_text_add(self->text, "]=");
        if (lua_istable(lua, -1))
            write_top_table(self, nesting + 1);
        else
            write_scalar(self, -1);
        rk_text_add(self->text, ",");
    }
    rk_text_add(self->text, "}");
}

void memory_save(lua_State *lua, rk_text *saved, const char *name, place where)
{
    lua_pushnil(lua);
    if (!lua_next(lua, -2)) { /* nothing, so that nothing is stored */
        lua_pop(lua, 1);
        return;
    }
    lua_pop(lua, 2);
    rk_text_add(saved, "return ");
    write_top_table(&(writer){lua, saved, name, where}, 1);
    if (saved->failed)
        SCRIPT_FAIL(lua, where, RK_N("The script used too much memory."));
    lua_pop(lua, 1);
}

/* Whether the value on top of the stack holds all that the one below it does. Pops the top one. */
/* NOLINTNEXTLINE(misc-no-recursion): the lower one has been saved, so its nesting is bounded */
static bool holds_all(lua_State *lua)
{
    int whole = lua_gettop(lua), part = whole - 1;
    bool tables = lua_istable(lua, whole) && lua_istable(lua, part);
    bool holds = tables || lua_rawequal(lua, whole, part);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    for (lua_pushnil(lua); tables && holds && lua_next(lua, part); lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, whole);
        holds = holds_all(lua);
    }
    lua_settop(lua, part);
    return holds;
}

/* The same table may be written in another order, so the texts alone do not tell. */
bool memory_save_journal(lua_State *lua, rk_text *saved, const rk_text *before, place where)
{
    lua_pushvalue(lua, -1);
    memory_save(lua, saved, "engine.journal", where);
    memory_push_journal(lua, before);
    bool same = holds_all(lua) && saved->length == (before ? before->length : 0);
    lua_pop(lua, 1);
    return !same;
}
