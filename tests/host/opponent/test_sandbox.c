#include "base/text_file.h"
#include "fixture.h"
#include "unit.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

static void nothing_reaches_beyond_the_sandbox(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(
            "for name in ('io os package require dofile loadfile load debug'):gmatch('%S+') do\n"
            "  assert(_G[name] == nil, name) end\n"
            "assert(not (xpcall or coroutine or collectgarbage or string.dump or ('').dump))\n"
            "assert(not (getmetatable('') or getmetatable(pos) or getmetatable(engine)))\n"
            "assert(not (getmetatable(squares) or math.randomseed))"));
}

static void bytecode_is_not_loaded(void **state)
{
    static const faulty_script script = {"\x1bLuaT", 1, "binary chunk"};
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, &script, 1);
}

static void a_personality_cannot_touch_the_globals_of_the_level(void **state)
{
    fixture_move_of(*state, "math.random = nil _G.math = nil return { name = 'Vandal' }");
}

static void no_loop_outlasts_the_budget(void **state)
{
    static const faulty_script scripts[] = {
        {"\nwhile true do end", 2, "out of time"},
        {PERSONALITY("evaluate = function() while true do end end"), 2, "out of time"},
        {RUNNING("while true do pcall(function() while true do end end) end"), 3, "out of time"},
        {RUNNING("while true do engine.search{ depth = 100 } end"), 3, "out of time"},
        {RUNNING("while true do table.insert({}, 1) end"), 3, "out of time"},
        {RUNNING("local function spin() while true do end end "
                 "local _ <close> = setmetatable({}, { __close = spin }) spin()"),
         3, "out of time"},
        {RUNNING("local s, t = ('\\0'):rep(6e4):rep(9), {} for i = 1, 6e4 do t[i] = s end "
                 "table.sort(t)"),
         3, "out of time"},
    };
    fixture_write(*state, SCRIPT_LEVEL, "return { name = 'Brief', budget = { time = 0.02 } }");
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void memory_is_capped(void **state)
{
    static const faulty_script scripts[] = {
        {RUNNING("local s = 'x' while true do s = s .. s end"), 2, "too much memory"},
        {RUNNING("local t = {} while true do t = { t } end"), 2, "too much memory"},
        {RUNNING("local function f() return 1 + f() end f()"), 2, "too much memory"},
        {RUNNING("local function f() ('x'):gsub('x', f) end f()"), 3, "stack overflow"},
    };
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void loops_in_the_library_are_bounded(void **state)
{
    static const faulty_script scripts[] = {
        {RUNNING("string.rep('', 1 << 40)"), 3, "at most"},
        {RUNNING("local _ = (''):rep(1 << 40)"), 3, "at most"},
        {RUNNING("table.move({}, 1, 1 << 40, 2)"), 3, "at most"},
        {RUNNING("table.unpack({}, math.mininteger, math.maxinteger)"), 3, "at most"},
        {RUNNING("table.concat(setmetatable({}, { __index = rawlen }), '', 1, 1 << 40)"), 3,
         "at most"},
        {RUNNING("local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 0)"), 3,
         "at most"},
        {RUNNING("string.find(('a'):rep(99), ('a*'):rep(20) .. 'b')"), 3, "pattern"},
        {RUNNING("string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))"), 3, "pattern"},
        {RUNNING("string.gsub(('a'):rep(999), '.-a.-a.-a.-b', '')"), 3, "pattern"},
        {RUNNING("string.gmatch(('('):rep(6e4), '%b()')"), 3, "pattern"},
        {RUNNING("setmetatable({}, { __gc = function() while true do end end })"), 3, "__gc"},
        {RUNNING("setmetatable({}, { __len = function() return 1 << 40 end })"), 3, "__len"},
        {RUNNING("setmetatable({}, { __mode = 'k' })"), 3, "__mode"},
    };
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void ordinary_uses_of_the_library_work(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(
            "local fen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'\n"
            "assert(select(3, fen:match('(%S+) (%S+) (%S+) (%S+) (%d+) (%d+)')) == 'KQkq')\n"
            "assert(select(2, fen:gsub('%d', function(n) return ('.'):rep(n) end)) == 6)\n"
            "assert(('  e4 '):match('^%s*(.-)%s*$') == 'e4' and fen:find('- 0', 1, true) == 52)\n"
            "local t = { 3, 1 } table.insert(t, 2) table.sort(t)\n"
            "assert(table.concat(t, ' ') == '1 2 3' and table.remove(t, 1) == 1)\n"
            "table.sort(t, function(a, b) return a > b end) assert(table.unpack(t) == 3)\n"
            "local Class = { answer = 42 } Class.__index = Class\n"
            "local object = setmetatable({}, Class) Class.__len = function() return 9 end\n"
            "assert(object.answer == 42 and getmetatable(object) == Class and #object == 0)"));
}

static void the_seed_decides_what_is_random(void **state)
{
    fixture *self = *state;
    char said[3][32];
    for (size_t i = 0; i < RK_COUNT(said); i++) {
        self->turn.seed = i / 2;
        fixture_move_of(self, RUNNING("engine.say(math.random(1 << 60))"));
        snprintf(said[i], sizeof said[i], "%s", rk_text_get(&self->reply.remark));
    }
    assert_string_equal(said[0], said[1]);
    assert_string_not_equal(said[1], said[2]);
}

static void print_writes_a_harmless_and_bounded_log(void **state)
{
    fixture *self = *state;
    char path[FIXTURE_PATH_SIZE], old[FIXTURE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/log", self->folder);
    snprintf(old, sizeof old, "%s/log.old", self->folder);
    fixture_move_of(self, RUNNING("print('nowhere')"));
    self->turn.log_path = path;
    fixture_move_of(self, RUNNING("print('a\\27\\nb', 1, nil) for i = 1, 1e5 do print(i) end"));

    rk_text log = {0};
    assert_true(text_file_read(path, "", &log, NULL));
    assert_ptr_equal(strstr(log.bytes, "style.lua:3: a\uFFFD b 1 nil\nstyle.lua:3: 1\n"),
                     log.bytes);
    assert_in_range(log.length, 16 << 10, 17 << 10);
    rk_text_free(&log);

    assert_int_equal(truncate(path, 1 << 20), 0);
    fixture_move(self);
    assert_int_equal(unlink(old), 0);
    assert_int_equal(unlink(path), 0);
}

static void *raise_soon(void *stop)
{
    usleep(20000);
    atomic_store((atomic_bool *)stop, true);
    return NULL;
}

static void the_stop_flag_ends_an_hour_of_thought(void **state)
{
    static const char *const personalities[] = {
        PERSONALITY(""),
        PERSONALITY("evaluate = function() while true do end end"),
        RUNNING("while true do pcall(engine.search) end"),
    };
    fixture *self = *state;
    fixture_write(self, SCRIPT_LEVEL, "return { name = 'Slow', budget = { time = 3600 } }");
    for (size_t i = 0; i < RK_COUNT(personalities); i++) {
        atomic_bool stop = false;
        pthread_t stopper;
        self->turn.stop = &stop;
        fixture_write(self, SCRIPT_PERSONALITY, personalities[i]);
        assert_int_equal(pthread_create(&stopper, NULL, raise_soon, &stop), 0);
        bool faultless = fixture_think(self);
        pthread_join(stopper, NULL);
        self->turn.stop = NULL;
        assert_true(faultless);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(nothing_reaches_beyond_the_sandbox),
        FIXTURE_TEST(bytecode_is_not_loaded),
        FIXTURE_TEST(a_personality_cannot_touch_the_globals_of_the_level),
        FIXTURE_TEST(no_loop_outlasts_the_budget),
        FIXTURE_TEST(memory_is_capped),
        FIXTURE_TEST(loops_in_the_library_are_bounded),
        FIXTURE_TEST(ordinary_uses_of_the_library_work),
        FIXTURE_TEST(the_seed_decides_what_is_random),
        FIXTURE_TEST(print_writes_a_harmless_and_bounded_log),
        FIXTURE_TEST(the_stop_flag_ends_an_hour_of_thought),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
