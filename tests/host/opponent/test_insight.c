#include "fixture.h"
#include "unit.h"

/* A personality that runs `code` in any game and position. */
#define ASKING(code)                                                          \
    PERSONALITY("choose = function(pos, engine) local of = squares.of\n" code \
                "\nreturn engine.position:moves()[1] end")

typedef struct example {
    const char *fen, *motifs; /* White's */
} example;

static void expect_motifs(fixture *self, const example *examples, size_t count)
{
    for (const example *each = examples; each < examples + count; each++) {
        fixture_set_position(self, each->fen);
        fixture_move_of(
            self,
            ASKING(
                "local all = {} for i, m in ipairs(pos:motifs('white')) do\n"
                "all[i] = m.kind .. ' ' .. m.attacker .. (m.through or '') .. ' ' ..\n"
                "table.concat(squares.names(m.targets)) end engine.say(table.concat(all, ', '))"));
        assert_string_equal(rk_text_get(&self->reply.remark), each->motifs);
    }
}

static void chess_names_the_motifs_that_are_there(void **state)
{
    static const example examples[] = {
        {"r3k3/2N5/8/8/8/8/8/4K3 b - - 0 1", "fork c7 a8e8, loose_piece c7 a8"},
        {"4k3/8/2n5/1B6/8/8/8/4K3 b - - 0 1", "loose_piece b5 c6, pin b5c6 e8"},
        {"3qk3/8/5n2/6B1/8/8/8/4K3 w - - 0 1", "pin g5f6 d8"},
        {"8/8/8/R2k3q/8/8/8/K7 b - - 0 1", "skewer a5d5 h5"},
        {"4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1", "discovered_attack e1e4 e8"},
        {"6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "back_rank a1a8 g8"},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "loose_piece e5 d5"},
    };
    expect_motifs(*state, examples, RK_COUNT(examples));
}

static void chess_names_no_motif_that_only_seems_to_be_there(void **state)
{
    static const example examples[] = {
        {"r3k3/2N5/8/b7/8/8/8/5K2 b - - 0 1", "loose_piece c7 a8"}, /* the forker is taken */
        {"8/8/8/R2k1r2/8/8/8/K7 b - - 0 1", ""},    /* the king steps to guard the rook */
        {"6k1/5pp1/7p/8/8/8/8/R3K3 w - - 0 1", ""}, /* the king has air */
        {"k3r3/8/8/3p4/8/4N3/8/4K3 w - - 0 1", ""}, /* the knight is pinned */
        {"4k3/8/8/8/4P3/8/8/K3R3 w - - 0 1", ""},   /* the pawn stays on the file */
    };
    expect_motifs(*state, examples, RK_COUNT(examples));
}

static void chess_tells_attacks_and_threats(void **state)
{
    fixture_move_of(
        *state,
        ASKING(
            "assert(pos:attacks('g1') == of('e2', 'f3', 'h3') and pos:attacks('e4') == 0)\n"
            "assert(pos:attackers('f3') == of('e2', 'g2', 'g1') and pos:attackers('f3', 'black') "
            "== 0)\n"
            "assert(squares.count(pos:control('black')) == 22 and pos:mobility('black') == 20)\n"
            "pos = pos:play('e4'):play('e5'):play('Nf3')\n"
            "assert(pos:threats('white') == of('e5') and pos:play('Nc6'):threats('white') == 0)"));
    fixture_set_position(*state, "R3k3/8/8/8/8/8/8/7K b - - 0 1");
    fixture_move_of(
        *state, ASKING("assert(pos:threats('white') == of('e8') and pos:mobility('white') == 13)\n"
                       "assert(pos.phase == 5 / 62)"));
}

static void ultima_follows_its_own_ways_of_taking(void **state)
{
    fixture_set_game(*state, "ultima");
    fixture_move_of(
        *state,
        ASKING("assert(pos.phase == 1 and pos:mobility('black') == 32)\n"
               "assert(squares.count(pos:control('white')) == 32 and #pos:motifs('white') == 0)"));
    static const example fork = {"7k/8/3w4/8/3L1c2/8/8/K7 w - - 0 1",
                                 "fork d4 f4d6, loose_piece d4 f4, loose_piece d4 d6"};
    expect_motifs(*state, &fork, 1);
    fixture_move_of(
        *state,
        ASKING("assert(pos:attacks('d4') == of('d6', 'f4') and pos:attackers('d6') == of('d4'))"));
    fixture_set_position(*state, "7k/8/3w4/2i5/3L1c2/8/8/K7 w - - 0 1");
    fixture_move_of(*state, ASKING("assert(pos.frozen == of('d4') and pos:threats('white') == 0)"));
}

static void a_game_without_insight_answers_from_its_moves(void **state)
{
    fixture_set_game(*state, "race");
    fixture_move_of(
        *state,
        ASKING(
            "assert(pos.phase == 1 and pos:mobility('black') == 16 and not pos.check)\n"
            "pos = pos:play('e2e4'):play('d7d5')\n"
            "assert(pos:attacks('d5') == of('e4') and pos:attackers('d5') == of('e4'))\n"
            "assert(pos:threats('black') == of('e4') and squares.has(pos:control('white'), 'e5'))\n"
            "assert(#pos:motifs('white') == 0 and pos:play('e4d5').phase == 15 / 16)"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(chess_names_the_motifs_that_are_there),
        FIXTURE_TEST(chess_names_no_motif_that_only_seems_to_be_there),
        FIXTURE_TEST(chess_tells_attacks_and_threats),
        FIXTURE_TEST(ultima_follows_its_own_ways_of_taking),
        FIXTURE_TEST(a_game_without_insight_answers_from_its_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
