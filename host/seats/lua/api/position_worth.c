#include "seats/lua/api/position_worth.h"

#include "seats/lua/api/arguments.h"
#include "seats/lua/api/position.h"
#include "seats/lua/tables.h"

#include <string.h>

/* The host is built without POPCNT, so an empty upper half would cost a call. */
static int count_of(rk_squares set)
{
    return set >> 64 ? rk_count(set) : __builtin_popcountll((uint64_t)set);
}

/* Takes (pos, side). The rules are asked once for a leaf, however often the script asks. */
static const army_seen *army_asked_for(lua_State *lua)
{
    thought *self = thought_of(lua);
    const rk_position *position = position_check(lua);
    rk_side side = position_check_side(lua, 2);
    army_seen *army = &self->armies[side];
    uintptr_t leaf_number = position == self->leaf ? self->leaf_number : 0;
    if (leaf_number && army->leaf_number == leaf_number)
        return army;

    const rk_rules *rules = thought_rules(self);
    rk_squares all = 0;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        all |= army->kinds[kind] = rules->squares_of(rules, position, side, kind);
    army->all = all;
    army->leaf_number = leaf_number;
    return army;
}

/* Takes (pos, side) or (pos, side, piece). A nil piece is refused, as the misspelling it often is.
 */
static rk_squares squares_asked_for(lua_State *lua)
{
    if (lua_gettop(lua) == 2)
        return army_asked_for(lua)->all;
    const rk_rules *rules = thought_rules(thought_of(lua));
    const rk_position *position = position_check(lua);
    rk_side side = position_check_side(lua, 2);
    return rules->squares_of(rules, position, side, position_check_kind(lua, 3, HERE));
}

int pos_pieces(lua_State *lua)
{
    return push_set(lua, squares_asked_for(lua));
}

int pos_count(lua_State *lua)
{
    lua_pushinteger(lua, count_of(squares_asked_for(lua)));
    return 1;
}

int pos_points(lua_State *lua)
{
    const rk_rules *rules = thought_rules(thought_of(lua));
    const army_seen *army = army_asked_for(lua);
    int32_t points = 0;
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        if (rules->pieces[kind].points)
            points += rules->pieces[kind].points * count_of(army->kinds[kind]);
    lua_pushinteger(lua, points);
    return 1;
}

/* Takes (pos, side), and pushes for that side a score that is for the side to move. */
static int push_score(lua_State *lua, const rk_position *position, lua_Integer score)
{
    rk_side turn = position_inspect(thought_rules(thought_of(lua)), position).turn;
    lua_pushinteger(lua, position_check_side(lua, 2) == turn ? score : -score);
    return 1;
}

int pos_score(lua_State *lua)
{
    const thought *self = thought_of(lua);
    const rk_position *position = position_check(lua);
    const rk_leaf_scorer *scorer = &self->scorer;
    if (position == self->leaf && scorer->score)
        return push_score(lua, position, scorer->score(scorer->searcher, scorer->leaf));

    const rk_rules *rules = thought_rules(self);
    const rk_search *search = self->turn->search;
    int32_t native = search->evaluate(search, rules, position, thought_weights(self), NULL);
    return push_score(lua, position, piece_tables_score(self->tables, rules, position, native));
}

int pos_term(lua_State *lua)
{
    const thought *self = thought_of(lua);
    const rk_search *search = self->turn->search;
    const rk_position *position = position_check(lua);
    position_check_side(lua, 2);
    const char *name = thought_terms(self)[check_name(lua, 3, thought_terms(self))];
    int32_t shares[RK_MAX_TERMS];
    search->evaluate(search, thought_rules(self), position, thought_weights(self), shares);
    for (size_t i = 0; i < RK_MAX_TERMS && search->terms[i]; i++)
        if (strcmp(search->terms[i], name) == 0)
            return push_score(lua, position, shares[i]);
    return push_score(lua, position, 0);
}
