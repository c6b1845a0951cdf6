#include "seats/lua/budget.h"

#include <rookery/search.h>

#include <math.h>

/* A level that sets only a depth has a time too, or nothing would end a script that loops. */
enum { DEFAULT_MILLISECONDS = 3000, MOST_SECONDS = 3600, MOST_NODES = 1000000000 };
static const double least_seconds = 0.001;

#define BUDGET_MEMBERS "depth", "nodes", "time", "lines", "margin", "exhaustive"
static const char *const budget_members[] = {BUDGET_MEMBERS, NULL};
static const char *const search_members[] = {BUDGET_MEMBERS, "position", "moves", NULL};

static budget read_budget(members table, budget defaults)
{
    double seconds =
        members_number(table, "time", least_seconds, MOST_SECONDS, defaults.milliseconds / 1000.0);
    return (budget){
        .depth = members_integer(table, "depth", 1, RK_MAX_DEPTH, defaults.depth),
        .nodes = members_integer(table, "nodes", 1, MOST_NODES, defaults.nodes),
        .milliseconds = (int32_t)lround(seconds * 1000),
        .lines = members_integer(table, "lines", 1, RK_MAX_MOVES, 1),
        .margin = members_integer(table, "margin", 1, RK_SCORE_LIMIT, 0),
        .exhaustive = members_boolean(table, "exhaustive", defaults.exhaustive),
    };
}

/* Pops the table that it reads. */
static budget read_level_budget(lua_State *lua, place origin)
{
    if (!lua_istable(lua, -1))
        SCRIPT_FAIL(lua, origin,
                    RK_N("A level needs a “budget”: a table, or a function that returns one."));
    members table = {lua, lua_gettop(lua), origin};
    members_check(table, budget_members);
    budget read = read_budget(table, (budget){.milliseconds = DEFAULT_MILLISECONDS});
    lua_pop(lua, 1);
    return read;
}

/* Pushes the level's member, whatever it is. */
static bool push_budget_function(members level)
{
    lua_pushliteral(level.lua, "budget");
    return lua_rawget(level.lua, level.index) == LUA_TFUNCTION;
}

void budget_check(members level)
{
    if (push_budget_function(level))
        lua_pop(level.lua, 1);
    else
        read_level_budget(level.lua, members_place(level, "budget"));
}

budget budget_of_level(members level, int position)
{
    if (!push_budget_function(level))
        return read_level_budget(level.lua, members_place(level, "budget"));
    lua_pushvalue(level.lua, position);
    return read_level_budget(level.lua, sandbox_call(level.lua, 1));
}

budget budget_of_search(members options, const budget *level)
{
    members_check(options, search_members);
    /* Looking at everything suits the level's depth, but would cripple a deeper search. */
    budget defaults = *level;
    int32_t depth = members_integer(options, "depth", 1, RK_MAX_DEPTH, 0);
    bool by_nodes = depth == 0 && members_integer(options, "nodes", 1, MOST_NODES, 0) > 0;
    if (by_nodes)
        defaults.depth = 0;
    if (by_nodes || depth > level->depth)
        defaults.exhaustive = false;
    return read_budget(options, defaults);
}

static void set_unless_zero(lua_State *lua, const char *name, int32_t value)
{
    if (value == 0)
        return;
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

void budget_push(lua_State *lua, const budget *self)
{
    lua_newtable(lua);
    members_restrict(lua, budget_members);
    set_unless_zero(lua, "depth", self->depth);
    set_unless_zero(lua, "nodes", self->nodes);
    set_unless_zero(lua, "lines", self->lines);
    set_unless_zero(lua, "margin", self->margin);
    lua_pushnumber(lua, self->milliseconds / 1000.0);
    lua_setfield(lua, -2, "time");
    lua_pushboolean(lua, self->exhaustive);
    lua_setfield(lua, -2, "exhaustive");
}
