#include "seats/lua/api/engine.h"

#include "base/passes.h"
#include "seats/lua/api/move.h"
#include "seats/lua/api/position.h"

#include <math.h>
#include <string.h>

/* The engine's functions have it as their upvalue. */
enum { ENGINE = lua_upvalueindex(1) };

static void push_line(lua_State *lua, const game *current, const rk_line *line)
{
    static const char *const known[] = {"move", "score", "pv", "mate", NULL};
    lua_newtable(lua);
    members_restrict(lua, known);
    move_push(lua, &current->position, line->moves[0]);
    lua_setfield(lua, -2, "move");
    lua_pushinteger(lua, line->score);
    lua_setfield(lua, -2, "score");
    engine_push_moves(lua, current->position, line->moves, line->length);
    lua_setfield(lua, -2, "pv");
    if (rk_moves_to_win(line->score) != 0) {
        lua_pushinteger(lua, rk_moves_to_win(line->score));
        lua_setfield(lua, -2, "mate");
    }
}

/* What the level's `judge` makes of a line. */
static int32_t judged_score(lua_State *lua, const game *current, const rk_line *line)
{
    const thought *self = thought_of(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self->judge);
    push_line(lua, current, line);
    position_push(lua, &current->position);
    place judge = sandbox_call(lua, 2);
    double score = lua_tonumber(lua, -1);
    if (lua_type(lua, -1) != LUA_TNUMBER || isnan(score))
        SCRIPT_FAIL(lua, judge, RK_N("“judge” must return a number, not “{1}”."),
                    value_in_words(lua, -1));
    lua_pop(lua, 1);
    /* Only the search can find a win. */
    return score == line->score
               ? line->score
               : (int32_t)lround(fmax(-RK_SCORE_LIMIT, fmin(score, RK_SCORE_LIMIT)));
}

/* Scores the lines anew, and keeps them best first. */
static void judge_lines(lua_State *lua, const game *current, rk_line *lines, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        rk_line line = lines[i];
        line.score = judged_score(lua, current, &line);
        uint32_t at = i;
        for (; at > 0 && lines[at - 1].score < line.score; at--)
            lines[at] = lines[at - 1];
        lines[at] = line;
    }
}

/* Covers the level's own lines too, or a personality that asks for the few best would be spared the
 * level's mistakes. */
static budget widened(budget asked, const budget *level)
{
    bool narrower = asked.lines == 1 || (asked.margin > 0 && asked.margin < level->margin);
    if (narrower || level->margin == 0)
        asked.margin = level->margin;
    if (asked.lines < level->lines)
        asked.lines = level->lines;
    return asked;
}

/* The report's lines are left on the stack. */
static rk_search_report search_and_judge(lua_State *lua, const budget *asked,
                                         const search_subject *subject)
{
    budget wide = widened(*asked, &thought_of(lua)->budget);
    rk_search_report report = *thought_search(lua, &wide, subject);
    sandbox_check(lua);
    rk_line *lines = lua_newuserdatauv(lua, report.line_count * sizeof *lines, 0);
    report.lines = memcpy(lines, report.lines, report.line_count * sizeof *lines);
    judge_lines(lua, subject->game, lines, report.line_count);

    uint32_t kept = 1;
    while (kept < report.line_count && kept < (uint32_t)asked->lines &&
           (asked->margin == 0 || lines[kept].score >= lines[0].score - asked->margin))
        kept++;
    report.line_count = kept;
    return report;
}

static void push_search(lua_State *lua, const budget *limits, const search_subject *subject)
{
    rk_search_report report = thought_of(lua)->judge ? search_and_judge(lua, limits, subject)
                                                     : *thought_search(lua, limits, subject);
    sandbox_check(lua);
    const rk_line *lines[RK_MAX_MOVES];
    uint32_t count = lines_without_idle_pass(subject->game, &report, lines);
    if (subject->game == thought_of(lua)->turn->game)
        lines_seen_note(&thought_of(lua)->seen, lines, count);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        push_line(lua, subject->game, lines[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

/* The game to search: the turn's, unless the option is another position, which `other` receives. */
static const game *game_asked_for(members options, game *other)
{
    lua_State *lua = options.lua;
    const game *current = thought_of(lua)->turn->game;
    lua_pushliteral(lua, "position");
    if (lua_rawget(lua, options.index) == LUA_TNIL)
        return current;
    rk_position position = position_read(lua, -1);
    *other = (game){.rules = current->rules, .start = position, .position = position};
    return memcmp(position.bytes, current->position.bytes, sizeof position.bytes) ? other : current;
}

static void read_moves_asked_for(members options, search_subject *subject,
                                 rk_move moves[RK_MAX_MOVES])
{
    lua_State *lua = options.lua;
    if (!members_push(options, "moves", LUA_TTABLE))
        return;
    subject->moves = moves;
    for (; lua_rawgeti(lua, -1, (lua_Integer)subject->move_count + 1) != LUA_TNIL;
         lua_pop(lua, 1)) {
        if (subject->move_count == RK_MAX_MOVES)
            SCRIPT_FAIL(lua, HERE, RK_N("This function takes at most {1} items at a time."),
                        rk_number(RK_MAX_MOVES).text);
        sandbox_check(lua);
        moves[subject->move_count++] = move_check(lua, -1, &subject->game->position, HERE);
    }
}

static int engine_search(lua_State *lua)
{
    if (lua_gettop(lua) == 0)
        lua_newtable(lua);
    if (lua_gettop(lua) > 1 || !lua_istable(lua, 1) || lua_rawequal(lua, 1, ENGINE))
        SCRIPT_FAIL(lua, HERE, RK_N("Call engine.search with a dot and one table of options."));
    members options = {lua, 1, HERE};
    budget limits = budget_of_search(options, &thought_of(lua)->budget);
    game other;
    rk_move moves[RK_MAX_MOVES];
    search_subject subject = {.game = game_asked_for(options, &other)};
    read_moves_asked_for(options, &subject, moves);

    bool over = subject.game == &other && is_final(game_outcome(&other));
    if (over || (subject.moves && subject.move_count == 0))
        lua_newtable(lua);
    else
        push_search(lua, &limits, &subject);
    return 1;
}

static _Noreturn void refuse_lines(lua_State *lua)
{
    SCRIPT_FAIL(lua, HERE, RK_N("engine.pick needs a list of lines, as engine.search gives them."));
}

/* Checks the line on top of the stack, so that a fault in it is not blamed on the level. */
static double check_line(lua_State *lua)
{
    if (!lua_istable(lua, -1) ||
        !members_push((members){lua, lua_gettop(lua), HERE}, "score", LUA_TNUMBER))
        refuse_lines(lua);
    double score = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    move_check(lua, -1, &thought_of(lua)->turn->game->position, HERE);
    return score;
}

/* Pushes those of the lines at `lines` that the level's own budget would have found. */
static void push_candidates(lua_State *lua, int lines)
{
    const budget *level = &thought_of(lua)->budget;
    double best = 0;
    lua_newtable(lua);
    for (int i = 1; i <= level->lines; i++) {
        if (lua_rawgeti(lua, lines, i) == LUA_TNIL && i > 1) {
            lua_pop(lua, 1);
            break;
        }
        double score = check_line(lua);
        if (i == 1)
            best = score;
        if (level->margin > 0 && score < best - level->margin)
            lua_pop(lua, 1);
        else
            lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
}

/* The level's choice among the lines on top of the stack. With no `pick`, that is the first. */
static rk_move pick_from_top(lua_State *lua, int engine)
{
    const thought *self = thought_of(lua);
    place where = HERE;
    if (self->pick) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, self->pick);
        lua_insert(lua, -2);
        lua_pushvalue(lua, engine);
        where = sandbox_call(lua, 2);
    } else {
        lua_rawgeti(lua, -1, 1);
    }
    return move_check(lua, -1, &self->turn->game->position, where);
}

static int engine_pick(lua_State *lua)
{
    if (!lua_istable(lua, 1))
        refuse_lines(lua);
    push_candidates(lua, 1);
    move_push(lua, &thought_of(lua)->turn->game->position, pick_from_top(lua, ENGINE));
    return 1;
}

rk_move engine_play_level(lua_State *lua, int engine)
{
    const thought *self = thought_of(lua);
    push_search(lua, &self->budget, &(search_subject){.game = self->turn->game});
    return pick_from_top(lua, engine);
}

static int engine_resign(lua_State *lua)
{
    thought_of(lua)->reply->answer.resigns = true;
    return 0;
}

void engine_push(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"search", engine_search}, {"pick", engine_pick}, {"resign", engine_resign}, {0}};
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    luaL_setfuncs(lua, functions, 1);
    budget_push(lua, &thought_of(lua)->budget);
    lua_setfield(lua, -2, "budget");
    engine_complete(lua);
}
