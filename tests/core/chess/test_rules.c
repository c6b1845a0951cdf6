#include "fixture.h"

static const rk_rules *const chess = &chess_rules;
static const rk_rules *const chess960 = &chess960_rules;

static uint64_t perft(const rk_position *position, int depth)
{
    rk_move moves[RK_MAX_MOVES];
    size_t count = chess->moves(chess, position, moves);
    if (depth == 1)
        return count;
    uint64_t nodes = 0;
    for (size_t i = 0; i < count; i++) {
        rk_position next;
        chess->play(chess, position, moves[i], &next);
        nodes += perft(&next, depth - 1);
    }
    return nodes;
}

TEST(well_known_positions_have_their_perft_counts)
{
    static const struct {
        const char *fen;
        uint64_t nodes;
    } cases[] = {
        {START, 197281},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4085603},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 43238},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 422333},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(chess, cases[i].fen);
        assert_int_equal(perft(&position, 4), cases[i].nodes);
    }
}

static void assert_fen(const rk_rules *rules, const rk_position *position, const char *want)
{
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, position, fen);
    assert_string_equal(fen, want);
}

TEST(starts_follow_scharnagls_numbers)
{
    rk_position position;
    chess->start(chess, 7, &position);
    assert_fen(chess, &position, START);
    chess960->start(chess960, 0, &position);
    assert_fen(chess960, &position, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    chess960->start(chess960, 959, &position);
    assert_fen(chess960, &position, "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
}

TEST(loose_fen_is_tidied)
{
    static const struct {
        const rk_rules *rules;
        const char *fen, *want;
    } cases[] = {
        {&chess_rules, " 2k5/8/8/8/8/8/8/R3K3_B\n", "2k5/8/8/8/8/8/8/R3K3 b - - 0 1"},
        {&chess_rules, "r2k4/8/8/8/8/8/8/R3K1R1 w KQkq h6 3 0",
         "r2k4/8/8/8/8/8/8/R3K1R1 w Q - 3 1"},
        {&chess960_rules, "rk6/8/8/8/8/8/8/2K2R1R w Fa -", "rk6/8/8/8/8/8/8/2K2R1R w Fq - 0 1"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(cases[i].rules, cases[i].fen);
        assert_fen(cases[i].rules, &position, cases[i].want);
    }
}

TEST(bad_fen_names_its_fault)
{
    static const char *const cases[][2] = {
        {" ", "empty"},
        {"2k5/8/2K5 w", "it has 3"},
        {"2k5/8/8/7/8/8/8/2K5 w", "Rank 5"},
        {"2k5/8/8/8/8/3é4/8/2K5 w", "“é”"},
        {"2k5/8/8/8/8/8/8/2K5", "whose turn"},
        {"2k5/8/8/8/8/8/8/2K5 white", "“white”"},
        {"2k5/8/8/8/8/8/8/2K5 w KZ", "“KZ”"},
        {"2k5/8/8/8/8/8/8/2K5 w - e9", "“e9”"},
        {"2k5/8/8/8/8/8/8/2K5 w - - -4 1", "“-4”"},
        {"2k5/8/8/8/8/8/8/2K5 w - - 0 1 more", "“more”"},
        {"2k5/8/8/8/8/8/8/8 w", "White has no king"},
        {"2k3k1/8/8/8/8/8/8/2K5 w", "Black has 2 kings"},
        {"2k5/8/8/8/8/8/PPPPPPPP/2KQQ3 w", "come to 9"},
        {"2k5/8/8/8/8/8/8/2K2p2 w", "pawn on f1"},
        {"2k5/8/8/8/8/7B/8/2K5 w", "bishop on h3"},
        {"2k4R/8/1N6/8/8/7B/8/2K5 b", "3 pieces"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position;
        rk_problem problem = {0};
        assert_false(chess->read_fen(chess, cases[i][0], &position, &problem));
        assert_string_equal(problem.code, "bad_fen");
        assert_contains(problem.detail, cases[i][1]);
    }
}

TEST(games_end_for_the_right_reason)
{
    static const struct {
        const char *fen;
        uint32_t occurrences;
        rk_result result;
        const char *reason;
    } cases[] = {
        {"8/8/8/8/8/1k6/1q6/1K6 w - - 100 80", 1, RK_BLACK_WINS, "checkmate"},
        {"8/8/8/8/8/1k6/2q5/K7 w", 1, RK_DRAW, "stalemate"},
        {"8/1b6/8/8/8/1k6/6B1/7K w", 1, RK_DRAW, "insufficient_material"},
        {"8/b7/8/8/8/1k6/6B1/7K w", 2, RK_ONGOING, NULL},
        {"8/r7/8/8/8/1k6/8/7K w - - 100 80", 1, RK_DRAW, "fifty_moves"},
        {START, 3, RK_DRAW, "threefold_repetition"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(chess, cases[i].fen);
        rk_outcome outcome;
        chess->outcome(chess, &position, cases[i].occurrences, &outcome);
        assert_int_equal(outcome.result, cases[i].result);
        if (cases[i].reason)
            assert_string_equal(outcome.reason, cases[i].reason);
    }
}

#define PAWN_OR_BISHOP "6k1/8/8/8/2r5/1P1B4/8/6K1 w"
#define PROMOTING "8/2P5/8/7k/8/8/8/1K6 w"
#define THREE_QUEENS "7k/8/8/8/Q1Q5/8/Q7/6K1 w"

TEST(moves_are_read_as_people_type_them)
{
    static const char *const cases[][3] = {
        {START, "nc3", "Nc3"},
        {START, "B1 C3", "Nc3"},
        {START, "B2b4", "b4"},
        {START, "Pd2-d4?!", "d4"},
        {CASTLES, "0-0-0", "O-O-O"},
        {CASTLES, "e1a1", "O-O-O"},
        {CASTLES, "Kg1", "O-O"},
        {PROMOTING, "c8(n)", "c8=N"},
        {PROMOTING, "C7C8B", "c8=B"},
        {PAWN_OR_BISHOP, "bc4", "bxc4"},
        {PAWN_OR_BISHOP, "Bc4", "Bxc4+"},
        {PAWN_OR_BISHOP, "bc2", "Bc2"},
        {THREE_QUEENS, "a4b3", "Qa4b3"},
        {THREE_QUEENS, "a2b3", "Q2b3"},
        {THREE_QUEENS, "c4b3", "Qcb3"},
        {"6k1/8/8/1pP5/8/8/8/6K1 w - b6", "cxb6 e.p.", "cxb6"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(chess, cases[i][0]);
        char san[RK_MOVE_TEXT_SIZE];
        chess->write_move(chess, &position, from_text(chess, &position, cases[i][1]),
                          RK_NOTATION_SAN, san);
        assert_string_equal(san, cases[i][2]);
    }
}

TEST(a_refusal_gives_code_article_and_cause)
{
    static const struct {
        const char *fen, *text, *code, *rule, *words;
    } cases[] = {
        {START, "e4!e5", "unreadable", "", "“e4!e5”"},
        {THREE_QUEENS, "Qb3", "ambiguous", "C.10", "Q2b3, Qa4b3 or Qcb3"},
        {PAWN_OR_BISHOP, "BXC4", "ambiguous", "C.10", "bxc4 or Bxc4+"},
        {PAWN_OR_BISHOP, "b1c2", "no_piece", "", "no piece on b1"},
        {CASTLES, "Nf3", "no_piece", "", "White has no knight"},
        {START, "b8c6", "not_your_piece", "1.2", "knight on b8"},
        {START, "Nd4", "wrong_pattern", "3.6", "No knight"},
        {START, "c2d3", "wrong_pattern", "3.7.3", "nothing on d3"},
        {"4k3/8/8/8/8/8/8/R3K3 w Q", "e1b1", "wrong_pattern", "3.8.2", "exactly two squares"},
        {"4k3/8/8/8/8/8/8/R3K3 w -", "e1b1", "wrong_pattern", "3.8.1", "in any direction"},
        {START, "c2c4q", "wrong_pattern", "3.7.3.3", "promoted on c4"},
        {START, "Qd2", "own_piece", "3.1", "own pawn"},
        {START, "Bg5", "blocked", "3.5", "pawn on d2"},
        {PROMOTING, "c8=K", "promotion_required", "3.7.3.3", "c7c8Q"},
        {"6k1/8/8/1pP5/8/8/8/6K1 w", "cxb6", "en_passant_expired", "3.7.3.2", "pawn on b5"},
        {PROMOTING, "O-O-O", "castle_rights", "3.8.2.1", "queenside"},
        {START, "O-O", "castle_blocked", "3.8.2.2", "bishop on f1"},
        {"6k1/8/8/b7/8/8/8/R3K3 w Q", "e1c1", "castle_in_check", "3.8.2.2", "bishop on a5"},
        {"6k1/8/8/7b/8/8/8/R3K3 w Q", "e1c1", "castle_through_check", "3.8.2.2", "cross d1"},
        {"6k1/8/7b/8/8/8/8/R3K3 w Q", "e1c1", "king_into_check", "3.8.2.2", "land on c1"},
        {"6k1/8/8/7b/8/8/8/R3K3 w Q", "Ke2", "king_into_check", "3.9.2", "bishop on h5"},
        {"6k1/8/8/b7/8/8/8/R3K3 w Q", "Rb1", "king_in_check", "3.9.2", "bishop on a5"},
        {"6k1/8/8/b7/8/8/3R4/4K3 w", "Rd5", "pinned", "3.9.2", "bishop on a5"},
        {"6k1/8/8/qpP4K/8/8/8/8 w - b6", "cxb6", "pinned", "3.9.2", "queen on a5"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(chess, cases[i].fen);
        rk_move move;
        rk_problem problem = {0};
        assert_false(chess->read_move(chess, &position, cases[i].text, &move, NULL));
        assert_false(chess->read_move(chess, &position, cases[i].text, &move, &problem));
        assert_contains(problem.detail, cases[i].words);
        assert_string_equal(problem.code, cases[i].code);
        assert_string_equal(problem.rule, cases[i].rule);
    }
}

int main(void)
{
    position_init_tables();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(well_known_positions_have_their_perft_counts),
        cmocka_unit_test(starts_follow_scharnagls_numbers),
        cmocka_unit_test(loose_fen_is_tidied),
        cmocka_unit_test(bad_fen_names_its_fault),
        cmocka_unit_test(games_end_for_the_right_reason),
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(a_refusal_gives_code_article_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
