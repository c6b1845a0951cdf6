#include "seats/lua/script.h"

#include "seats/lua/api/sets.h"
#include "seats/lua/api/squares.h"
#include "seats/lua/budget.h"
#include "seats/lua/tables.h"

#include <rookery/support/utf8.h>

#include <stdio.h>
#include <string.h>

/* A level that gives no order comes after those that do. */
enum { LAST_ORDER = 1000 };

enum { MOST_CONTEMPT = 1000, MOST_CLAIMED_RATING = 4000 };

static const char *const level_members[] = {"name",    "description", "variants", "order",
                                            "ratings", "network",     "budget",   "judge",
                                            "pick",    NULL};
static const char *const personality_members[] = {"name",   "description", "variants", "weights",
                                                  "tables", "contempt",    "evaluate", "choose",
                                                  "book",   "accept_draw", "finish",   NULL};

static void read_text(members script, const char *name, char *buffer, size_t size)
{
    bool given = members_push(script, name, LUA_TSTRING);
    rk_text harmless = {0};
    rk_text_add_harmless(&harmless, given ? lua_tostring(script.lua, -1) : "");
    rk_copy(buffer, size, rk_text_get(&harmless));
    rk_text_free(&harmless);
    lua_pop(script.lua, 1);
}

/* Adds the value on top of the stack, if it can be a game's name and there is room. */
static bool add_variant(lua_State *lua, script_info *info)
{
    const char *name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    if (!*name || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")])
        return false;
    size_t used = strlen(info->variants), room = sizeof info->variants - used;
    return (size_t)snprintf(info->variants + used, room, "%s%s", used ? " " : "", name) < room;
}

static void read_variants(members script, script_info *info)
{
    lua_State *lua = script.lua;
    if (members_push(script, "variants", LUA_TTABLE)) {
        lua_Integer count = 0;
        while (lua_rawgeti(lua, -1, count + 1) != LUA_TNIL && add_variant(lua, info)) {
            lua_pop(lua, 1);
            count++;
        }
        if (count == 0 || !lua_isnil(lua, -1))
            SCRIPT_FAIL(lua, members_place(script, "variants"),
                        RK_N("“variants” must be a list of names of games, such as “chess”."));
    }
}

static int32_t read_rating(members level, const char *variant)
{
    if (!members_push(level, "ratings", LUA_TTABLE))
        return 0;
    members ratings = {level.lua, lua_gettop(level.lua), members_place(level, "ratings")};
    return members_integer(ratings, variant, 1, MOST_CLAIMED_RATING, 0);
}

static void check_ratings(members level)
{
    lua_State *lua = level.lua;
    if (!members_push(level, "ratings", LUA_TTABLE))
        return;
    int ratings = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, ratings); lua_settop(lua, ratings + 1)) {
        if (lua_type(lua, ratings + 1) != LUA_TSTRING)
            SCRIPT_FAIL(lua, members_place(level, "ratings"),
                        RK_N("“ratings” must name each game, as in “chess = 1500”."));
        read_rating(level, lua_tostring(lua, ratings + 1));
    }
}

static void check_level(members level, script_info *info)
{
    members_check(level, level_members);
    info->order = members_integer(level, "order", 0, LAST_ORDER, LAST_ORDER);
    info->without_network = !members_boolean(level, "network", true);
    check_ratings(level);
    members_push(level, "judge", LUA_TFUNCTION);
    members_push(level, "pick", LUA_TFUNCTION);
    budget_check(level);
}

int32_t script_contempt(members personality)
{
    return members_integer(personality, "contempt", -MOST_CONTEMPT, MOST_CONTEMPT, 0);
}

static void check_personality(members personality)
{
    members_check(personality, personality_members);
    members_push(personality, "weights", LUA_TTABLE);
    piece_tables_check(personality);
    script_contempt(personality);
    members_push(personality, "evaluate", LUA_TFUNCTION);
    members_push(personality, "choose", LUA_TFUNCTION);
    members_push(personality, "accept_draw", LUA_TFUNCTION);
    members_push(personality, "finish", LUA_TFUNCTION);
}

members script_load(lua_State *lua, script_kind kind, int32_t rating, script_info *info)
{
    sets_open(lua);
    sandbox_load(lua, kind);
    lua_getupvalue(lua, -1, 1); /* its globals */
    squares_push(lua);
    lua_setfield(lua, -2, "squares");
    lua_pop(lua, 1);
    if (rating)
        lua_pushinteger(lua, rating);
    place top = sandbox_call(lua, rating ? 1 : 0);
    if (!lua_istable(lua, -1))
        SCRIPT_FAIL(lua, top, RK_N("A script must end by returning a table with a “name”."));

    members script = {lua, lua_gettop(lua), top};
    *info = (script_info){0};
    if (kind == SCRIPT_LEVEL)
        check_level(script, info);
    else
        check_personality(script);
    read_text(script, "name", info->title, sizeof info->title);
    if (!*info->title)
        SCRIPT_FAIL(lua, top, RK_N("A script must end by returning a table with a “name”."));
    read_text(script, "description", info->description, sizeof info->description);
    read_variants(script, info);
    lua_settop(lua, script.index);
    return script;
}

typedef struct inquiry {
    script_kind kind;
    const char *variant;
    script_info *info;
} inquiry;

static int describe(lua_State *lua)
{
    const inquiry *asked = sandbox_of(lua)->context;
    members script = script_load(lua, asked->kind, 0, asked->info);
    bool rated = asked->kind == SCRIPT_LEVEL && asked->variant;
    asked->info->rating = rated ? read_rating(script, asked->variant) : 0;
    return 0;
}

bool script_describe_in(const char *path, script_kind kind, const char *variant, script_info *info,
                        rk_problem *problem)
{
    sandbox box = {.context = &(inquiry){kind, variant, info}};
    box.paths[kind] = path;
    return sandbox_run(&box, describe, problem);
}

bool script_describe(const char *path, script_kind kind, script_info *info, rk_problem *problem)
{
    return script_describe_in(path, kind, NULL, info, problem);
}

int32_t script_rating(const char *path, const char *variant)
{
    script_info info;
    return script_describe_in(path, SCRIPT_LEVEL, variant, &info, NULL) ? info.rating : 0;
}

bool script_plays(const script_info *info, const char *variant)
{
    for (const char *name = info->variants; *name; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        if (length == strlen(variant) && strncmp(name, variant, length) == 0)
            return true;
        name += length;
    }
    return !*info->variants;
}
