#include "../fixture.h"

#include "mine/candidate.h"
#include "mine/spread.h"
#include "modes/tutor_job.h"

#include <stdio.h>

enum { NODES = 40000 };

#define FORK "2r3k1/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 b - - 0 30"
#define BACK_RANK "6k1/p4ppp/8/8/8/1r6/P4PPP/4R1K1 b - - 0 30"
#define SACRIFICE "3r2k1/p4ppp/8/8/8/1q6/4QPPP/4R1K1 b - - 0 30"

static probe open_probe(app *owner)
{
    static atomic_bool never;
    const rk_rules *chess = app_rules(owner, "chess", NULL);
    probe with;
    assert_true(
        probe_open(&with, chess, app_search_with(owner, chess, NETWORK_NONE, NULL), &never));
    return with;
}

/* The puzzle after the opponent's move; it has no moves if there is none. */
static puzzle puzzle_after(app *owner, const char *fen, const char *lead)
{
    probe with = open_probe(owner);
    puzzle_line line = {0};
    assert_true(position_from_fen(with.rules, fen, &line.start, NULL));
    assert_true(position_read_move(with.rules, &line.start, lead, &line.lead, NULL));
    with.rules->play(with.rules, &line.start, line.lead, &line.position);
    puzzle made;
    if (!candidate_make(&with, find_adviser(owner), line, NODES, &made))
        made = (puzzle){0};
    probe_close(&with);
    return made;
}

static void a_puzzle_ends_where_the_gain_shows(void **state)
{
    puzzle fork = puzzle_after(*state, FORK, "a6");
    assert_memory_equal(fork.moves, "a7a6 d5e7 g8", strlen("a7a6 d5e7 g8"));
    assert_string_equal(strrchr(fork.moves, ' '), " e7c8");
    assert_int_equal(strlen(fork.moves), strlen("a7a6 d5e7 g8f8 e7c8"));
    assert_string_equal(fork.themes, "fork endgame");
    assert_string_equal(fork.fen, FORK);
}

static void a_mate_is_played_to_its_end(void **state)
{
    puzzle mate = puzzle_after(*state, SACRIFICE, "a6");
    assert_string_equal(mate.moves, "a7a6 e2e8 d8e8 e1e8");
    assert_true(themes_include(mate.themes, "mateIn2"));
}

static void two_mates_in_one_are_one_solution(void **state)
{
    puzzle mate = puzzle_after(*state, "6k1/5ppp/8/q7/1r6/1r6/5PPP/2R1R1K1 b - - 0 30", "Qa3");
    assert_true(themes_include(mate.themes, "mateIn1"));
}

static void these_are_no_puzzles(void **state)
{
    static const struct {
        const char *why, *fen, *lead;
    } cases[] = {
        {"nothing wins", FORK, "Kf8"},
        {"two pieces can take", "3r2k1/pp3ppp/8/8/8/2N1N3/PP3PPP/6K1 b - - 0 30", "Rd5"},
        {"taking the rook wins as well as the mate", BACK_RANK, "a6"},
        {"it only takes back", "3q2k1/pp3ppp/8/3P4/4P3/8/PP3PPP/5RK1 b - - 0 30", "Qxd5"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++)
        if (*puzzle_after(*state, cases[i].fen, cases[i].lead).moves)
            fail_msg("%s", cases[i].why);
}

static void a_longer_or_more_hidden_solution_rates_higher(void **state)
{
    puzzle loose = puzzle_after(*state, "3r2k1/pp3ppp/8/8/8/2N5/PP3PPP/6K1 b - - 0 30", "Rd5");
    puzzle fork = puzzle_after(*state, FORK, "a6");
    assert_string_equal(loose.moves, "d8d5 c3d5");
    assert_in_range(loose.rating, 400, fork.rating - 200);
    assert_in_range(puzzle_after(*state, SACRIFICE, "a6").rating, fork.rating + 200, 2400);
}

static uint32_t offer_many(spread *counts, puzzle offered)
{
    uint32_t before = counts->total;
    for (int i = 0; i < 100; i++) {
        snprintf(offered.id, sizeof offered.id, "%d-%d", offered.rating, i);
        if (spread_wants(counts, &offered))
            spread_count(counts, &offered);
    }
    return counts->total - before;
}

static void no_kind_crowds_out_the_others(void **state)
{
    (void)state;
    spread counts = {.wanted = 100};
    puzzle offered = {.moves = "a b c d", .rating = 1000, .themes = "fork endgame"};
    assert_in_range(offer_many(&counts, offered), 18, 21); /* the band is full */
    offered.rating = 1300;
    assert_in_range(offer_many(&counts, offered), 12, 18); /* the theme is */
    offered.rating = 2000;
    assert_in_range(offer_many(&counts, offered), 4, 7); /* but an empty band takes some */
    offered.rating = HIGHEST_MINED + 1;
    assert_int_equal(offer_many(&counts, offered), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_puzzle_ends_where_the_gain_shows),
        HOST_TEST(a_mate_is_played_to_its_end),
        HOST_TEST(two_mates_in_one_are_one_solution),
        HOST_TEST(these_are_no_puzzles),
        HOST_TEST(a_longer_or_more_hidden_solution_rates_higher),
        cmocka_unit_test(no_kind_crowds_out_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
