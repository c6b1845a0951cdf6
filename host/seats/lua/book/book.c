#include "seats/lua/book/book.h"

#include "record/pgn/movetext.h"
#include "record/pgn/start.h"
#include "seats/lua/book/shelf.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/utf8.h>

#include <string.h>

#define USUAL_VARIANT "chess"

enum { MOST_NESTING = 8, QUOTED_BYTES = 60 };

static const char *const part_members[] = {"white", "black", "weight", "variant", "fen", NULL};

typedef struct reading {
    lua_State *lua;
    place where;
    book_vote vote;
    size_t file_bytes;
} reading;

/* What the tables around a line say of it. */
typedef struct scope {
    bool in_this_game;
    double factor;   /* 0 for the other side's lines */
    const char *fen; /* or NULL */
    int nesting;
} scope;

/* The line of the script on which a text is written, if it is written in one piece. */
static place place_of_text(const reading *self, const char *text)
{
    const char *source = rk_text_get(&sandbox_of(self->lua)->sources[SCRIPT_PERSONALITY]);
    const char *found = strstr(source, text);
    place where = {SCRIPT_PERSONALITY, 1};
    for (; found && source < found; source++)
        where.line += *source == '\n';
    return found ? where : self->where;
}

static bool find_start(const rk_rules *rules, const char *fen, rk_position *start,
                       rk_problem *problem)
{
    if (fen)
        return position_from_fen(rules, fen, start, problem);
    return pgn_untagged_start(rules, start) ||
           RK_FAIL(problem, "bad_pgn", "This game has several starts, so a line needs a “fen”.");
}

static void count_line(reading *self, const char *line, scope within)
{
    const rk_rules *rules = thought_rules(thought_of(self->lua));
    rk_problem problem = {.voice = sandbox_of(self->lua)->voice};
    rk_position start;
    record lines = {0};
    book_moves moves = {0};
    bool read = find_start(rules, within.fen, &start, &problem);
    if (read)
        record_set_out(&lines, rules, &start);
    read = read && pgn_read_moves(&lines, line, strlen(line), &problem) &&
           book_moves_add(&moves, &lines, &problem);
    book_vote_count(&self->vote, &moves, within.factor);
    book_moves_free(&moves);
    record_free(&lines);
    if (read)
        return;
    char quoted[QUOTED_BYTES];
    rk_copy(quoted, sizeof quoted, line);
    SCRIPT_FAIL(self->lua, place_of_text(self, line), RK_N("In the {1} book line “{2}”: {3}"),
                rules->component.name, quoted, problem.detail);
}

/* The first reading of a file is not charged to the scripts. Its size bounds it. */
static void count_file(reading *self, const char *name, scope within)
{
    const opponent_turn *turn = thought_of(self->lua)->turn;
    sandbox *box = sandbox_of(self->lua);
    rk_problem problem = {.voice = box->voice};
    book_request request = {turn->personality_path, name,       turn->encoding,   turn->game->rules,
                            within.factor,          turn->stop, &self->file_bytes};
    int64_t began = rk_now_milliseconds();
    if (!book_shelf_count(turn->books, &request, &self->vote, &problem))
        SCRIPT_FAIL(self->lua, place_of_text(self, name), "{1}", problem.detail);
    int64_t spent = rk_now_milliseconds() - began;
    box->deadline += spent; /* a grace that has begun goes on */
    if (!turn->cutoff)
        thought_of(self->lua)->ends += spent;
}

static bool names_file(const char *text)
{
    const char *suffix = strrchr(text, '.');
    return suffix && strcasecmp(suffix, ".pgn") == 0;
}

/* It lasts as long as the table. */
static const char *text_member(members table, const char *name)
{
    members_push(table, name, LUA_TSTRING);
    const char *text = lua_tostring(table.lua, -1);
    lua_pop(table.lua, 1);
    return text;
}

static scope narrowed(members part, scope within)
{
    const thought *self = thought_of(part.lua);
    const char *variant = text_member(part, "variant"), *fen = text_member(part, "fen");
    if (variant)
        within.in_this_game = strcmp(variant, thought_rules(self)->component.name) == 0;
    if (fen)
        within.fen = fen;
    within.factor *= members_number(part, "weight", 0, BOOK_MOST_WEIGHT, 1);
    if (++within.nesting > MOST_NESTING)
        SCRIPT_FAIL(part.lua, part.origin, RK_N("The tables of a book are nested too deeply."));
    return within;
}

static bool is_named(lua_State *lua, int key, const char *name)
{
    return lua_type(lua, key) == LUA_TSTRING && strcmp(lua_tostring(lua, key), name) == 0;
}

static void count_part(reading *self, scope within);

/* NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded */
static void count_table(reading *self, scope outer)
{
    lua_State *lua = self->lua;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    members part = {lua, lua_gettop(lua), self->where};
    scope within = narrowed(part, outer), others = within;
    others.factor = 0;
    rk_side me = game_turn(thought_of(lua)->turn->game);
    int key = part.index + 1;
    for (lua_pushnil(lua); lua_next(lua, part.index); lua_settop(lua, key)) {
        if (lua_isinteger(lua, key) || is_named(lua, key, side_name(me)))
            count_part(self, within);
        else if (is_named(lua, key, side_name(rk_other(me))))
            count_part(self, others);
        else
            members_check_name(part, key, part_members);
    }
}

/* The value on top of the stack. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void count_part(reading *self, scope within)
{
    lua_State *lua = self->lua;
    sandbox_check(lua);
    if (lua_istable(lua, -1)) {
        count_table(self, within);
        return;
    }
    if (lua_type(lua, -1) != LUA_TSTRING)
        SCRIPT_FAIL(lua, self->where,
                    RK_N("A book holds lines, names of .pgn files and tables of them, not “{1}”."),
                    value_in_words(lua, -1));
    const char *text = lua_tostring(lua, -1);
    if (within.in_this_game)
        (names_file(text) ? count_file : count_line)(self, text, within);
}

/* Lines that name no variant are of chess, or for a script that plays none, of its first game. */
static bool is_usual_game(const thought *self)
{
    const char *name = thought_rules(self)->component.name;
    if (script_plays(&self->info, USUAL_VARIANT))
        return strcmp(name, USUAL_VARIANT) == 0;
    size_t length = strcspn(self->info.variants, " ");
    return strlen(name) == length && strncmp(name, self->info.variants, length) == 0;
}

rk_move book_choose(lua_State *lua, int engine)
{
    thought *mind = thought_of(lua);
    lua_pushliteral(lua, "book");
    if (lua_rawget(lua, mind->personality.index) == LUA_TNIL)
        return RK_NO_MOVE;
    reading self = {.lua = lua, .where = members_place(mind->personality, "book")};
    if (lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, engine);
        sandbox_call(lua, 1);
    }
    book_vote_open(&self.vote, mind->turn->game);
    if (!lua_isnil(lua, -1))
        count_part(&self, (scope){.in_this_game = is_usual_game(mind), .factor = 1});
    mind->reply->answer.book_size = (uint32_t)self.vote.book_size;
    /* Whoever names the moves to choose among wants them searched. */
    if (mind->turn->orders.first_move_count > 0)
        return RK_NO_MOVE;
    return book_vote_draw(&self.vote, rk_mix(sandbox_of(lua)->seed, self.vote.key));
}
