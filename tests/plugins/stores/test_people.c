/* Profiles, their values, and holds. */
#include "fixture.h"

#include <poll.h>

static void note_named_value(void *text, const char *profile, const char *name, const char *value)
{
    rk_text_printf(text, "%s:%s=%s;", profile, name, value);
}

static void assert_values(rk_connection *connection, const char *profile, const char *prefix,
                          const char *want)
{
    rk_text got = {0};
    assert_done(store->list_values(connection, profile, prefix, note_named_value, &got, &problem));
    assert_string_equal(rk_text_get(&got), want);
    rk_text_free(&got);
}

TEST(values_are_listed_by_prefix_and_can_be_removed)
{
    static const char *const values[][2] = {
        {"ann", "a/1"}, {"ann", "a/한"}, {"bob", "a/1"}, {"ann", "a%"}, {"ann", "b"}};
    rk_connection *connection = open_store();
    for (size_t i = 0; i < RK_COUNT(values); i++)
        assert_done(store->set_value(connection, values[i][0], values[i][1], "", &problem));
    assert_values(connection, NULL, "a/", "ann:a/한=;ann:a/1=;bob:a/1=;");
    assert_values(connection, "ann", "a%", "ann:a%=;");
    assert_done(store->set_value(connection, "ann", "a/1", NULL, &problem));
    assert_values(connection, "ann", "", "ann:b=;ann:a/한=;ann:a%=;");
    store->close(connection);
}

TEST(a_write_that_does_not_wait_for_the_disk_is_seen_at_once)
{
    rk_connection *writer = open_store(), *reader = open_store();
    rk_stored_game game = sample_game("a");
    store->defer_sync(writer);
    assert_done(store->set_value(writer, "ann", "x", "1", &problem));
    assert_done(store->save(writer, &game, 0, &problem));
    assert_refused(store->save(writer, &game, 7, &problem), "stale_revision");
    assert_values(writer, NULL, "", "ann:x=1;");
    assert_values(reader, NULL, "", "ann:x=1;");
    assert_stored(reader, &game);
    assert_done(store->sync(writer, &problem));

    store->defer_sync(writer);
    assert_done(store->sync(writer, &problem));
    assert_done(store->set_value(writer, "ann", "x", "2", &problem));
    assert_values(reader, NULL, "", "ann:x=2;");
    store->close(writer);
    store->close(reader);
}

static void note_profile(void *text, const char *profile, uint64_t games)
{
    rk_text_printf(text, "%s %d;", profile, (int)games);
}

TEST(a_new_name_takes_all_that_a_profile_has)
{
    rk_connection *connection = open_store();
    rk_stored_game won = sample_game("a"), blank = sample_game("b");
    won.result = RK_WHITE_WINS;
    blank.blank = true;
    assert_done(store->save(connection, &won, 0, &problem));
    assert_done(store->save(connection, &blank, 0, &problem));
    assert_done(store->set_value(connection, "ann", "x", "1", &problem));
    assert_done(store->set_value(connection, "bob", "y", "2", &problem));
    assert_refused(store->rename_profile(connection, "ann", "bob", &problem), "bad_request");
    assert_done(store->rename_profile(connection, "ann", "cy", &problem));

    rk_text profiles = {0};
    assert_done(store->list_profiles(connection, note_profile, &profiles, &problem));
    assert_string_equal(rk_text_get(&profiles), "cy 1;bob 0;");
    rk_text_free(&profiles);
    assert_values(connection, NULL, "", "bob:y=2;cy:x=1;");
    assert_record(connection, "ann", "");
    assert_record(connection, "cy", "chess /easy 1 0 0;");
    store->close(connection);
}

/* A hang here is ended by the test's own time limit. */
static bool hear(rk_connection *connection)
{
    poll(&(struct pollfd){store->watch(connection), POLLIN, 0}, 1, -1);
    return store->hear(connection);
}

TEST(a_hold_ends_with_its_connection)
{
    rk_connection *first = open_store(), *second = open_store();
    assert_true(store->watch(second) >= 0);
    store->hold(first, "x", true);
    store->hold(first, "y", true);
    store->hold(first, "y", false);
    assert_false(store->held_elsewhere(first, "x"));
    assert_true(store->held_elsewhere(second, "x"));
    assert_false(store->held_elsewhere(second, "y"));
    store->close(first);
    while (store->held_elsewhere(second, "x"))
        hear(second);
    store->close(second);
}

TEST(only_anothers_change_is_a_new_edition)
{
    rk_connection *first = open_store(), *second = open_store();
    assert_true(store->watch(second) >= 0);
    uint64_t own = store->edition(first), other = store->edition(second);
    add_game(first, "a", "ann");
    assert_int_equal(store->edition(first), own);
    while (store->edition(second) == other)
        hear(second);
    store->close(first);
    store->close(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(values_are_listed_by_prefix_and_can_be_removed),
        STORE_TEST(a_write_that_does_not_wait_for_the_disk_is_seen_at_once),
        STORE_TEST(a_new_name_takes_all_that_a_profile_has),
        STORE_TEST(a_hold_ends_with_its_connection),
        STORE_TEST(only_anothers_change_is_a_new_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
