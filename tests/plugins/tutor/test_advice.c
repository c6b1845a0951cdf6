#include "unit.h"

#include "advice/advice.h"

#include <rookery/support/squares.h>

#include <dlfcn.h>

#define PLUGIN(name) BUILD_DIR "/lib/rookery/" name ".so"
#define SCHOLAR "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
#define FORK "r3k3/pp3ppp/8/1N6/8/8/PP3PPP/4K2R w - - 0 20"

enum { MILLISECONDS = 60, NODES = 30000 };

typedef struct game {
    const rk_rules *rules;
    const rk_search *search;
} game;

static game chess, ultima, plain;
static rk_position position;
static rk_study study;
static const rk_search *real_search;

/* The games have functions of the same names, so they are loaded rather than linked. */
static const void *load(const char *path, rk_kind kind)
{
    void *library = dlopen(path, RTLD_NOW);
    assert_non_null(library);
    const rk_plugin *plugin = dlsym(library, RK_ENTRY_SYMBOL);
    assert_true(!plugin->init || plugin->init(NULL));
    const rk_component *const *component = plugin->components;
    while ((*component)->kind != kind)
        component++;
    return *component;
}

static int load_games(void **state)
{
    static rk_rules bare;
    (void)state;
    chess = (game){load(PLUGIN("chess"), RK_KIND_RULES), load(PLUGIN("chess"), RK_KIND_SEARCH)};
    ultima = (game){load(PLUGIN("ultima"), RK_KIND_RULES), load(PLUGIN("ultima"), RK_KIND_SEARCH)};
    bare = *chess.rules;
    bare.component.extension = NULL;
    plain = (game){&bare, load(PLUGIN("search"), RK_KIND_SEARCH)};
    return 0;
}

/* Counts nodes where the tutor would watch the clock, so that every run says the same. */
static const rk_search_report *run_by_nodes(rk_searcher *searcher, const rk_search_request *request)
{
    rk_search_request counted = *request;
    counted.nodes = request->nodes ? request->nodes : NODES;
    counted.should_stop = NULL;
    return real_search->run(searcher, &counted);
}

static void begin(game played, const char *fen)
{
    static rk_search steady;
    real_search = played.search;
    steady = *real_search;
    steady.run = run_by_nodes;
    rk_problem problem = {0};
    if (!played.rules->read_fen(played.rules, fen, &position, &problem))
        fail_msg("%s: %s", fen, problem.detail);
    study = (rk_study){.size = sizeof study,
                       .rules = played.rules,
                       .position = &position,
                       .search = &steady,
                       .searcher = played.search->create(played.search, 1 << 20),
                       .milliseconds = MILLISECONDS};
}

static rk_move move_named(const char *text)
{
    rk_move move;
    assert_true(study.rules->read_move(study.rules, &position, text, &move, NULL));
    return move;
}

static const rk_hint *hint(game played, const char *fen)
{
    static rk_hint answer;
    answer = (rk_hint){.size = sizeof answer};
    begin(played, fen);
    tutor_adviser.hint(&study, &answer);
    study.search->destroy(study.searcher);
    return &answer;
}

static const char *threat(game played, const char *fen)
{
    static rk_advice answer;
    answer = (rk_advice){0};
    begin(played, fen);
    tutor_adviser.threat(&study, &answer);
    study.search->destroy(study.searcher);
    return answer.text;
}

static const rk_judgement *judge(game played, const char *fen, const char *move)
{
    static rk_judgement answer;
    answer = (rk_judgement){.size = sizeof answer};
    begin(played, fen);
    tutor_adviser.judge(&study, move_named(move), &answer);
    study.search->destroy(study.searcher);
    return &answer;
}

static void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        fail_msg("\"%s\" has \"%s\"", text, part);
}

TEST(a_hint_gives_away_one_thing_at_a_time)
{
    const rk_hint *fork = hint(chess, FORK);
    assert_contains(fork->idea.text, "fork");
    assert_lacks(fork->idea.text, "knight");
    assert_false(rk_has(fork->idea.squares, rk_read_square("b5")));
    assert_string_equal(fork->piece.text, "Look at the knight on b5.");
    assert_contains(fork->why.text, "Nc7+ forks the rook on a8 and the king on e8.");
}

TEST(each_motif_is_named_with_its_squares)
{
    static const char *const cases[][2] = {
        {"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "Ra8# is checkmate on the back rank"},
        {"2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1", "Rd8+ forces mate in 2, on the back rank."},
        {"8/1p6/8/q3k3/8/8/1P4K1/7R w - - 0 1", "when the king on e5 moves away, the queen on a5"},
        {"4k3/pp6/8/4q3/8/8/PP3K2/R6R w - - 0 1", "pins the queen on e5 to the king on e8"},
        {"4k3/pp4pp/3p4/4n3/8/8/PP3PPP/4R1K1 w - - 0 1", "the knight on e5, which is pinned"},
        {"3q2k1/pp3ppp/8/8/8/3B4/PP3PPP/3R2K1 w - - 0 1", "from the rook on d1 to the queen on d8"},
        {"6k1/pp3pp1/7p/3n4/8/7P/PP3PP1/3R2K1 w - - 0 1",
         "knight on d5, and nothing can take back"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++)
        assert_contains(hint(chess, cases[i][0])->why.text, cases[i][1]);
}

TEST(a_fork_that_wins_nothing_is_not_named)
{
    const rk_judgement *taken =
        judge(chess, "r2bk3/pp3ppp/8/1N6/8/8/PP3PPP/4K2R w - - 0 20", "Nc7+");
    assert_lacks(taken->fault.text, "fork");
    assert_contains(taken->fault.text, "Nc7+ loses a knight.");
}

TEST(an_even_trade_is_neither_a_win_nor_a_loss)
{
    const rk_judgement *trade =
        judge(chess, "3r2k1/ppb2ppp/8/8/8/8/PPB2PPP/3R1K2 w - - 0 1", "Rxd8+");
    assert_in_range(trade->verdict, RK_BEST, RK_GOOD);
    assert_string_equal(trade->fault.text, "Rxd8+ trades the rook for the rook on d8.");
}

TEST(a_threat_is_named_and_so_is_its_parry)
{
    assert_contains(threat(chess, SCHOLAR), "Qxf7# is checkmate");
    assert_contains(hint(chess, SCHOLAR)->why.text, "the threat to mate with Qxf7#");
    assert_string_equal(threat(chess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
                        "Black has no direct threat.");
    assert_string_equal(threat(chess, "4r1k1/8/8/8/8/8/8/4K3 w - - 0 1"),
                        "The king on e1 is in check from the rook on e8.");
}

TEST(a_fault_gives_no_better_move_away)
{
    const rk_judgement *mated = judge(chess, SCHOLAR, "Nf6");
    assert_int_equal(mated->verdict, RK_BLUNDER);
    assert_contains(mated->fault.text, "Nf6 allows mate. Qxf7# is checkmate");
    const rk_judgement *missed = judge(chess, FORK, "a3");
    assert_int_equal(missed->better, move_named("Nc7+"));
    assert_string_equal(missed->fault.text, "a3 misses a chance to win material.");
    assert_contains(missed->remedy.text, "forks");
}

TEST(draws_are_named)
{
    const rk_judgement *stalemate = judge(chess, "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6");
    assert_int_equal(stalemate->verdict, RK_BLUNDER);
    assert_contains(stalemate->fault.text, "Qg6 draws the game by stalemate.");
    assert_contains(hint(chess, "6k1/6p1/8/7Q/8/7K/qr6/1r6 w - - 0 1")->why.text,
                    "draw by repetition");
}

TEST(what_changes_no_result_is_no_blunder)
{
    assert_in_range(judge(chess, "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Kf7")->verdict, RK_GOOD,
                    RK_INACCURACY);
    assert_in_range(judge(chess, "qr4k1/1r6/8/8/8/8/5PPP/6K1 w - - 0 1", "Kh1")->verdict, RK_BEST,
                    RK_GOOD);
    const rk_judgement *forced = judge(chess, "6k1/8/8/8/8/8/5PP1/r5K1 w - - 0 1", "Kh2");
    assert_int_equal(forced->verdict, RK_BEST);
    assert_string_equal(forced->fault.text, "Kh2 is the only legal move.");
}

TEST(ultima_is_won_without_mate_and_takes_from_afar)
{
    assert_string_equal(hint(ultima, "8/p7/8/3k4/8/8/P7/K2L4 w - - 0 1")->idea.text,
                        "You can win the game with this move.");
    assert_contains(threat(ultima, "8/p7/8/3k4/8/8/P7/K2L4 b - - 0 1"), "by capture of the king");
    assert_contains(hint(ultima, "7k/p7/8/3c4/8/8/P7/K2L4 w - - 0 1")->why.text,
                    "takes the coordinator on d5");
}

TEST(a_game_without_insight_gets_plainer_words)
{
    const rk_hint *fork = hint(plain, FORK);
    assert_lacks(fork->why.text, "fork");
    assert_contains(fork->why.text, "Nxa8, White has won");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_gives_away_one_thing_at_a_time),
        cmocka_unit_test(each_motif_is_named_with_its_squares),
        cmocka_unit_test(a_fork_that_wins_nothing_is_not_named),
        cmocka_unit_test(an_even_trade_is_neither_a_win_nor_a_loss),
        cmocka_unit_test(a_threat_is_named_and_so_is_its_parry),
        cmocka_unit_test(a_fault_gives_no_better_move_away),
        cmocka_unit_test(draws_are_named),
        cmocka_unit_test(what_changes_no_result_is_no_blunder),
        cmocka_unit_test(ultima_is_won_without_mate_and_takes_from_afar),
        cmocka_unit_test(a_game_without_insight_gets_plainer_words),
    };
    return cmocka_run_group_tests(tests, load_games, NULL);
}
