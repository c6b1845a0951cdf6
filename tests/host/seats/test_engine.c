#include "host/seats/fixture.h"

enum { HOUR = 3600 * 1000 };

/* `cases` are those of a shell's `case`, and come before the usual answers. */
static void sit_engine(trial *self, const char *cases)
{
    rk_text spec = {0};
    rk_text source = {0};
    rk_text_printf(&spec, "uci:sh %s,name=Shell", self->path);
    rk_text_printf(&source,
                   "while read -r line; do case $line in %s uci) echo uciok;; "
                   "isready) echo readyok;; quit) exit;; esac; done",
                   cases);
    sit(self, (rk_stored_player){rk_text_get(&spec), NULL}, rk_text_get(&source));
    rk_text_free(&spec);
    rk_text_free(&source);
}

TEST(an_engine_has_a_name_for_people)
{
    static const char *const cases[][2] = {
        {"uci:stockfish", "stockfish"},
        {"uci: /opt/new/engine --net a/b,Hash=64", "engine"},
        {"uci:\"my engines/a, b\" x", "a, b"},
        {"uci:engine, name = \"Old, slow\",Hash=1", "Old, slow"},
        {"uci:engine,name=,name", "engine"},
        {"uci:", ""},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_text name = {0};
        engine_say_name(&name, cases[i][0]);
        assert_string_equal(rk_text_get(&name), cases[i][1]);
        rk_text_free(&name);
    }
}

static void what_cannot_run_is_refused(void **state)
{
    trial *self = *state;
    static const char *const specs[] = {"uci:",  "uci:sh,Hash",   "uci:no-such-engine",
                                        "uci:/", "uci:/dev/null", "uci:\"\""};
    for (size_t i = 0; i < RK_COUNT(specs); i++) {
        rk_problem problem = {0};
        rk_stored_player player = {specs[i], NULL};
        assert_false(seat_check(self->owner, &player, self->game.rules, &problem));
        assert_true(problem.detail[0]);
        assert_null(seat_open(self->owner, player, self->game.rules, 0, NULL));
    }
}

static void it_is_told_its_limits(void **state)
{
    trial *self = *state;
    sit_engine(self, "'go movetime 1000') echo bestmove e2e4;; "
                     "'go wtime 60000 btime 1 winc 20 binc 20') echo bestmove d2d4;;");
    await_move(self, (move_order){0});
    assert_move(self, "e4");
    self->closes = true;
    await_move(self, (move_order){.timed = true, .left = {60000, -5}, .increment = 20});
    assert_move(self, "d4");
}

/* Whether the engine answers "stop", ignores it, or dies of it. */
static void a_stopped_move_is_not_taken_for_the_next(void **state)
{
    static const char *const engines[] = {
        "'go nodes 1') echo bestmove d2d4;; stop) echo bestmove e2e4;;",
        "'go nodes 1') echo bestmove d2d4;;",
        "'go nodes 1') echo bestmove d2d4;; stop) exit;;",
    };
    trial *self = *state;
    move_order quick = {.nodes = 1, .margin = HOUR};
    for (size_t i = 0; i < RK_COUNT(engines); i++) {
        sit_engine(self, engines[i]);
        await_move(self, quick);
        ask(self, (move_order){.milliseconds = HOUR});
        seat_stop(self->seat);
        assert_int_equal(await_move(self, quick), FAULT_NONE);
        assert_move(self, "d4");
    }
}

static void after_a_fault_it_starts_again(void **state)
{
    static const struct {
        move_order order;
        seat_fault fault;
        const char *words;
    } cases[] = {
        {{.nodes = 2, .margin = HOUR}, FAULT_CRASH, "Shell has crashed"},
        {{.nodes = 3, .margin = HOUR}, FAULT_ILLEGAL, "Shell gave an illegal move: e2e5"},
        {{.nodes = 4, .margin = 1}, FAULT_TIME, "Shell did not answer in time"},
        {{.timed = true, .left = {1, HOUR}, .margin = HOUR}, FAULT_TIME, "in time"},
    };
    trial *self = *state;
    sit_engine(self, "*' nodes 1') echo bestmove d2d4;; *' nodes 2') exit;; "
                     "*' nodes 3') echo bestmove e2e5;;");
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        assert_int_equal(await_move(self, cases[i].order), cases[i].fault);
        assert_int_equal(self->report.move, RK_NO_MOVE);
        assert_false(self->report.unusable);
        assert_contains(self->report.problem.detail, cases[i].words);
        assert_int_equal(await_move(self, (move_order){.nodes = 1, .margin = HOUR}), FAULT_NONE);
    }
}

static void a_move_stands_though_the_engine_then_quits(void **state)
{
    trial *self = *state;
    sit_engine(self, "go*) echo bestmove e2e4; exit;;");
    assert_int_equal(await_move(self, (move_order){.least_milliseconds = 100}), FAULT_NONE);
    assert_move(self, "e4");
}

static void a_program_that_is_no_engine_is_unusable(void **state)
{
    trial *self = *state;
    sit_engine(self, "uci) exit;;");
    await_quiet(&self->owner->host);
    assert_int_equal(await_move(self, (move_order){0}), FAULT_CRASH);
    assert_true(self->report.unusable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_engine_has_a_name_for_people),
        SEAT_TEST(what_cannot_run_is_refused),
        SEAT_TEST(it_is_told_its_limits),
        SEAT_TEST(a_stopped_move_is_not_taken_for_the_next),
        SEAT_TEST(after_a_fault_it_starts_again),
        SEAT_TEST(a_move_stands_though_the_engine_then_quits),
        SEAT_TEST(a_program_that_is_no_engine_is_unusable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
