#include "seats/lua/tables.h"

#include "seats/lua/api/position.h"

#include <rookery/support/random.h>

#include <math.h>
#include <string.h>

/* A value and a square's bonus together fit an entry. */
enum { MOST_CENTIPAWNS = 10000, CENTIPAWNS_PER_POINT = 100 };

static const char *const table_members[] = {"values", "squares", "endgame", "replace", NULL};
static const char *const endgame_members[] = {"values", "squares", NULL};

/* The middlegame or the endgame, for White. */
typedef struct stage {
    int16_t values[RK_MAX_PIECE_KINDS];
    int16_t squares[RK_MAX_PIECE_KINDS][RK_MAX_SQUARES];
} stage;

/* The number on top of the stack, which belongs to the piece of that name. */
static int16_t check_centipawns(lua_State *lua, const char *piece, place where)
{
    double number = lua_tonumber(lua, -1);
    if (lua_type(lua, -1) != LUA_TNUMBER || !(fabs(number) <= MOST_CENTIPAWNS))
        SCRIPT_FAIL(lua, where, RK_N("“{1}” takes numbers from -{2} to {2}, not “{3}”."), piece,
                    rk_number(MOST_CENTIPAWNS).text, value_in_words(lua, -1));
    return (int16_t)lround(number);
}

/* Reads the list on top of the stack: the board as White sees it, or its left half. */
static void read_board(lua_State *lua, const char *piece, place where, int16_t *squares)
{
    rk_grid grid = sandbox_of(lua)->board.grid;
    int half = (grid.files + 1) / 2;
    int64_t count = lua_istable(lua, -1) ? (int64_t)lua_rawlen(lua, -1) : 0;
    int64_t whole_count = (int64_t)grid.ranks * grid.files, half_count = (int64_t)grid.ranks * half;
    if (count != whole_count && count != half_count)
        SCRIPT_FAIL(lua, where,
                    RK_N("The squares of “{1}” must be a list of {2} numbers, or of {3} for the "
                         "left half of the board. It has {4}."),
                    piece, rk_number(whole_count).text, rk_number(half_count).text,
                    rk_number(count).text);

    int columns = (int)count / grid.ranks;
    for (int rank = 0; rank < grid.ranks; rank++)
        for (int file = 0; file < grid.files; file++) {
            int column = file < columns ? file : grid.files - 1 - file;
            lua_rawgeti(lua, -1, (grid.ranks - 1 - rank) * columns + column + 1);
            squares[rk_grid_square(grid, file, rank)] = check_centipawns(lua, piece, where);
            lua_pop(lua, 1);
        }
}

/* Reads `values` or `squares`, each of which has a member for some of the pieces. */
static void read_pieces(members owner, const char *name, stage *read)
{
    lua_State *lua = owner.lua;
    if (members_push(owner, name, LUA_TTABLE)) {
        members pieces = {lua, lua_gettop(lua), members_place(owner, name)};
        for (lua_pushnil(lua); lua_next(lua, pieces.index); lua_settop(lua, pieces.index + 1)) {
            const char *piece = value_in_words(lua, pieces.index + 1);
            place where = members_place(pieces, piece);
            int32_t kind = position_check_kind(lua, pieces.index + 1, where);
            lua_pushvalue(lua, pieces.index + 2);
            if (strcmp(name, "values") == 0)
                read->values[kind] = check_centipawns(lua, piece, where);
            else
                read_board(lua, piece, where, read->squares[kind]);
        }
    }
    lua_pop(lua, 1);
}

/* What is not given stays as it was. */
static void read_stage(members given, const char *const *known, stage *read)
{
    members_check(given, known);
    read_pieces(given, "values", read);
    read_pieces(given, "squares", read);
}

/* As in pos.phase, for which pawns count only in a game that has no insight of its own. */
static int16_t phase_of(const rk_rules *rules, int32_t kind)
{
    const rk_piece_kind *piece = &rules->pieces[kind];
    bool counts =
        piece->set_piece != RK_SET_PAWN || !rk_extension(&rules->component, RK_INSIGHT_EXTENSION);
    return (int16_t)(counts ? piece->points : 0);
}

static rk_table_sum sum_of(const rk_tables *tables, const rk_rules *rules,
                           const rk_position *position)
{
    rk_table_sum sum = {0};
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            for (rk_squares left = rules->squares_of(rules, position, side, kind); left;)
                rk_table_add(&sum, tables->entries[rk_piece_code(side, kind)][rk_take_first(&left)],
                             1);
    return sum;
}

/* Black's are White's upside down. */
static void fill_entries(rk_tables *tables, const rk_rules *rules, const stage *middlegame,
                         const stage *endgame)
{
    rk_grid grid = RK_GRID(rules);
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++) {
        int16_t phase = phase_of(rules, kind);
        for (rk_squares left = rk_grid_all(grid); left;) {
            rk_square square = rk_take_first(&left);
            rk_square opposite = rk_grid_square(grid, rk_grid_file(grid, square),
                                                grid.ranks - 1 - rk_grid_rank(grid, square));
            int early = middlegame->values[kind] + middlegame->squares[kind][square];
            int late = endgame->values[kind] + endgame->squares[kind][square];
            tables->entries[rk_piece_code(RK_WHITE, kind)][square] =
                (rk_table_entry){(int16_t)early, (int16_t)late, phase};
            tables->entries[rk_piece_code(RK_BLACK, kind)][opposite] =
                (rk_table_entry){(int16_t)-early, (int16_t)-late, phase};
        }
    }
    rk_position start;
    rules->start(rules, 0, &start);
    int32_t full_phase = sum_of(tables, rules, &start).phase;
    tables->full_phase = full_phase > 0 ? full_phase : 1;
}

static void read_tables(members given, rk_tables *tables)
{
    lua_State *lua = given.lua;
    const rk_rules *rules = thought_rules(thought_of(lua));
    tables->replace = members_boolean(given, "replace", false);
    stage middlegame = {0};
    for (uint32_t kind = 0; tables->replace && kind < rules->piece_count; kind++)
        middlegame.values[kind] =
            (int16_t)fmin(CENTIPAWNS_PER_POINT * rules->pieces[kind].points, MOST_CENTIPAWNS);
    read_stage(given, table_members, &middlegame);

    stage endgame = middlegame;
    if (members_push(given, "endgame", LUA_TTABLE))
        read_stage((members){lua, lua_gettop(lua), members_place(given, "endgame")},
                   endgame_members, &endgame);
    lua_pop(lua, 1);
    fill_entries(tables, rules, &middlegame, &endgame);
}

void piece_tables_check(members personality)
{
    lua_State *lua = personality.lua;
    if (members_push(personality, "tables", LUA_TTABLE))
        members_check((members){lua, lua_gettop(lua), members_place(personality, "tables")},
                      table_members);
    lua_pop(lua, 1);
}

const rk_tables *piece_tables_read(members personality)
{
    lua_State *lua = personality.lua;
    rk_tables *tables = NULL;
    if (members_push(personality, "tables", LUA_TTABLE)) {
        tables = memset(lua_newuserdatauv(lua, sizeof *tables, 0), 0, sizeof *tables);
        luaL_ref(lua, LUA_REGISTRYINDEX);
        read_tables((members){lua, lua_gettop(lua), members_place(personality, "tables")}, tables);
    }
    lua_pop(lua, 1);
    return tables;
}

int32_t piece_tables_score(const rk_tables *tables, const rk_rules *rules,
                           const rk_position *position, int32_t native)
{
    if (!tables)
        return native;
    rk_side turn = position_inspect(rules, position).turn;
    int32_t score = rk_table_score(tables, sum_of(tables, rules, position), turn);
    score += tables->replace ? 0 : native;
    return score < -RK_SCORE_LIMIT ? -RK_SCORE_LIMIT
                                   : (score > RK_SCORE_LIMIT ? RK_SCORE_LIMIT : score);
}

uint64_t piece_tables_digest(const rk_tables *tables, const rk_rules *rules)
{
    uint64_t digest = tables->replace;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        for (rk_square square = 0; square < RK_MAX_SQUARES; square++) {
            rk_table_entry entry = tables->entries[rk_piece_code(RK_WHITE, kind)][square];
            digest = rk_mix(digest,
                            (uint32_t)(uint16_t)entry.middlegame << 16 | (uint16_t)entry.endgame);
        }
    return digest;
}
