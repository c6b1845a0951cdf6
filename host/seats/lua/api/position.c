#include "seats/lua/api/position.h"

#include "seats/lua/api/arguments.h"
#include "seats/lua/api/move.h"
#include "seats/lua/api/object.h"
#include "seats/lua/api/position_insight.h"
#include "seats/lua/api/position_worth.h"

#include <rookery/support/fen.h>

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
    thought_of(lua)->scorer.score = NULL;
}

/* NULL if the value at `index` is no position. */
static inline const rk_position *position_at(lua_State *lua, int index)
{
    if (!lua_islightuserdata(lua, index))
        return luaL_testudata(lua, index, type_name);
    const thought *self = thought_of(lua);
    if (!self->leaf || (uintptr_t)lua_touserdata(lua, index) != self->leaf_number)
        SCRIPT_FAIL(lua, HERE,
                    RK_N("A position given to “evaluate” cannot be used after it returns."));
    return self->leaf;
}

const rk_position *position_check(lua_State *lua)
{
    const rk_position *position = position_at(lua, 1);
    if (!position)
        SCRIPT_FAIL(lua, HERE, RK_N("Call a position's methods with a colon, as in pos:moves()."));
    return position;
}

rk_side position_check_side(lua_State *lua, int index)
{
    const void *name = lua_topointer(lua, index);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (name == thought_of(lua)->side_names[side])
            return side;
    return check_side(lua, index);
}

static int32_t kind_of_king(const rk_rules *rules)
{
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        if (rules->pieces[kind].set_piece == RK_SET_KING)
            return kind;
    return RK_NO_PIECE;
}

int32_t position_check_kind(lua_State *lua, int index, place where)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const void *name = lua_topointer(lua, index);
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        if (name == thought_of(lua)->kind_names[kind])
            return (int32_t)kind;
    /* So that a script for every game finds the king, whatever this one calls it. */
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    if (strcmp(text, "king") == 0 && kind_of_king(rules) != RK_NO_PIECE)
        return kind_of_king(rules);
    const char *known[RK_MAX_PIECE_KINDS + 1] = {NULL};
    for (uint32_t kind = 0; kind < rules->piece_count; kind++) {
        known[kind] = rules->pieces[kind].name;
        if (strcmp(text, known[kind]) == 0) /* too long for Lua to keep one copy */
            return (int32_t)kind;
    }
    refuse_unknown_name(lua, where, index, known);
}

rk_position position_read(lua_State *lua, int index)
{
    const rk_position *given = position_at(lua, index);
    if (given)
        return *given;
    if (lua_type(lua, index) != LUA_TSTRING)
        SCRIPT_FAIL(lua, HERE, RK_N("A position or its FEN is needed, not “{1}”."),
                    value_in_words(lua, index));
    rk_problem refusal = {.voice = sandbox_of(lua)->voice};
    rk_position read;
    sandbox_check(lua); /* the text may be long */
    if (!position_from_fen(thought_rules(thought_of(lua)), lua_tostring(lua, index), &read,
                           &refusal))
        SCRIPT_FAIL(lua, HERE, "{1}", refusal.detail);
    return read;
}

static int pos_side(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    lua_pushstring(lua, side_name(position_inspect(rules, position_check(lua)).turn));
    return 1;
}

/* The moves of both sides since the game's first, counting those before a set-up position. */
static int pos_ply(lua_State *lua)
{
    rk_position_info info = position_inspect(thought_rules(thought_of(lua)), position_check(lua));
    lua_pushinteger(lua, 2 * ((lua_Integer)info.move_number - 1) + (info.turn == RK_BLACK));
    return 1;
}

static int pos_variant(lua_State *lua)
{
    position_check(lua);
    lua_pushstring(lua, thought_rules(thought_of(lua))->component.name);
    return 1;
}

static int pos_fen(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, position_check(lua), fen);
    lua_pushstring(lua, fen);
    return 1;
}

static int pos_key(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    lua_pushinteger(lua, (lua_Integer)position_inspect(rules, position_check(lua)).key);
    return 1;
}

/* The rights are in the FEN, as K and Q or as the files of the rooks. */
static int pos_castling(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    char text[RK_FEN_SIZE];
    rules->write_fen(rules, position_check(lua), text);
    rk_side side = position_check_side(lua, 2);
    rk_fen fen;
    bool readable = kind_of_king(rules) != RK_NO_PIECE && rk_fen_read(rules, text, &fen, NULL);
    rk_squares king = readable ? fen.pieces[side][kind_of_king(rules)] : 0;

    bool kingside = false, queenside = false;
    for (const char *right = fen.castling; king && *right; right++) {
        char letter = rk_upper(*right);
        if (rk_letter_of(side, letter) != *right)
            continue;
        int king_file = rk_grid_file(RK_GRID(rules), rk_first(king));
        bool east = letter == 'K' || (letter != 'Q' && letter - 'A' > king_file);
        kingside |= east;
        queenside |= !east;
    }
    lua_pushboolean(lua, kingside);
    lua_pushboolean(lua, queenside);
    return 2;
}

bool position_in_check(const rk_rules *rules, const rk_position *position)
{
    rk_marked_squares marked = rk_marks(rules, position);
    rk_squares kings = marked.check | marked.endangered;
    return kings && kings & rk_army(rules, position, position_inspect(rules, position).turn);
}

static int pos_check(lua_State *lua)
{
    lua_pushboolean(lua, position_in_check(thought_rules(thought_of(lua)), position_check(lua)));
    return 1;
}

static int pos_frozen(lua_State *lua)
{
    return push_set(lua, rk_marks(thought_rules(thought_of(lua)), position_check(lua)).frozen);
}

static rk_outcome outcome_asked_for(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    rk_outcome outcome;
    rules->outcome(rules, position_check(lua), 1, &outcome);
    return outcome;
}

static int pos_result(lua_State *lua)
{
    rk_result result = outcome_asked_for(lua).result;
    lua_pushstring(lua, result == RK_ONGOING ? NULL : result_name(result));
    return 1;
}

static int pos_reason(lua_State *lua)
{
    rk_outcome outcome = outcome_asked_for(lua);
    lua_pushstring(lua, outcome.result == RK_ONGOING ? NULL : outcome.reason);
    return 1;
}

static int pos_piece_at(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const rk_position *position = position_check(lua);
    rk_side side;
    int32_t kind = rk_piece_at(rules, position, check_square(lua, 2), &side);
    lua_pushstring(lua, kind == RK_NO_PIECE ? NULL : rules->pieces[kind].name);
    lua_pushstring(lua, kind == RK_NO_PIECE ? NULL : side_name(side));
    return 2;
}

static int pos_moves(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const rk_position *position = position_check(lua);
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
    const rk_position *position = position_check(lua);
    rk_position next;
    rules->play(rules, position, move_check(lua, 2, position, HERE), &next);
    position_push(lua, &next);
    return 1;
}

/* The registry holds the string, so its address lasts as long as the state. */
static const void *keep_name(lua_State *lua, const char *name)
{
    lua_pushstring(lua, name);
    const void *address = lua_topointer(lua, -1);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    return address;
}

static void keep_names(lua_State *lua)
{
    thought *self = thought_of(lua);
    const rk_rules *rules = thought_rules(self);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        self->side_names[side] = keep_name(lua, side_name(side));
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        self->kind_names[kind] = keep_name(lua, rules->pieces[kind].name);
}

void position_open(lua_State *lua)
{
    static const luaL_Reg fields[] = {
        {"variant", pos_variant},
        {"side", pos_side},
        {"ply", pos_ply},
        {"fen", pos_fen},
        {"check", pos_check},
        {"frozen", pos_frozen},
        {"phase", pos_phase},
        {"result", pos_result},
        {"reason", pos_reason},
        {"key", pos_key},
        {0},
    };
    static const luaL_Reg methods[] = {
        {"pieces", pos_pieces},     {"count", pos_count},
        {"points", pos_points},     {"piece_at", pos_piece_at},
        {"attacks", pos_attacks},   {"attackers", pos_attackers},
        {"threats", pos_threats},   {"control", pos_control},
        {"mobility", pos_mobility}, {"motifs", pos_motifs},
        {"score", pos_score},       {"term", pos_term},
        {"moves", pos_moves},       {"play", pos_play},
        {"castling", pos_castling}, {0},
    };
    static const luaL_Reg events[] = {{0}};
    static const object_type type = {type_name, methods, fields, events};

    keep_names(lua);
    lua_pushlightuserdata(lua, NULL);
    object_define(lua, &type);
    lua_setmetatable(lua, -2); /* of every light userdata, and so of every leaf */
    lua_pop(lua, 1);
}
