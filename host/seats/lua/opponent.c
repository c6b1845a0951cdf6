#include "seats/lua/opponent.h"

#include "seats/lua/api/engine.h"
#include "seats/lua/api/move.h"
#include "seats/lua/api/position.h"
#include "seats/lua/book/book.h"
#include "seats/lua/hooks.h"
#include "seats/lua/plain_insight.h"
#include "seats/lua/sandbox/log.h"
#include "seats/lua/script.h"
#include "seats/lua/tables.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>

#include <string.h>

enum { MOST_WEIGHT = 100 };

/* For when even the level has failed. */
static const budget plain_budget = {.depth = 4, .milliseconds = 500, .lines = 1};

static members load_player(lua_State *lua, script_kind kind)
{
    script_info *info = &thought_of(lua)->info;
    members script =
        script_load(lua, kind, kind == SCRIPT_LEVEL ? thought_of(lua)->turn->rating : 0, info);
    const char *variant = thought_rules(thought_of(lua))->component.name;
    if (!script_plays(info, variant))
        SCRIPT_FAIL(lua, members_place(script, "variants"), RK_N("{1} does not play {2}."),
                    info->title, variant);
    return script;
}

/* A reference to one of a script's functions, or 0 if it has no such function. */
static int keep_function(members script, const char *name)
{
    if (members_push(script, name, LUA_TFUNCTION))
        return luaL_ref(script.lua, LUA_REGISTRYINDEX);
    lua_pop(script.lua, 1);
    return 0;
}

static void read_weights(members personality)
{
    lua_State *lua = personality.lua;
    thought *self = thought_of(lua);
    if (members_push(personality, "weights", LUA_TTABLE)) {
        const char *const *terms = self->turn->search->terms;
        members weights = {lua, lua_gettop(lua), members_place(personality, "weights")};
        members_check(weights, thought_terms(self));
        for (const char *const *term = thought_terms(self); *term; term++)
            members_number(weights, *term, -MOST_WEIGHT, MOST_WEIGHT, 1);
        for (size_t i = 0; i < RK_MAX_TERMS && terms[i]; i++)
            self->weights[i] = (float)members_number(weights, terms[i], -MOST_WEIGHT, MOST_WEIGHT,
                                                     self->weighted ? self->weights[i] : 1);
        self->weighted = true;
    }
    lua_pop(lua, 1);
}

void weights_without_network(const rk_search *search, float weights[RK_MAX_TERMS])
{
    for (size_t i = 0; i < RK_MAX_TERMS && search->terms[i]; i++)
        weights[i] = strcmp(search->terms[i], RK_NETWORK_TERM) == 0 ? 0.0F : 1.0F;
}

static void adopt_level(lua_State *lua, int position)
{
    thought *self = thought_of(lua);
    budget whole = {.lines = 1};
    if (self->turn->level_path) {
        members level = load_player(lua, SCRIPT_LEVEL);
        self->judge = keep_function(level, "judge");
        self->pick = keep_function(level, "pick");
        self->weighted = !members_boolean(level, "network", true);
        if (self->weighted)
            weights_without_network(self->turn->search, self->weights);
        whole = budget_of_level(level, position);
    }
    thought_set_budget(self, whole);
    sandbox_set_deadline(sandbox_of(lua), self->ends);
}

/* Returns a reference to its `choose`, or 0. */
static int adopt_personality(lua_State *lua)
{
    members personality = load_player(lua, SCRIPT_PERSONALITY);
    script_answer *answer = &thought_of(lua)->reply->answer;
    answer->has_finish = members_push(personality, "finish", LUA_TFUNCTION);
    answer->lacks_finish = !answer->has_finish;
    thought_of(lua)->personality = personality;
    read_weights(personality);
    thought_of(lua)->tables = piece_tables_read(personality);
    thought_of(lua)->contempt = script_contempt(personality);
    thought_of(lua)->evaluate = keep_function(personality, "evaluate");
    return keep_function(personality, "choose");
}

static void open_api(lua_State *lua)
{
    thought *self = thought_of(lua);
    self->insight = insight_of(thought_rules(self));
    move_open(lua);
    position_open(lua);
}

/* `chooser` becomes the place of the function. */
static rk_move call_choose(lua_State *lua, int choose, int position, int engine, place *chooser)
{
    const thought *self = thought_of(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, choose);
    lua_pushvalue(lua, position);
    lua_pushvalue(lua, engine);
    *chooser = sandbox_call(lua, 2);
    if (lua_isnil(lua, -1) && self->reply->answer.resigns)
        return engine_play_level(lua, engine);
    return move_check(lua, -1, &self->turn->game->position, *chooser);
}

static int play_scripts(lua_State *lua)
{
    thought *self = thought_of(lua);
    const rk_position *current = &self->turn->game->position;
    open_api(lua);
    position_push(lua, current);
    int position = lua_gettop(lua);

    adopt_level(lua, position);
    int choose = sandbox_of(lua)->paths[SCRIPT_PERSONALITY] ? adopt_personality(lua) : 0;
    engine_push(lua);
    int engine = lua_gettop(lua);

    rk_move move = self->personality.lua ? book_choose(lua, engine) : RK_NO_MOVE;
    place chooser = {SCRIPT_LEVEL, 1};
    bool from_book = move != RK_NO_MOVE;
    if (from_book)
        chooser = self->personality.origin;
    else if (choose)
        move = call_choose(lua, choose, position, engine, &chooser);
    else
        move = engine_play_level(lua, engine);
    engine_save_memory(lua, engine, chooser);
    engine_save_journal(lua, engine, chooser);
    self->reply->move = move;
    self->reply->why.from_book = from_book;
    return 0;
}

static uint64_t seed_of_move(const opponent_turn *turn)
{
    uint64_t seed = turn->seed;
    for (uint32_t ply = 0; ply < turn->game->ply; ply++)
        seed = rk_mix(seed, turn->game->moves[ply]);
    return seed;
}

/* With a NULL personality, the level plays alone. On failure, `culprit` is the script at fault. */
static bool try_scripts(thought *self, lua_CFunction body, const char *personality_path,
                        script_kind *culprit, rk_problem *problem)
{
    const opponent_turn *turn = self->turn;
    rk_text log = {0};
    sandbox box = {
        .context = self,
        .paths = {[SCRIPT_LEVEL] = turn->level_path, [SCRIPT_PERSONALITY] = personality_path},
        .stop = turn->stop,
        .cutoff = thought_before_cutoff(self, SCRIPTING_PERCENT),
        .seed = seed_of_move(turn),
        .rules = turn->game->rules,
        .log = &log,
    };
    bool ran = sandbox_run(&box, body, problem);
    self->reply->why.own_evaluation = self->evaluate || self->tables;
    self->tables = NULL;
    if (turn->log_path)
        log_write(turn->log_path, &log);
    reasons_add_prints(&self->reply->why, &log);
    rk_text_free(&log);
    if (ran)
        return true;
    *culprit = box.running.script;
    self->cut_off = box.cut_off;
    self->reply->answer = (script_answer){0};
    self->reply->journal_changed = false;
    opponent_reply_free(self->reply);
    return false;
}

static void forget_scripts(thought *self)
{
    self->reply->why.own_evaluation = false;
    *self = (thought){.turn = self->turn, .reply = self->reply, .started = self->started};
}

/* Finds a move after a script has failed or was stopped. */
static void fall_back(thought *self, script_kind culprit)
{
    const opponent_turn *turn = self->turn;
    bool stopped = is_raised(turn->stop) || (self->cut_off && self->report && self->report->depth);
    if (!stopped && culprit == SCRIPT_PERSONALITY) {
        forget_scripts(self);
        if (try_scripts(self, play_scripts, NULL, &culprit, NULL))
            return;
    }
    if (!stopped || !self->report) {
        forget_scripts(self);
        thought_set_budget(self, plain_budget);
        thought_search_natively(self, &plain_budget);
    }
    self->reply->move = self->report->lines[0].moves[0];
    lines_seen_note(&self->seen, &(const rk_line *){self->report->lines}, 1);
    if (turn->memory)
        rk_text_add(&self->reply->memory, rk_text_get(turn->memory));
}

/* The score is that of the move's own line, or else of the best. */
static void add_findings(opponent_reply *reply, const rk_search_report *report)
{
    reply->depth = report->depth;
    reply->score = report->lines[0].score;
    for (uint32_t i = 0; i < report->line_count; i++)
        if (report->lines[i].moves[0] == reply->move)
            reply->score = report->lines[i].score;
}

static int ask_personality(lua_State *lua)
{
    open_api(lua);
    adopt_personality(lua);
    hooks_ask(lua);
    return 0;
}

static bool answer_question(thought *self, rk_problem *problem)
{
    const opponent_turn *turn = self->turn;
    if (turn->question.kind == ASK_DRAW) {
        thought_set_budget(self, (budget){.lines = 1});
        self->reply->move = thought_search_natively(self, &self->budget)->lines[0].moves[0];
        add_findings(self->reply, self->report);
    }
    script_kind culprit;
    return !turn->personality_path ||
           try_scripts(self, ask_personality, turn->personality_path, &culprit, problem) ||
           is_raised(turn->stop);
}

bool opponent_move(const opponent_turn *turn, opponent_reply *reply, rk_problem *problem)
{
    *reply = (opponent_reply){0};
    thought self = {.turn = turn, .reply = reply, .started = rk_now_milliseconds()};
    if (turn->question.kind != ASK_MOVE)
        return answer_question(&self, problem);
    script_kind culprit;
    bool played = try_scripts(&self, play_scripts, turn->personality_path, &culprit, problem);
    bool faultless = played || is_raised(turn->stop) || self.cut_off;
    if (!played)
        fall_back(&self, culprit);
    if (self.report)
        add_findings(reply, self.report);
    reasons_finish(&reply->why, &self.seen, turn->game, reply->move, turn->search,
                   thought_weights(&self));
    reply->milliseconds = (uint32_t)(rk_now_milliseconds() - self.started);
    return faultless;
}

static int analyse_with_personality(lua_State *lua)
{
    thought *self = thought_of(lua);
    open_api(lua);
    adopt_personality(lua);
    self->contempt = 0; /* a taste in results, and no part of what a position is worth */
    sandbox_set_deadline(sandbox_of(lua), self->ends);
    thought_search(lua, &self->budget, NULL);
    return 0;
}

const rk_search_report *opponent_analyse(const opponent_turn *turn, uint32_t lines,
                                         rk_problem *problem)
{
    opponent_reply unused = {0};
    thought self = {
        .turn = turn, .reply = &unused, .started = rk_now_milliseconds(), .analysing = true};
    thought_set_budget(&self, (budget){.lines = (int32_t)lines});
    if (!turn->personality_path)
        return thought_search_natively(&self, &self.budget);
    script_kind culprit;
    bool ran =
        try_scripts(&self, analyse_with_personality, turn->personality_path, &culprit, problem);
    opponent_reply_free(&unused);
    if (!ran && !is_raised(turn->stop))
        return NULL;
    return self.report ? self.report : thought_search_natively(&self, &self.budget);
}

void opponent_reply_free(opponent_reply *reply)
{
    rk_text_free(&reply->memory);
    rk_text_free(&reply->remark);
    rk_text_free(&reply->journal);
}
