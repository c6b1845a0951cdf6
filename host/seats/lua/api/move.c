#include "seats/lua/api/move.h"

#include "seats/lua/api/arguments.h"
#include "seats/lua/api/object.h"
#include "seats/lua/api/position.h"

#include <string.h>

static const char type_name[] = "move";

/* It carries its position, so that its texts are written only if a script asks for them. */
typedef struct scripted_move {
    rk_position position;
    rk_move move;
} scripted_move;

typedef struct move_text {
    char text[RK_MOVE_TEXT_SIZE];
} move_text;

void move_push(lua_State *lua, const rk_position *position, rk_move move)
{
    scripted_move *self = lua_newuserdatauv(lua, sizeof *self, 0);
    *self = (scripted_move){*position, move};
    luaL_setmetatable(lua, type_name);
}

static move_text text_of(lua_State *lua, int index, rk_notation notation)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const scripted_move *self = luaL_checkudata(lua, index, type_name);
    move_text written;
    rules->write_move(rules, &self->position, self->move, notation, written.text);
    return written;
}

static rk_move read_text(lua_State *lua, const char *text, const rk_position *position, place where)
{
    rk_problem refusal = {.voice = sandbox_of(lua)->voice};
    rk_move move;
    if (!position_read_move(thought_rules(thought_of(lua)), position, text, &move, &refusal))
        SCRIPT_FAIL(lua, where, RK_N("“{1}” cannot be played. {2}"), text, refusal.detail);
    return move;
}

static rk_move read_move_or_text(lua_State *lua, int index, const rk_position *position,
                                 place where)
{
    if (lua_type(lua, index) == LUA_TSTRING)
        return read_text(lua, lua_tostring(lua, index), position, where);
    const scripted_move *self = luaL_testudata(lua, index, type_name);
    if (!self)
        SCRIPT_FAIL(lua, where, RK_N("A move or its text is needed, not “{1}”."),
                    value_in_words(lua, index));
    if (memcmp(self->position.bytes, position->bytes, sizeof position->bytes) == 0)
        return self->move;
    return read_text(lua, text_of(lua, index, RK_NOTATION_UCI).text, position, where);
}

rk_move move_check(lua_State *lua, int index, const rk_position *position, place where)
{
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index))
        return read_move_or_text(lua, index, position, where);
    lua_pushliteral(lua, "move");
    bool is_line = lua_rawget(lua, index) != LUA_TNIL;
    rk_move move = read_move_or_text(lua, is_line ? lua_gettop(lua) : index, position, where);
    lua_pop(lua, 1);
    return move;
}

static int move_uci(lua_State *lua)
{
    lua_pushstring(lua, text_of(lua, 1, RK_NOTATION_UCI).text);
    return 1;
}

static int move_san(lua_State *lua)
{
    lua_pushstring(lua, text_of(lua, 1, RK_NOTATION_SAN).text);
    return 1;
}

static rk_move_info info_asked_for(lua_State *lua)
{
    const scripted_move *self = luaL_checkudata(lua, 1, type_name);
    return position_describe(thought_rules(thought_of(lua)), &self->position, self->move);
}

static int move_from(lua_State *lua)
{
    return push_square(lua, info_asked_for(lua).from);
}

static int move_to(lua_State *lua)
{
    return push_square(lua, info_asked_for(lua).to);
}

static int move_captures(lua_State *lua)
{
    return push_square_names(lua, info_asked_for(lua).captures);
}

static int move_piece(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const scripted_move *self = luaL_checkudata(lua, 1, type_name);
    rk_side side;
    int32_t kind = rk_piece_at(rules, &self->position, info_asked_for(lua).from, &side);
    lua_pushstring(lua, kind == RK_NO_PIECE ? NULL : rules->pieces[kind].name);
    return 1;
}

/* The kind of which the mover has more afterwards: a game may promote without offering a choice. */
static int move_promotion(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const scripted_move *self = luaL_checkudata(lua, 1, type_name);
    rk_side side = position_inspect(rules, &self->position).turn;
    rk_position next;
    rules->play(rules, &self->position, self->move, &next);
    bool grows =
        rk_count(rk_army(rules, &next, side)) > rk_count(rk_army(rules, &self->position, side));
    const char *name = NULL;
    for (int32_t kind = 0; !grows && kind < (int32_t)rules->piece_count; kind++)
        if (rk_count(rules->squares_of(rules, &next, side, kind)) >
            rk_count(rules->squares_of(rules, &self->position, side, kind)))
            name = rules->pieces[kind].name;
    lua_pushstring(lua, name);
    return 1;
}

static int move_is_pass(lua_State *lua)
{
    lua_pushboolean(lua, info_asked_for(lua).pass);
    return 1;
}

static int move_gives_check(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const scripted_move *self = luaL_checkudata(lua, 1, type_name);
    rk_position next;
    rules->play(rules, &self->position, self->move, &next);
    lua_pushboolean(lua, position_in_check(rules, &next));
    return 1;
}

static int moves_equal(lua_State *lua)
{
    bool both = luaL_testudata(lua, 1, type_name) && luaL_testudata(lua, 2, type_name);
    lua_pushboolean(lua, both && strcmp(text_of(lua, 1, RK_NOTATION_UCI).text,
                                        text_of(lua, 2, RK_NOTATION_UCI).text) == 0);
    return 1;
}

void move_open(lua_State *lua)
{
    static const luaL_Reg fields[] = {
        {"uci", move_uci},
        {"san", move_san},
        {"from", move_from},
        {"to", move_to},
        {"piece", move_piece},
        {"captures", move_captures},
        {"check", move_gives_check},
        {"pass", move_is_pass},
        {"promotion", move_promotion},
        {0},
    };
    static const luaL_Reg methods[] = {{0}};
    static const luaL_Reg events[] = {{"__eq", moves_equal}, {"__tostring", move_san}, {0}};
    static const object_type type = {type_name, methods, fields, events};

    object_define(lua, &type);
    lua_pop(lua, 1);
}
