#include "unit.h"

#include "advice/advice.h"
#include "advice/adviser.h"
#include "advice/fault.h"

#include <rookery/chances.h>
#include <rookery/support/squares.h>

#include <dlfcn.h>
#include <stdio.h>

#define PLUGIN(name) BUILD_DIR "/lib/rookery/" name ".so"
#define SCHOLAR "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
#define FORK "r3k3/pp3ppp/8/1N6/8/8/PP3PPP/4K2R w - - 0 20"

enum { NODES = 56000, GENERIC_NODES = 8000 };

typedef struct game {
    const rk_rules *rules;
    const rk_search *search;
} game;

static game chess, ultima, plain;
static rk_position position;
static rk_study study;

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

static void begin(game played, const char *fen)
{
    rk_problem problem = {0};
    if (!played.rules->read_fen(played.rules, fen, &position, &problem))
        fail_msg("%s: %s", fen, problem.detail);
    study = (rk_study){.size = sizeof study,
                       .rules = played.rules,
                       .position = &position,
                       .search = played.search,
                       .searcher = played.search->create(played.search, 1 << 20),
                       .nodes = played.search == plain.search ? GENERIC_NODES : NODES};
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
    static rk_threat answer;
    answer = (rk_threat){.size = sizeof answer};
    begin(played, fen);
    tutor_adviser.threat(&study, &answer);
    study.search->destroy(study.searcher);
    return answer.why.text;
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

static bool has_theme(const rk_themes *themes, const char *name)
{
    for (uint32_t i = 0; i < themes->count; i++)
        if (strcmp(themes->names[i], name) == 0)
            return true;
    return false;
}

/* From the study's position, as an engine would give it. */
static rk_line line_of(int32_t score, const char *moves)
{
    rk_line found = {.score = score};
    rk_position now = position;
    char word[RK_MOVE_TEXT_SIZE];
    for (int used; sscanf(moves, "%47s%n", word, &used) == 1; moves += used) {
        rk_position before = now;
        rk_move *move = &found.moves[found.length++];
        assert_true(study.rules->read_move(study.rules, &now, word, move, NULL));
        study.rules->play(study.rules, &before, *move, &now);
    }
    return found;
}

static const rk_idea *idea(game played, const char *fen, int32_t score, const char *moves)
{
    static rk_idea answer;
    answer = (rk_idea){.size = sizeof answer};
    begin(played, fen);
    rk_line found = line_of(score, moves);
    tutor_adviser.explain(&study, &found, &answer);
    study.search->destroy(study.searcher);
    return &answer;
}

TEST(each_theme_has_its_name_its_title_and_its_sentence)
{
    static const char *const cases[][3] = {
        {"rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9", "doubleCheck",
         "After Kxd8, Bg5+ is a double check, from the rook on d1 and the bishop on g5."},
        {"6k1/4q1p1/p7/4N3/8/7R/PP3PP1/6K1 w - - 0 1", "attraction",
         "Rh8+ is a decoy: it draws the king on g8 to h8. After Kxh8, Ng6+ forks"},
        {"3qk3/pp3ppp/8/8/2B5/8/PPP2PPP/3Q2K1 w - - 0 1", "deflection",
         "Bxf7+ deflects the king on e8 from guarding the queen on d8."},
        {"5k2/pp3ppp/8/8/8/1P6/b1PK1PPP/3R4 w - - 0 1", "trappedPiece",
         "Ra1 leaves the bishop on a2 trapped"},
        {"8/6k1/8/1P6/8/8/8/6K1 w - - 0 1", "promotion", "White gets to promote: b6"},
        {"4r2k/pp4pp/7N/8/2Q5/8/PP3PPP/6K1 w - - 0 1", "smotheredMate", "a smothered one"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        const rk_hint *found = hint(chess, cases[i][0]);
        assert_contains(found->why.text, cases[i][2]);
        assert_true(has_theme(&found->themes, cases[i][1]));
        assert_non_null(tutor_adviser.theme_title(chess.rules, cases[i][1], NULL));
    }
    assert_string_equal(tutor_adviser.theme_title(chess.rules, "attraction", NULL), "Decoy");
    assert_null(tutor_adviser.theme_title(chess.rules, "unheardOf", NULL));
}

TEST(any_line_has_an_idea_of_one_sentence)
{
    const rk_idea *fork = idea(chess, FORK, 900, "Nc7+ Kd7 Nxa8");
    assert_string_equal(fork->why.text, "Nc7+ forks the rook on a8 and the king on e8.");
    assert_true(has_theme(&fork->themes, "fork"));
    const rk_idea *spurned = idea(chess, FORK, 300, "Nc7+ Kd7 Nb5 a6 Nc3 Re8+ Kd2 Kc6 Rc1 h6");
    assert_lacks(spurned->why.text, "fork");
    assert_int_equal(spurned->themes.count, 0);
    assert_string_equal(idea(chess, "8/5k2/5r2/8/5R2/4K3/PP6/8 w - - 0 1", 900,
                             "Rxf6+ Kxf6 Kd4 Ke6 Kc5 Kd7 Kb6 Kc8 Ka7 Kc7")
                            ->why.text,
                        "Rxf6+ leads to a pawn ending that is won: Rxf6+ Kxf6.");
}

TEST(a_tactic_does_not_hide_the_greater_prize_that_its_move_takes)
{
    const char *fen = "r3kb1r/4ppp1/p1qp3p/2p4P/Q1p5/P3BN2/5PP1/4KB1R w kq - 0 23";
    assert_string_equal(
        idea(chess, fen, 1200, "Qxc6+ Kd8 Qxa8+ Kc7")->why.text,
        "Qxc6+, which takes the queen on c6, forks the rook on a8 and the king on e8.");
}

TEST(a_win_in_ultima_is_no_mate_and_may_begin_by_freezing)
{
    const rk_idea *won = idea(ultima, "lpx3p1/p1p1pX2/1PP1w3/3I4/6xk/8/8/2KP2PP w - - 0 35",
                              RK_SCORE_WIN - 3, "d5h5 a8b7 h1h3");
    assert_true(has_theme(&won->themes, "forcedWin"));
    assert_true(has_theme(&won->themes, "freeze"));
    assert_false(has_theme(&won->themes, "mate"));
}

TEST(a_defender_is_removed_only_if_what_it_guarded_falls)
{
    const char *fen = "6k1/pp3pp1/5n1p/3b4/7B/P6P/1P3PP1/3R2K1 w - - 0 1";
    assert_string_equal(
        idea(chess, fen, 600, "Bxf6 gxf6 Rxd5")->why.text,
        "Bxf6 removes the defender: the knight on f6 was guarding the bishop on d5.");
    assert_false(has_theme(&idea(chess, fen, 600, "Bxf6 Be6 Bc3")->themes, "capturingDefender"));
}

TEST(a_fault_that_loses_no_material_has_a_cause)
{
    static const char *const cases[][4] = {
        {"8/8/5k2/5r2/8/4K3/PP3R2/8 b - - 0 1", "Rxf2 Kxf2 Ke5 Ke3 Kd5 Kd3 Kc5 Kc3 Kb5 Kb3",
         "Ke5 Re2 Kd5 Rd2+ Kc5 Rc2+ Kb5 Rd2 Kc5 Kd3",
         "Rxf2 leads to a pawn ending that is lost: Rxf2 Kxf2."},
        {"rnbqkbnr/ppppp1pp/5p2/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2",
         "Kf7 Bc4+ e6 Qh5+ Ke7 Nc3 Nc6 Nf3 a6 a3", "e5 Nc3 Nc6 Nf3 a6 a3 d6 d3 h6 h3",
         "Kf7 leaves the king on f7 open to attack: Kf7 Bc4+ e6 Qh5+."},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        begin(chess, cases[i][0]);
        scene at = scene_of(&study);
        rk_line found[] = {line_of(-600, cases[i][1]), line_of(-100, cases[i][2])};
        line played, best;
        line_follow(&played, &at, &found[0]);
        line_follow(&best, &at, &found[1]);
        rk_advice said = {0};
        speech out = speech_begin(&study, &said);
        fault_tell(&out, &played, &best);
        speech_end(&out);
        study.search->destroy(study.searcher);
        assert_string_equal(said.text, cases[i][3]);
    }
}

TEST(a_move_out_of_a_fork_is_no_quiet_move)
{
    assert_string_equal(idea(chess, "2r1r1k1/pp3ppp/3N4/8/8/8/PP3PPP/3R1K2 b - - 0 1", -50,
                             "Red8 Nxc8 Rxc8 Rd7 Rb8 h3 h6 a3 a6")
                            ->why.text,
                        "Red8 saves the rook, though White still wins a rook for a knight: "
                        "Red8 Nxc8 Rxc8.");
}

TEST(an_offer_that_is_declined_is_explained)
{
    const rk_hint *offer = hint(chess, "3qk3/pp3ppp/8/8/2B5/8/PPP2PPP/3Q2K1 w - - 0 1");
    assert_contains(offer->why.text, "Taking the bishop would be punished: Kxf7 Qxd8.");
}

TEST(every_piece_that_hangs_is_named)
{
    const char *two = "6k1/pp3pp1/7p/n2R3b/8/7P/PP3P2/6K1 b - - 0 1";
    const char *said[] = {threat(chess, two),
                          hint(plain, "6k1/pp3pp1/7p/n2R3b/8/7P/PP3P2/6K1 w - - 0 1")->why.text};
    for (size_t i = 0; i < RK_COUNT(said); i++) {
        assert_contains(said[i], "knight on a5");
        assert_contains(said[i], "bishop on h5");
    }
    assert_contains(threat(chess, "r3k3/ppN2ppp/8/8/8/8/PP3PPP/4K2R b - - 0 20"),
                    "the rook on a8 is hanging");
    /* The rook cannot leave the back rank to take it. */
    assert_lacks(threat(chess, "4r1k1/pp3pp1/7p/3n4/8/8/PP3PPP/3R2K1 b - - 0 1"), "hanging");
}

TEST(a_review_names_the_threat_that_a_hint_does)
{
    const char *fen = "rnbqkb1r/pppppppp/5n2/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2";
    const char *named = "deals with the threat to win a knight for a pawn with exf6.";
    assert_contains(hint(chess, fen)->why.text, named);
    assert_contains(judge(chess, fen, "a6")->remedy.text, named);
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

static const rk_search_report *prefer_a_quiet_move(rk_searcher *searcher,
                                                   const rk_search_request *request)
{
    rk_search_request narrowed = *request;
    rk_move quiet;
    if (!request->first_move_count &&
        request->rules->read_move(request->rules, request->position, "a2a3", &quiet, NULL)) {
        narrowed.first_moves = &quiet;
        narrowed.first_move_count = 1;
    }
    return chess.search->run(searcher, &narrowed);
}

TEST(a_capture_that_can_wait_is_a_threat_too)
{
    /* Here the search answers with a quiet move unless it is asked about others. */
    begin(chess, "6k1/pp3pp1/7p/3n4/8/7P/PP3PP1/3R2K1 b - - 0 1");
    rk_search dreamer = *chess.search;
    dreamer.run = prefer_a_quiet_move;
    study.search = &dreamer;
    rk_threat found = {.size = sizeof found};
    tutor_adviser.threat(&study, &found);
    dreamer.destroy(study.searcher);
    assert_string_equal(found.san, "Rxd5");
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
    assert_int_equal(judge(chess, "qr4k1/1r6/8/8/8/8/5PPP/6K1 w - - 0 1", "Kh1")->verdict,
                     RK_INACCURACY);
    const rk_judgement *forced = judge(chess, "6k1/8/8/8/8/8/5PP1/r5K1 w - - 0 1", "Kh2");
    assert_int_equal(forced->verdict, RK_BEST);
    assert_string_equal(forced->fault.text, "Kh2 is the only legal move.");
}

TEST(material_thrown_away_is_a_blunder_at_any_score)
{
    static const char *const cases[][3] = {
        {"6k1/5pp1/7p/8/8/2NB4/PPP2PPP/R2QR1K1 w - - 0 1", "Bg6", "Bg6 loses a bishop."},
        {"1n4k1/5pp1/7p/8/8/2N2N2/PPP2PPP/R1BQ1RK1 w - - 0 1", "Qd7", "Qd7 loses a queen."},
        {"r1bq1rk1/ppp2ppp/2n2n2/8/8/7P/PPP2PP1/4Q1K1 w - - 0 1", "Qe4", "Qe4 loses a queen."},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        const rk_judgement *gift = judge(chess, cases[i][0], cases[i][1]);
        assert_contains(gift->fault.text, cases[i][2]);
        assert_int_equal(gift->verdict, RK_BLUNDER);
    }
    /* The knight on b8 falls either way, and the score is too high to show the loss. */
    assert_true(judge(chess, cases[1][0], "Ng5")->verdict >= RK_MISTAKE);
}

TEST(a_sacrifice_that_mates_is_no_fault)
{
    const rk_judgement *smothered =
        judge(chess, "4r2k/pp4pp/7N/8/2Q5/8/PP3PPP/6K1 w - - 0 1", "Qg8+");
    assert_int_equal(smothered->verdict, RK_BEST);
    assert_contains(smothered->fault.text, "forces mate in 2");
}

static const void *offer_a_flat_curve(const rk_component *self, const char *name)
{
    static const rk_chances_extension flat = {.scale = 4000};
    (void)self;
    return strcmp(name, RK_CHANCES_EXTENSION) == 0 ? &flat : NULL;
}

TEST(a_game_says_what_a_lead_is_worth)
{
    rk_rules drawish = *chess.rules;
    drawish.component.extension = offer_a_flat_curve;
    rk_judgement usual = *judge(chess, FORK, "a3");
    const rk_judgement *flat = judge((game){&drawish, chess.search}, FORK, "a3");
    assert_true(usual.cost > 2 * flat->cost && flat->cost > 0);
    assert_true(usual.verdict > flat->verdict);
}

static uint64_t longest_search;

static const rk_search_report *note_the_longest(rk_searcher *searcher,
                                                const rk_search_request *request)
{
    longest_search = request->nodes > longest_search ? request->nodes : longest_search;
    return chess.search->run(searcher, request);
}

TEST(only_a_move_in_doubt_gets_a_longer_look)
{
    static const char opening[] = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    rk_search noting = *chess.search;
    noting.run = note_the_longest;
    judge((game){chess.rules, &noting}, SCHOLAR, "Nf6");
    uint64_t for_a_mate = longest_search;
    judge((game){chess.rules, &noting}, opening, "f3");
    assert_true(longest_search > for_a_mate);
}

TEST(what_was_asked_before_changes_no_answer)
{
    rk_judgement fresh = *judge(chess, SCHOLAR, "Nh6"), later = {.size = sizeof later};
    begin(chess, SCHOLAR);
    tutor_adviser.hint(&study, &(rk_hint){.size = sizeof(rk_hint)});
    tutor_adviser.judge(&study, move_named("Nh6"), &later);
    study.search->destroy(study.searcher);
    assert_int_equal(later.score, fresh.score);
    assert_int_equal(later.best_score, fresh.best_score);
    assert_string_equal(later.fault.text, fresh.fault.text);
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
        cmocka_unit_test(each_theme_has_its_name_its_title_and_its_sentence),
        cmocka_unit_test(any_line_has_an_idea_of_one_sentence),
        cmocka_unit_test(a_tactic_does_not_hide_the_greater_prize_that_its_move_takes),
        cmocka_unit_test(a_win_in_ultima_is_no_mate_and_may_begin_by_freezing),
        cmocka_unit_test(a_defender_is_removed_only_if_what_it_guarded_falls),
        cmocka_unit_test(a_fault_that_loses_no_material_has_a_cause),
        cmocka_unit_test(a_move_out_of_a_fork_is_no_quiet_move),
        cmocka_unit_test(an_offer_that_is_declined_is_explained),
        cmocka_unit_test(every_piece_that_hangs_is_named),
        cmocka_unit_test(a_review_names_the_threat_that_a_hint_does),
        cmocka_unit_test(a_fork_that_wins_nothing_is_not_named),
        cmocka_unit_test(an_even_trade_is_neither_a_win_nor_a_loss),
        cmocka_unit_test(a_threat_is_named_and_so_is_its_parry),
        cmocka_unit_test(a_capture_that_can_wait_is_a_threat_too),
        cmocka_unit_test(a_fault_gives_no_better_move_away),
        cmocka_unit_test(draws_are_named),
        cmocka_unit_test(what_changes_no_result_is_no_blunder),
        cmocka_unit_test(material_thrown_away_is_a_blunder_at_any_score),
        cmocka_unit_test(a_sacrifice_that_mates_is_no_fault),
        cmocka_unit_test(a_game_says_what_a_lead_is_worth),
        cmocka_unit_test(only_a_move_in_doubt_gets_a_longer_look),
        cmocka_unit_test(what_was_asked_before_changes_no_answer),
        cmocka_unit_test(ultima_is_won_without_mate_and_takes_from_afar),
        cmocka_unit_test(a_game_without_insight_gets_plainer_words),
    };
    return cmocka_run_group_tests(tests, load_games, NULL);
}
