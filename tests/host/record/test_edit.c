#include "fixture.h"

static void undo_and_redo_move_only_the_head(void **state)
{
    record kept = record_of(state, "1. d4 d5 2. c4! {bold} (2. Bf4) e6 1-0");
    go(&kept, 1);
    assert_lasting_tree(state, &kept, "d4 <head> d5 c4 $1 {bold} (Bf4) e6 <1-0>");
    assert_int_equal(record_outcome(&kept).result, RK_ONGOING);
    go(&kept, 0);
    assert_lasting_tree(state, &kept, "<head> d4 d5 c4 $1 {bold} (Bf4) e6 <1-0>");
    go(&kept, 99);
    assert_int_equal(kept.line.ply, 4);
    assert_int_equal(record_outcome(&kept).result, RK_WHITE_WINS);
    record_free(&kept);
}

static void another_move_keeps_the_undone_one_as_a_variation(void **state)
{
    record kept = record_of(state, "1. d4 d5 {solid} (1... f5) 2. c4 1-0");
    go(&kept, 1);
    play(&kept, "Nf6");
    assert_lasting_tree(state, &kept, "d4 Nf6 <head> (d5 {solid} c4 <1-0>) (f5)");
    record_free(&kept);
}

static void a_move_that_is_there_becomes_the_main_one(void **state)
{
    record kept = record_of(state, "1. d4 d5 (1... f5) (1... Nf6 {modern} 2. c4) (1... e6) *");
    uint32_t count = kept.count;
    go(&kept, 1);
    play(&kept, "Nf6");
    assert_lasting_tree(state, &kept, "d4 Nf6 {modern} <head> (d5) (f5) (e6) c4");
    play(&kept, "c4");
    assert_int_equal(kept.count, count);
    record_free(&kept);
}

static void an_ending_after_an_undo_keeps_what_was_undone(void **state)
{
    record kept = record_of(state, "1. d4 d5 {solid [%clk 0:00:09]} 2. c4 1-0");
    go(&kept, 2);
    apply(&kept, RESIGNATION);
    assert_lasting_tree(state, &kept,
                        "d4 d5 [9000] {solid} <0-1 resignation> <head> "
                        "(d5 [9000] c4 <1-0>)");
    record_free(&kept);
}

static void a_move_after_which_somebody_resigned_can_be_played_again(void **state)
{
    record kept = record_of(state, "1. d4 d5 *");
    apply(&kept, RESIGNATION);
    go(&kept, 1);
    play(&kept, "d5");
    assert_lasting_tree(state, &kept, "d4 d5 <head> (d5 <0-1 resignation>)");
    assert_int_equal(record_outcome(&kept).result, RK_ONGOING);
    play(&kept, "c4");
    go(&kept, 1);
    play(&kept, "d5");
    assert_lasting_tree(state, &kept, "d4 d5 <head> (d5 <0-1 resignation>) c4");
    record_free(&kept);
}

static void an_offer_outlasts_only_its_makers_move(void **state)
{
    record kept = record_of(state, "1. d4 d5 *");
    edit offer = {EDIT_OFFER, .number = RK_WHITE};
    apply(&kept, offer);
    play(&kept, "c4");
    assert_true(kept.now.offer && kept.now.offered_by == RK_WHITE);
    play(&kept, "e6");
    assert_false(kept.now.offer);
    const edit withdrawals[] = {
        {EDIT_OFFER, .number = NO_OFFER}, {EDIT_HEAD, .number = 2}, RESIGNATION};
    for (size_t i = 0; i < RK_COUNT(withdrawals); i++) {
        apply(&kept, offer);
        apply(&kept, withdrawals[i]);
        assert_false(kept.now.offer);
    }
    record_free(&kept);
}

/* With no move, the first edit goes to the start. */
static void roll_back(record *kept, const char *move)
{
    rk_text before = {0}, after = {0};
    record_write(&before, kept);
    game line = kept->line;
    checkpoint saved;
    record_begin(kept, &saved);
    apply(kept, move ? move_edit(kept, move, 1234) : (edit){EDIT_HEAD, .number = 0});
    if (move)
        apply(kept, RESIGNATION);
    record_end(kept, false);
    record_write(&after, kept);
    assert_string_equal(after.bytes, before.bytes);
    assert_int_equal(kept->line.ply, line.ply);
    assert_memory_equal(&kept->line.position, &line.position, sizeof line.position);
    rk_text_free(&before);
    rk_text_free(&after);
}

static void any_change_can_be_rolled_back(void **state)
{
    record kept = record_of(state, "1. d4 d5 {a} (1... f5) (1... Nf6 {b} 2. c4) 2. Bf4 *");
    go(&kept, 1);
    apply(&kept, (edit){EDIT_OFFER, .number = RK_WHITE});
    uint32_t count = kept.count;
    for (const char *const *move = MOVES("d5", "f5", "Nf6", "a6"); *move; move++)
        roll_back(&kept, *move);
    roll_back(&kept, NULL);
    assert_int_equal(kept.count, count);
    assert_true(kept.now.offer);
    record_free(&kept);

    kept = record_of(state, "*");
    roll_back(&kept, "d4");
    assert_tree(&kept, "<head>");
    record_free(&kept);
}

static void the_stores_text_grows_by_a_line_for_each_edit(void **state)
{
    record kept = record_of(state, "[TimeControl \"60\"]\n\n1. d4 {mine} d5 (1... f5) *");
    rk_text text = {0};
    record_write(&text, &kept);
    const edit edits[] = {move_edit(&kept, "c4", 59400),
                          {EDIT_HEAD, .number = 2},
                          {EDIT_OFFER, .number = RK_BLACK},
                          {EDIT_USED, .number = 700}};
    for (size_t i = 0; i < RK_COUNT(edits); i++)
        assert_true(record_apply(&kept, &edits[i], &text, NULL));
    assert_string_equal(text.bytes, "d2d4 {mine} d7d5 (f7f5)\n"
                                    "move c2c4 59400\nhead 2\noffer black\nused 700\n");
    record copies[2] = {0};
    assert_true(read_stored(&copies[0], &kept, text.bytes, &(rk_problem){0}));
    assert_true(copy_by_store(&copies[1], &kept, &(rk_problem){0}));
    for (record *each = copies; each < copies + RK_COUNT(copies); each++) {
        assert_tree(each, "d4 {mine} d5 <head> (f5) c4 [59400]");
        assert_true(each->now.offer && each->now.offered_by == RK_BLACK);
        assert_int_equal(each->now.used, 700);
        record_free(each);
    }
    rk_text_free(&text);
    record_free(&kept);
}

static void a_damaged_text_is_refused(void **state)
{
    static const char *const damaged[] = {
        "e2e5\n",   "e2e4 )\n",   "\nmove e2e5\n",       "\nmove e2e4 soon\n", "\nhead -1\n",
        "\nhead\n", "\njump 1\n", "\nend 1-0 sulking\n", "\nend * timeout\n",  "\nused x\n"};
    record blank = record_of(state, "*");
    for (size_t i = 0; i < RK_COUNT(damaged); i++) {
        record read = {0};
        rk_problem problem = {0};
        if (read_stored(&read, &blank, damaged[i], &problem))
            fail_msg("%s", damaged[i]);
        assert_string_equal(problem.code, "bad_store");
        record_free(&read);
    }
    record_free(&blank);
}

static void null_moves_are_kept_undone_and_redone(void **state)
{
    record kept = record_of(state, "1. d4 -- (1... d5 2. Z0 e6) 2. e4 *");
    go(&kept, 1);
    assert_lasting_tree(state, &kept, "d4 <head> -- (d5 -- e6) e4");
    go(&kept, 2);
    play(&kept, "c4");
    assert_lasting_tree(state, &kept, "d4 -- (d5 -- e6) c4 <head> (e4)");
    record_free(&kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(undo_and_redo_move_only_the_head),
        HOST_TEST(another_move_keeps_the_undone_one_as_a_variation),
        HOST_TEST(a_move_that_is_there_becomes_the_main_one),
        HOST_TEST(an_ending_after_an_undo_keeps_what_was_undone),
        HOST_TEST(a_move_after_which_somebody_resigned_can_be_played_again),
        HOST_TEST(an_offer_outlasts_only_its_makers_move),
        HOST_TEST(any_change_can_be_rolled_back),
        HOST_TEST(the_stores_text_grows_by_a_line_for_each_edit),
        HOST_TEST(a_damaged_text_is_refused),
        HOST_TEST(null_moves_are_kept_undone_and_redone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
