#include "seats/lua/thought.h"

#include "seats/lua/api/position.h"
#include "seats/lua/tables.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>

#include <math.h>
#include <string.h>

/* The part of a move's time that is kept for scripts to pick the move and hand it over. */
enum { RESERVE_DIVISOR = 20, MOST_RESERVE_MILLISECONDS = 50 };

/* What the level has at least when a personality has used up the time and failed. */
enum { RESCUE_MILLISECONDS = 100 };

/* Far more than one depth takes, but for a board crowded with captures. */
enum { MOST_GLANCE_NODES = 50000 };

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

void thought_set_budget(thought *self, budget whole)
{
    if (self->turn->milliseconds > 0)
        whole.milliseconds = self->turn->milliseconds;
    int64_t usable = whole.milliseconds;
    if (self->turn->level_path || self->turn->personality_path)
        usable -= smaller(usable / RESERVE_DIVISOR, MOST_RESERVE_MILLISECONDS);
    int64_t soonest = rk_now_milliseconds() + smaller(usable, RESCUE_MILLISECONDS);
    self->budget = whole;
    self->ends = larger(self->started + usable, soonest);
    if (self->turn->cutoff) {
        self->ends = smaller(self->ends, thought_before_cutoff(self, SEARCHING_PERCENT));
        self->budget.milliseconds =
            (int32_t)smaller(whole.milliseconds, larger(self->ends - self->started, 1));
    }
}

int64_t thought_before_cutoff(const thought *self, int64_t percent)
{
    int64_t cutoff = self->turn->cutoff;
    return cutoff - larger(cutoff - rk_now_milliseconds(), 0) * (100 - percent) / 100;
}

/* The context of a search's callbacks. */
typedef struct running_search {
    thought *thought;
    const search_subject *subject; /* or NULL */
    int64_t ends;
    bool deep_enough; /* for whoever hears of its progress */

    /* Only with a scripted evaluation. */
    lua_State *lua;
    int handler; /* on the stack, below the function and the names of the two sides */
    rk_side me;
    int64_t last_asked, longest_wait;                        /* for should_stop() */
    enum { LEAF_SCORED, LEAF_RAISED, LEAF_NO_SCORE } status; /* the culprit is left on the stack */
} running_search;

/* The search asks between any two slow leaves, so none is begun that would end too late. */
static bool should_stop(void *context)
{
    running_search *running = context;
    int64_t now = rk_now_milliseconds();
    if (running->lua && now - running->last_asked > running->longest_wait)
        running->longest_wait = now - running->last_asked;
    running->last_asked = now;
    return running->deep_enough || is_raised(running->thought->turn->stop) ||
           now + running->longest_wait >= running->ends;
}

static void tell_progress(void *context, const rk_search_report *report)
{
    running_search *running = context;
    const search_orders *orders = &running->thought->turn->orders;
    running->deep_enough |= !orders->progress(orders->context, report);
}

/* No error may be raised here: it would jump over the search's own frames. */
static bool evaluate_leaf(void *context, const rk_position *position, int32_t *score)
{
    running_search *running = context;
    lua_State *lua = running->lua;
    if (running->status != LEAF_SCORED)
        return false;

    lua_pushvalue(lua, running->handler + 1);
    position_lend(lua, position);
    lua_pushvalue(lua, running->handler + 2);
    lua_pushvalue(lua, running->handler + 3);
    if (lua_pcall(lua, 3, 1, running->handler) != LUA_OK)
        running->status = LEAF_RAISED;
    else if (lua_type(lua, -1) != LUA_TNUMBER || isnan(lua_tonumber(lua, -1)))
        running->status = LEAF_NO_SCORE;
    position_take_back(lua);
    if (running->status != LEAF_SCORED)
        return false;

    double mine = fmax(-RK_SCORE_LIMIT, fmin(lua_tonumber(lua, -1), RK_SCORE_LIMIT));
    lua_pop(lua, 1);
    bool my_turn = position_inspect(thought_rules(running->thought), position).turn == running->me;
    *score = (int32_t)lround(my_turn ? mine : -mine);
    return true;
}

/* The same for every move of one game with the same weights, tables and contempt, and never 0. */
static uint64_t owner_of(const thought *self)
{
    uint64_t owner = rk_mix(self->turn->seed, (uintptr_t)thought_rules(self));
    for (size_t term = 0; self->weighted && term < RK_MAX_TERMS; term++) {
        uint32_t bits;
        memcpy(&bits, &self->weights[term], sizeof bits);
        owner = rk_mix(owner, bits);
    }
    if (self->tables)
        owner = rk_mix(owner, piece_tables_digest(self->tables, thought_rules(self)));
    int32_t whites_contempt =
        game_turn(self->turn->game) == RK_WHITE ? self->contempt : -self->contempt;
    return rk_mix(owner, (uint32_t)whites_contempt) | 1;
}

static const rk_search_report *run_request(thought *self, const rk_search_request *request)
{
    const rk_search_report *report = self->turn->search->run(self->turn->searcher, request);
    self->reply->nodes += report->nodes;
    return report;
}

/* However soon a search is ended, no move is chosen without a look at each. */
static const rk_search_report *glance(thought *self, rk_search_request request)
{
    request.depth = 1;
    request.nodes = MOST_GLANCE_NODES;
    request.milliseconds = 0;
    request.evaluate = NULL;
    request.should_stop = NULL;
    return run_request(self, &request);
}

static void keep_report(thought *self)
{
    if (!self->report || self->report == &self->kept)
        return;
    self->kept = *self->report;
    self->kept.line_count = (uint32_t)smaller(self->kept.line_count, KEPT_LINES);
    self->kept.lines =
        memcpy(self->kept_lines, self->kept.lines, self->kept.line_count * sizeof(rk_line));
    self->report = &self->kept;
}

/* Returns whether its report is the one to play by. A later look at some of the moves is not. */
static bool turn_to_subject(thought *self, const search_subject *subject,
                            rk_search_request *request)
{
    bool own = subject->game == self->turn->game;
    if (own && !subject->moves)
        return true;
    request->first_moves = subject->moves;
    request->first_move_count = subject->move_count;
    request->decisive = false; /* the score is wanted, even of a single move */
    if (own && !self->report)
        return true;
    keep_report(self);
    if (own)
        return false;

    request->position = &subject->game->position;
    request->history_length = 0;
    request->progress = NULL;
    if (game_turn(subject->game) != game_turn(self->turn->game))
        request->contempt = -request->contempt;
    return false;
}

/* The lower of two limits, where 0 is none. */
static uint64_t tighter(uint64_t a, uint64_t b)
{
    return a == 0 || (b > 0 && b < a) ? b : a;
}

static rk_search_request request_of(running_search *running, const budget *limits)
{
    thought *self = running->thought;
    const opponent_turn *turn = self->turn;
    int64_t now = rk_now_milliseconds();
    int64_t time_left = self->ends > now ? smaller(self->ends - now, limits->milliseconds) : 1;
    running->ends = now + time_left;
    running->last_asked = now;

    const search_orders *orders = &turn->orders;
    uint32_t depth = (uint32_t)tighter((uint64_t)limits->depth, orders->most_depth);

    /* A search by depth or nodes is to be repeatable, and a script may score differently each time.
     */
    bool afresh = (depth > 0 && !orders->cumulative) || limits->nodes > 0 || running->lua;
    return (rk_search_request){
        .size = sizeof(rk_search_request),
        .rules = turn->game->rules,
        .position = &turn->game->position,
        .history = turn->game->keys,
        .history_length = turn->game->ply,
        .depth = depth,
        .nodes = tighter((uint64_t)limits->nodes, orders->most_nodes),
        .milliseconds = (uint32_t)time_left,
        .lines = (uint32_t)limits->lines,
        .margin = limits->margin,
        .threads = afresh || turn->threads == 0 ? 1 : turn->threads,
        .exhaustive = limits->exhaustive,
        .decisive = !self->analysing || orders->decisive,
        .contempt = self->contempt,
        .weights = thought_weights(self),
        .tables = self->tables,
        .scorer = &self->scorer,
        .owner = afresh ? 0 : owner_of(self),
        .context = running,
        .evaluate = running->lua ? evaluate_leaf : NULL,
        .should_stop = should_stop,
        .progress = orders->progress ? tell_progress : NULL,
        .first_moves = orders->first_moves,
        .first_move_count = orders->first_move_count,
    };
}

static const rk_search_report *run_search(running_search *running, const budget *limits)
{
    thought *self = running->thought;
    rk_search_request request = request_of(running, limits);
    bool own = !running->subject || turn_to_subject(self, running->subject, &request);
    const rk_search_report *report = run_request(self, &request);
    if (report->depth == 0)
        report = glance(self, request);
    if (own)
        self->report = report;
    return report;
}

const rk_search_report *thought_search_natively(thought *self, const budget *limits)
{
    return run_search(&(running_search){.thought = self}, limits);
}

const rk_search_report *thought_search(lua_State *lua, const budget *limits,
                                       const search_subject *subject)
{
    thought *self = thought_of(lua);
    if (self->leaf)
        SCRIPT_FAIL(lua, HERE, RK_N("“evaluate” is part of a search, and cannot start another."));
    if (!self->evaluate)
        return run_search(&(running_search){.thought = self, .subject = subject}, limits);

    running_search running = {
        .thought = self, .subject = subject, .lua = lua, .me = game_turn(self->turn->game)};
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_pushcfunction(lua, sandbox_locate_error);
    running.handler = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self->evaluate);
    lua_pushstring(lua, side_name(running.me));
    lua_pushstring(lua, side_name(rk_other(running.me)));

    sandbox *box = sandbox_of(lua);
    place caller = box->running;
    sandbox_enter(lua, running.handler + 1);
    const rk_search_report *report = run_search(&running, limits);
    if (running.status == LEAF_RAISED)
        lua_error(lua);
    if (running.status == LEAF_NO_SCORE)
        SCRIPT_FAIL(lua, box->running, RK_N("“evaluate” must return a number, not “{1}”."),
                    value_in_words(lua, -1));
    box->running = caller;
    lua_settop(lua, running.handler - 1);
    return report;
}
