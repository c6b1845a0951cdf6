#include "seats/lua/api/engine_base.h"

#include "seats/lua/api/memory.h"
#include "seats/lua/api/move.h"
#include "seats/lua/api/position.h"

#include <rookery/support/utf8.h>

#include <string.h>

enum { MOST_REMARK_BYTES = 200 };

static const char *const engine_members[] = {"search",  "pick",     "say",     "read_fen",
                                             "budget",  "position", "history", "memory",
                                             "journal", "clock",    "resign",  NULL};
static const char *const members_without_search[] = {"say",    "read_fen", "position", "history",
                                                     "memory", "journal",  "clock",    NULL};

void engine_push_moves(lua_State *lua, rk_position position, const rk_move *moves, uint32_t count)
{
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        move_push(lua, &position, moves[i]);
        lua_rawseti(lua, -2, i + 1);
        position_advance(thought_rules(thought_of(lua)), &position, moves[i]);
    }
}

static int engine_read_fen(lua_State *lua)
{
    rk_position position = position_read(lua, 1);
    position_push(lua, &position);
    return 1;
}

static int refuse_member(lua_State *lua)
{
    bool moves = thought_of(lua)->turn->question.kind == ASK_MOVE;
    refuse_unknown_name(lua, HERE, 2, moves ? engine_members : members_without_search);
}

void engine_push_history(lua_State *lua)
{
    const game *played = thought_of(lua)->turn->game;
    engine_push_moves(lua, played->start, played->moves, played->ply);
}

static void set_seconds(lua_State *lua, const char *name, int64_t milliseconds)
{
    lua_pushnumber(lua, (double)milliseconds / 1000);
    lua_setfield(lua, -2, name);
}

static void push_clock(lua_State *lua)
{
    static const char *const clock_members[] = {"mine", "theirs", "increment", NULL};
    const opponent_turn *turn = thought_of(lua)->turn;
    if (!turn->clocks.timed) {
        lua_pushnil(lua);
        return;
    }
    rk_side me = turn->question.kind == ASK_MOVE ? game_turn(turn->game) : turn->question.side;
    lua_newtable(lua);
    set_seconds(lua, "mine", turn->clocks.left[me]);
    set_seconds(lua, "theirs", turn->clocks.left[rk_other(me)]);
    set_seconds(lua, "increment", turn->clocks.increment);
    members_restrict(lua, clock_members);
}

static const char *name_asked_for(lua_State *lua)
{
    return lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
}

/* These are made only for a script that asks for them. */
static int look_up_missing(lua_State *lua)
{
    const char *name = name_asked_for(lua);
    if (strcmp(name, "history") == 0)
        engine_push_history(lua);
    else if (strcmp(name, "journal") == 0)
        memory_push_journal(lua, thought_of(lua)->turn->journal);
    else if (strcmp(name, "clock") == 0)
        push_clock(lua);
    else
        return refuse_member(lua);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

/* A journal can be replaced without a look at it. */
static int set_missing(lua_State *lua)
{
    if (strcmp(name_asked_for(lua), "journal") != 0)
        return refuse_member(lua);
    lua_rawset(lua, 1);
    return 0;
}

static int engine_say(lua_State *lua)
{
    if (lua_gettop(lua) != 1 || !lua_isstring(lua, 1))
        SCRIPT_FAIL(lua, HERE, RK_N("Call engine.say with a dot and one string."));
    char start[MOST_REMARK_BYTES + 1];
    rk_copy(start, sizeof start, lua_tostring(lua, 1));
    rk_text *remark = &thought_of(lua)->reply->remark;
    rk_text_free(remark);
    rk_text_add_harmless(remark, start);
    return 0;
}

void engine_complete(lua_State *lua)
{
    static const luaL_Reg events[] = {
        {"__index", look_up_missing}, {"__newindex", set_missing}, {0}};
    const thought *self = thought_of(lua);

    lua_pushcfunction(lua, engine_say);
    lua_setfield(lua, -2, "say");
    lua_pushcfunction(lua, engine_read_fen);
    lua_setfield(lua, -2, "read_fen");
    memory_push(lua, self->turn->memory);
    lua_setfield(lua, -2, "memory");
    position_push(lua, &self->turn->game->position);
    lua_setfield(lua, -2, "position");
    members_seal(lua, events);
}

void engine_push_without_search(lua_State *lua)
{
    lua_newtable(lua);
    engine_complete(lua);
}

void engine_save_memory(lua_State *lua, int engine, place user)
{
    members table = {lua, engine, user};
    if (members_push(table, "memory", LUA_TTABLE))
        memory_save(lua, &thought_of(lua)->reply->memory, "engine.memory",
                    members_place(table, "memory"));
    else
        lua_pop(lua, 1);
}

void engine_save_journal(lua_State *lua, int engine, place user)
{
    const thought *self = thought_of(lua);
    members table = {lua, engine, user};
    if (members_push(table, "journal", LUA_TTABLE))
        self->reply->journal_changed = memory_save_journal(
            lua, &self->reply->journal, self->turn->journal, members_place(table, "journal"));
    else
        lua_pop(lua, 1);
}
