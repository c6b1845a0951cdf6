#include "fixture.h"
#include "unit.h"

#define KEYS                                  \
    "local function keys(t) local all = {}\n" \
    "  for key, value in pairs(t) do all[#all + 1] = value end return table.concat(all) end\n"

static void keys_come_in_one_order(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(KEYS
                "assert(keys{ b = 6, ab = 5, a = 4, [2] = 3, [0.5] = 2, [-1] = 1 } == '123456')\n"
                "assert(keys{ [true] = 3, [false] = 2, z = 1 } == '123' and keys{} == '')\n"
                "assert(keys{ [3] = 3, [2] = 2, [1] = 1 } == '123')\n"
                "local by_move, by_table = {}, {}\n"
                "for i, move in ipairs(pos:moves()) do by_move[move], by_table[{}] = i, i end\n"
                "assert(keys(by_move) == '1234567891011121314151617181920')\n"
                "assert(keys(by_table) == keys(by_move))\n"
                "assert(keys(setmetatable({}, { __pairs = function() return ipairs{ 7 } end }))"
                " == '7')"));
}

static void a_table_may_change_during_and_between_walks(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(KEYS "for _, t in ipairs{ { 1, 2, 3 }, { a = 1, b = 2, c = 3 } } do\n"
                     "  local seen = ''\n"
                     "  for key in pairs(t) do t[key] = nil seen = seen .. keys(t) .. ',' end\n"
                     "  assert(seen == '23,3,,' and next(t) == nil, seen)\n"
                     "  t[1] = 1 assert(keys(t) == '1')\n"
                     "  t.z = 3 assert(keys(t) == '13')\n"
                     "  t.y = 2 assert(keys(t) == '123')\n"
                     "end"));
}

static void a_long_list_takes_no_memory_to_walk(void **state)
{
    fixture_write(*state, SCRIPT_LEVEL, "return { name = 'Patient', budget = { time = 600 } }");
    fixture_move_of(*state, RUNNING("local t, sum = {}, 0 for i = 1, 3e5 do t[i] = 1 end\n"
                                    "for _, one in pairs(t) do sum = sum + one end\n"
                                    "assert(sum == 3e5)"));
}

static void no_walk_outlasts_the_budget(void **state)
{
    static const faulty_script scripts[] = {
        {RUNNING("local t = {} for i = 1, 2e4 do t[-i] = 1 end while true do pairs(t)(t) end"), 3,
         "out of time"},
        {RUNNING("for _ in pairs(7) do end"), 3, "table expected"},
    };
    fixture_write(*state, SCRIPT_LEVEL, "return { name = 'Brief', budget = { time = 0.02 } }");
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(keys_come_in_one_order),
        FIXTURE_TEST(a_table_may_change_during_and_between_walks),
        FIXTURE_TEST(a_long_list_takes_no_memory_to_walk),
        FIXTURE_TEST(no_walk_outlasts_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
