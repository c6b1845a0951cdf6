#include "opponent/api/position.h"

#include "opponent/api/move.h"
#include "opponent/api/object.h"

#include <string.h>

static const char type_name[] = "position";

void position_push(lua_State *lua, const rk_position *position)
{
    rk_position *copy = lua_newuserdatauv(lua, sizeof *copy, 0);
    *copy = *position;
    luaL_setmetatable(lua, type_name);
}

/* A leaf is a light userdata that holds only its serial number. That costs no allocation, and
 * tells a leaf that was kept from the one that is lent now. */
void position_lend(lua_State *lua, const rk_position *position)
{
    thought *self = thought_of(lua);
    self->leaf = position;
    lua_pushlightuserdata(lua, (void *)++self->leaf_number); /* NOLINT(performance-no-int-to-ptr) */
}

void position_take_back(lua_State *lua)
{
    thought_of(lua)->leaf = NULL;
}

/* The position that a method was called on. */
static const rk_position *check_position(lua_State *lua)
{
    if (lua_islightuserdata(lua, 1)) {
        const thought *self = thought_of(lua);
        if (!self->leaf || (uintptr_t)lua_touserdata(lua, 1) != self->leaf_number)
            SCRIPT_FAIL(lua, HERE,
                        RK_N("A position given to “evaluate” cannot be used after it returns."));
        return self->leaf;
    }
    const rk_position *position = luaL_testudata(lua, 1, type_name);
    if (!position)
        SCRIPT_FAIL(lua, HERE, RK_N("Call a position's methods with a colon, as in pos:moves()."));
    return position;
}

static const char *name_argument(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
}

static rk_side check_side(lua_State *lua, int index)
{
    const char *name = name_argument(lua, index);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (strcmp(name, side_name(side)) == 0)
            return side;
    const char *const known[] = {side_name(RK_WHITE), side_name(RK_BLACK), NULL};
    refuse_unknown_name(lua, HERE, index, known);
}

static int32_t check_kind(lua_State *lua, int index, const rk_rules *rules)
{
    const char *name = name_argument(lua, index);
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        if (strcmp(name, rules->pieces[kind].name) == 0)
            return (int32_t)kind;
    const char *known[RK_MAX_PIECE_KINDS + 1] = {NULL};
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        known[kind] = rules->pieces[kind].name;
    refuse_unknown_name(lua, HERE, index, known);
}

static rk_position_info inspect(const rk_rules *rules, const rk_position *position)
{
    rk_position_info info;
    rules->inspect(rules, position, &info);
    return info;
}

rk_side position_turn(const rk_rules *rules, const rk_position *position)
{
    return inspect(rules, position).turn;
}

static int pos_side(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    lua_pushstring(lua, side_name(position_turn(rules, check_position(lua))));
    return 1;
}

/* The moves of both sides since the game's first, counting those before a set-up position. */
static int pos_ply(lua_State *lua)
{
    rk_position_info info = inspect(thought_rules(thought_of(lua)), check_position(lua));
    lua_pushinteger(lua, 2 * ((lua_Integer)info.move_number - 1) + (info.turn == RK_BLACK));
    return 1;
}

/* Takes (pos, side, piece). */
static rk_squares squares_asked_for(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const rk_position *position = check_position(lua);
    rk_side side = check_side(lua, 2);
    return rules->squares_of(rules, position, side, check_kind(lua, 3, rules));
}

static int pos_pieces(lua_State *lua)
{
    lua_pushinteger(lua, (lua_Integer)squares_asked_for(lua));
    return 1;
}

static int pos_count(lua_State *lua)
{
    lua_pushinteger(lua, rk_count(squares_asked_for(lua)));
    return 1;
}

static int pos_score(lua_State *lua)
{
    const thought *self = thought_of(lua);
    const rk_rules *rules = thought_rules(self);
    const rk_search *search = self->turn->search;
    const rk_position *position = check_position(lua);
    rk_side side = check_side(lua, 2);
    int32_t score = search->evaluate(search, rules, position, thought_weights(self), NULL);
    lua_pushinteger(lua, side == position_turn(rules, position) ? score : -score);
    return 1;
}

static int pos_moves(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const rk_position *position = check_position(lua);
    rk_move moves[RK_MAX_MOVES];
    int count = (int)rules->moves(rules, position, moves);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        move_push(lua, position, moves[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int pos_play(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const rk_position *position = check_position(lua);
    rk_position next;
    rules->play(rules, position, move_check(lua, 2, position, HERE), &next);
    position_push(lua, &next);
    return 1;
}

void position_open(lua_State *lua)
{
    static const luaL_Reg fields[] = {{"side", pos_side}, {"ply", pos_ply}, {0}};
    static const luaL_Reg methods[] = {
        {"pieces", pos_pieces}, {"count", pos_count}, {"score", pos_score},
        {"moves", pos_moves},   {"play", pos_play},   {0},
    };
    static const luaL_Reg events[] = {{0}};
    static const object_type type = {type_name, methods, fields, events};

    lua_pushlightuserdata(lua, NULL);
    object_define(lua, &type);
    lua_setmetatable(lua, -2); /* of every light userdata, and so of every leaf */
    lua_pop(lua, 1);
}
