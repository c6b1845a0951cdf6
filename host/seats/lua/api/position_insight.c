#include "seats/lua/api/position_insight.h"

#include "seats/lua/api/arguments.h"
#include "seats/lua/api/position.h"

typedef struct subject {
    const rk_insight_extension *insight;
    const rk_rules *rules;
    const rk_position *position;
} subject;

static subject check_subject(lua_State *lua)
{
    const thought *self = thought_of(lua);
    return (subject){self->insight, thought_rules(self), position_check(lua)};
}

int pos_phase(lua_State *lua)
{
    subject of = check_subject(lua);
    lua_pushnumber(lua, of.insight->phase(of.rules, of.position));
    return 1;
}

int pos_attacks(lua_State *lua)
{
    subject of = check_subject(lua);
    return push_set(lua, of.insight->attacks(of.rules, of.position, check_square(lua, 2)));
}

int pos_attackers(lua_State *lua)
{
    subject of = check_subject(lua);
    rk_square square = check_square(lua, 2);
    rk_squares attackers = 0;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (lua_isnoneornil(lua, 3) || position_check_side(lua, 3) == side)
            attackers |= of.insight->attackers(of.rules, of.position, square, side);
    return push_set(lua, attackers);
}

int pos_threats(lua_State *lua)
{
    subject of = check_subject(lua);
    return push_set(lua, of.insight->threats(of.rules, of.position, position_check_side(lua, 2)));
}

int pos_control(lua_State *lua)
{
    subject of = check_subject(lua);
    return push_set(lua, of.insight->control(of.rules, of.position, position_check_side(lua, 2)));
}

int pos_mobility(lua_State *lua)
{
    subject of = check_subject(lua);
    lua_pushinteger(lua, of.insight->mobility(of.rules, of.position, position_check_side(lua, 2)));
    return 1;
}

static void push_motif(lua_State *lua, const rk_motif *motif)
{
    static const char *const names[] = {
        [RK_MOTIF_FORK] = "fork",
        [RK_MOTIF_PIN] = "pin",
        [RK_MOTIF_SKEWER] = "skewer",
        [RK_MOTIF_DISCOVERED_ATTACK] = "discovered_attack",
        [RK_MOTIF_LOOSE_PIECE] = "loose_piece",
        [RK_MOTIF_BACK_RANK] = "back_rank",
    };
    static const char *const known[] = {"kind", "attacker", "targets", "through", NULL};
    lua_newtable(lua);
    members_restrict(lua, known);
    lua_pushstring(lua, (size_t)motif->kind < RK_COUNT(names) ? names[motif->kind] : NULL);
    lua_setfield(lua, -2, "kind");
    push_square(lua, motif->attacker);
    lua_setfield(lua, -2, "attacker");
    push_set(lua, motif->targets);
    lua_setfield(lua, -2, "targets");
    if (motif->through != RK_NO_SQUARE) {
        push_square(lua, motif->through);
        lua_setfield(lua, -2, "through");
    }
}

int pos_motifs(lua_State *lua)
{
    subject of = check_subject(lua);
    rk_motif motifs[RK_MAX_MOTIFS];
    int count = (int)of.insight->motifs(of.rules, of.position, position_check_side(lua, 2), motifs);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        push_motif(lua, &motifs[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}
