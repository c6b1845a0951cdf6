#include "seats/lua/hooks.h"

#include "seats/lua/api/engine_base.h"
#include "seats/lua/api/position.h"
#include "seats/lua/book/book.h"

static const char *const game_members[] = {"result",   "reason", "score", "side",
                                           "opponent", "start",  "moves", NULL};
static const char *const offer_members[] = {"side", "score", NULL};

static void set_text(lua_State *lua, const char *name, const char *text)
{
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, name);
}

static void push_ended_game(lua_State *lua)
{
    const opponent_turn *turn = thought_of(lua)->turn;
    const seat_question *asked = &turn->question;
    lua_newtable(lua);
    set_text(lua, "result", result_name(asked->result));
    set_text(lua, "reason", asked->reason);
    set_text(lua, "side", side_name(asked->side));
    set_text(lua, "opponent", asked->opponent);
    if (asked->result == RK_DRAW)
        lua_pushnumber(lua, 0.5);
    else
        lua_pushinteger(lua, asked->result == rk_win_for(asked->side));
    lua_setfield(lua, -2, "score");
    position_push(lua, &turn->game->start);
    lua_setfield(lua, -2, "start");
    engine_push_history(lua);
    lua_setfield(lua, -2, "moves");
    members_restrict(lua, game_members);
}

static void push_offer(lua_State *lua)
{
    const thought *self = thought_of(lua);
    rk_side side = self->turn->question.side;
    int32_t score = self->report->lines[0].score;
    lua_newtable(lua);
    set_text(lua, "side", side_name(side));
    lua_pushinteger(lua, game_turn(self->turn->game) == side ? score : -score);
    lua_setfield(lua, -2, "score");
    members_restrict(lua, offer_members);
}

static draw_answer read_draw_answer(lua_State *lua, place where)
{
    if (lua_isnil(lua, -1))
        return DRAW_AS_USUAL;
    if (!lua_isboolean(lua, -1))
        SCRIPT_FAIL(lua, where, RK_N("“accept_draw” must return true, false or nil, not “{1}”."),
                    value_in_words(lua, -1));
    return lua_toboolean(lua, -1) ? DRAW_ACCEPTED : DRAW_DECLINED;
}

void hooks_ask(lua_State *lua)
{
    thought *self = thought_of(lua);
    question_kind kind = self->turn->question.kind;
    engine_push_without_search(lua);
    int engine = lua_gettop(lua);
    if (kind == ASK_BOOK) {
        book_choose(lua, engine);
        return;
    }
    if (!members_push(self->personality, kind == ASK_DRAW ? "accept_draw" : "finish",
                      LUA_TFUNCTION))
        return;
    (kind == ASK_DRAW ? push_offer : push_ended_game)(lua);
    lua_pushvalue(lua, engine);
    place hook = sandbox_call(lua, 2);
    if (kind == ASK_DRAW)
        self->reply->answer.draw = read_draw_answer(lua, hook);
    engine_save_journal(lua, engine, hook);
}
