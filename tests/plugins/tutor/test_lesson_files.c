#include "classroom.h"

#include "course/lesson.h"

TEST(a_broken_file_is_blamed_by_line)
{
    static const char *const cases[][2] = {
        {CHESS "txet: y\n", "a.lesson:4: “txet” is unknown. Did you mean “text”?"},
        {CHESS "text: y\n", ":4: “text” is already given on line 3"},
        {CHESS "just words\n", ":4: A line is"},
        {CHESS "hint.ko: y\n", ":4: Each “hint.ko” needs"},
        {CHESS "fen: start\nfen.ko: y\n", ":5: “fen” has no translations"},
        {CHESS "reply: y\n", ":4: Each “reply” follows"},
        {CHESS "any: legal\ntry: e5\n", ":5: “reply” is missing"},
        {CHESS "fen: 8/8 w\n", "a.lesson:4: "},
        {CHESS "mark: e9\n", ":4: “e9” is no square"},
        {CHESS "arrows: Re2\n", ":4: “Re2” is no arrow"},
        {CHESS "arrows: e2\n", ":4: “e2” is no arrow"},
        {CHESS "move: e4\nmove: e4 e4\n", ":5: “e4” cannot be played"},
        {CHESS "win: 1\nany: check\n", "one task"},
        {CHESS "win: 9\n", ":4: “9” is no number from 1 to 3"},
        {CHESS "within: 2\n", ":4: This step has no task that uses “within”"},
        {CHESS "ask:\nwrong: a\nwrong: b\n", ":4: A question has"},
        {CHESS "fen: 8/8/8/8/8/8/8/R7 w\nplay: win\n", ":5: This needs a position with both kings"},
        {CHESS "[step]\n", ":4: “text” is missing"},
        {"title: T\nvariant: go\n[step]\ntext: x\n", ":2: No game called “go”"},
        {"title: T\n", ":1: The lesson has no [step]"},
        {" words\n", ":1: An indented line"},
        {CHESS "  move: e4\n", ":4: A key or [step] must not be indented"},
        {CHESS "\ttext.ko: y\n", ":4: A key or [step] must not be indented"},
        {CHESS "  [step]\n", ":4: A key or [step] must not be indented"},
        {CHESS "ask: Which?\n", ":4: “ask” takes no value"},
        {"", ":1: “title” is missing"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        assert_contains(faults_of(cases[i][0]), cases[i][1]);
        assert_int_equal(room.listed.length, 0);
    }
}

static void assert_too_much(const char *piece, int times, const char *complaint)
{
    rk_text text = {0};
    rk_text_add(&text, CHESS);
    while (times--)
        rk_text_add(&text, piece);
    assert_contains(faults_of(rk_text_get(&text)), complaint);
    rk_text_free(&text);
}

TEST(limits_are_named)
{
    assert_too_much("[step]\ntext: x\n", MAX_STEPS, "at most 100 steps");
    assert_too_much(" x\n", MAX_VALUE_BYTES, "at most 2000 bytes");
    assert_too_much("\n", MAX_LESSON_BYTES, "at most 262144 bytes");
}

TEST(values_may_be_pasted_from_a_page)
{
    assert_string_equal(faults_of("title: T\nvariant: Chess\n[step]\ntext: Do not attack\n"
                                  "  early: develop.\nmove:\u00a0e4\u00a0e5 Ｎf3\n"),
                        "");
}

TEST(others_load_and_a_later_id_replaces)
{
    load_files((const char *const[]){"x/010-one.lesson", CHESS, "x/020-bad.lesson", "?",
                                     "x/030-two.lesson", CHESS, "mine/one.lesson",
                                     "title: Mine\n[step]\ntext: x", "mine/030 My File.lesson",
                                     CHESS, "mine/(?).lesson", CHESS, NULL});
    teacher->list(room.course, NULL, note_lesson, NULL);
    assert_string_equal(rk_text_get(&room.listed), "one=Mine two=T my-file=T ");
    assert_contains(rk_text_get(&room.problems), "x/020-bad.lesson:1: ");
    assert_contains(rk_text_get(&room.problems), "(?).lesson:1: Name the file");
}

static const char *untranslated(const rk_voice *voice, const char *domain, const char *text)
{
    (void)voice;
    (void)domain;
    return text;
}

TEST(text_stays_text_and_falls_back)
{
    static const rk_voice korean = {sizeof korean, "ko", untranslated};
    begin("title: T\r\ntitle.ko: 제목\r\n# note\r\n[step]\r\ntext: %s {1}\r\n  <b>\x1b\r\n");
    const rk_step *step = teacher->show(room.lesson, &korean);
    assert_string_equal(step->title, "제목");
    assert_string_equal(step->text, "%s {1} <b>\uFFFD");
    assert_string_equal(shown()->title, "T");
}

TEST(each_claim_holds_or_fails_as_it_should)
{
    static const char *const cases[][4] = {
        {FORK, "after Nc7 : check", "check", "not in check"},
        {BACK_RANK, "after Ra8 : ended checkmate", "ended checkmate", "say “ongoing”"},
        {BACK_RANK, "ongoing", "after Ra8 : ongoing", "say “checkmate”"},
        {CHESS, "after Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 : ended threefold_repetition",
         "after Nf3 Nf6 Ng1 Ng8 : ended threefold_repetition", "say “ongoing”"},
        {CHESS, "legal e4 d4", "legal e4 e5", "“e5” cannot be played"},
        {CHESS, "refused Ra3 blocked", "refused Ra3 pinned", "say “blocked”"},
        {CHESS, "refused Ra3 blocked", "refused e4 blocked", "e4 is legal"},
        {LADDER, "after Ra7 : only Kg8", "only Ra7", "is legal too"},
        {LADDER, "wins-in 2", "wins-in 1", "no forced win"},
        {LADDER, "wins-in 2", "wins-in 3", "wins sooner"},
        {FORK, "best Nc7+", "best a3", "Nc7+ is better"},
        {FORK, "after Nc7 : motif fork c7", "after Nc7 : motif pin c7", "no “pin”"},
        {LEAP, "captures d1d7 d4 d6", "captures d1d7 d4", "also captures on d6"},
        {LEAP, "captures d1d5 d4", "captures d1d5 d4 d6", "nothing on d6"},
        {ULTIMA "fen: 8/8/8/3p4/8/8/8/3I4 w\n", "after d1d4 : frozen d5", "frozen d5",
         "Nothing is frozen"},
        {CHESS, "after e4 : ongoing", "after e4: ongoing", "spaces around the colon"},
        {CHESS, "ongoing", "ongoin", "Did you mean “ongoing”"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_text text = {0};
        rk_text_printf(&text, "%sclaim: %s\n", cases[i][0], cases[i][1]);
        assert_string_equal(faults_of(rk_text_get(&text)), "");
        rk_text_printf(&text, "claim: %s\n", cases[i][2]);
        assert_contains(faults_of(rk_text_get(&text)), cases[i][3]);
        rk_text_free(&text);
    }
}

TEST(unsound_tasks_are_found)
{
    static const char *const cases[][2] = {
        {CHESS "any: check\n", ":4: The tutor finds no way"},
        {LADDER "win: 1\n", "no way"},
        {BACK_RANK "win: 2\n", "wins sooner"},
        {CHESS "fen: 8/8/8/8/8/8/8/B7 w\nreach: a2\n", "no way"},
        {CHESS "fen: 8/8/8/8/8/8/8/R7 w\nreach: h8\nwithin: 1\n", "no way"},
        {LADDER "play: win\nwithin: 1\n", "no way"},
        {BACK_RANK "win: 1\ntry: Rb8\nreply: No\n", ":6: Rb8 is accepted"},
        {BACK_RANK "win: 1\ntry: Zz\nreply: No\n", "“Zz” cannot be played"},
        {LADDER "move: Ra7\nclaim: best Ra7\n", "Rb7 is as good"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++)
        assert_contains(faults_of(cases[i][0]), cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_broken_file_is_blamed_by_line),
        ROOM_TEST(limits_are_named),
        ROOM_TEST(values_may_be_pasted_from_a_page),
        ROOM_TEST(others_load_and_a_later_id_replaces),
        ROOM_TEST(text_stays_text_and_falls_back),
        ROOM_TEST(each_claim_holds_or_fails_as_it_should),
        ROOM_TEST(unsound_tasks_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
