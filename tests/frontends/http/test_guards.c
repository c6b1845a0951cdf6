#include "guards.h"
#include "unit.h"

static const guards local = {"127.0.0.1", "desk", "", "", .loopback = true};
static const guards shared = {"0.0.0.0", "desk", "https://club.example/, http://[::1]:3000",
                              "open; sesame", .loopback = false};

TEST(only_the_servers_own_names_are_known)
{
    static const struct {
        const char *host;
        bool local, shared;
    } cases[] = {
        {"127.0.0.1:8064", true, true},
        {"LOCALHOST", true, true},
        {"[::1]:8064", true, true},
        {"192.0.2.7:8064", false, true},
        {"[2001:db8::1]", false, true},
        {"desk:8064", false, true},
        {"desk.local", false, true},
        {"club.example", false, true},
        {"desk.elsewhere.example", false, false},
        {"localhost.elsewhere.example", false, false},
        {"127.0.0.1.elsewhere.example", false, false},
        {"localhost:80@elsewhere.example", false, false},
        {"[::1", false, false},
        {"[::1]x", false, false},
        {"", false, false},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++)
        if (guards_know_host(&local, cases[i].host) != cases[i].local ||
            guards_know_host(&shared, cases[i].host) != cases[i].shared)
            fail_msg("\"%s\" is misjudged", cases[i].host);

    char endless[1000] = "";
    memset(endless, 'a', sizeof endless - 1);
    assert_false(guards_know_host(&shared, endless));
}

TEST(an_origin_must_be_listed_exactly)
{
    assert_true(guards_list_origin(&shared, "https://club.example"));
    assert_true(guards_list_origin(&shared, "http://[::1]:3000"));
    static const char *const others[] = {"http://club.example",
                                         "https://club.example:8443",
                                         "https://club.example.org",
                                         "https://club",
                                         "null",
                                         ""};
    for (size_t i = 0; i < RK_COUNT(others); i++)
        if (guards_list_origin(&shared, others[i]) || guards_list_origin(&local, others[i]))
            fail_msg("\"%s\" is let in", others[i]);
}

TEST(another_port_is_another_origin)
{
    assert_true(guards_is_own_origin("http://localhost:8064", "localhost:8064"));
    assert_false(guards_is_own_origin("http://localhost:3000", "localhost:8064"));
    assert_false(guards_is_own_origin("null", "localhost:8064"));
    assert_false(guards_is_own_origin("http://localhost", NULL));
}

TEST(only_the_whole_token_is_accepted)
{
    assert_true(guards_accept_token(&shared, "open; sesame"));
    static const char *const others[] = {"open; sesam", "open; sesamE", "open; sesameopen; sesame",
                                         "", NULL};
    for (size_t i = 0; i < RK_COUNT(others); i++)
        assert_false(guards_accept_token(&shared, others[i]));
    assert_false(guards_accept_token(&local, ""));

    assert_string_equal(guards_bearer_token("bearer  open; sesame"), "open; sesame");
    assert_string_equal(guards_bearer_token("Bearer"), "");
    assert_null(guards_bearer_token("Basic open; sesame"));
    assert_null(guards_bearer_token(NULL));
}

TEST(a_cookie_fits_only_its_own_token)
{
    rk_text cookie = {0};
    guards_add_cookie(&shared, &cookie);
    assert_null(strpbrk(rk_text_get(&cookie), "; "));
    assert_true(guards_accept_cookies(&shared, rk_text_get(&cookie)));
    guards changed = shared;
    changed.token = "open; barley";
    assert_false(guards_accept_cookies(&changed, rk_text_get(&cookie)));
    assert_false(guards_accept_cookies(&shared, ""));
    assert_false(guards_accept_cookies(&shared, NULL));
    rk_text_free(&cookie);
}

TEST(unsafe_or_useless_settings_are_refused)
{
    rk_problem problem = {0};
    assert_true(guards_check(&local, &problem));
    assert_true(guards_check(&shared, &problem));

    guards unlocked = shared;
    unlocked.token = "";
    assert_false(guards_check(&unlocked, &problem));
    assert_contains(problem.detail, "http.token");

    static const char *const origins[] = {"*", "club.example", "https://*.example",
                                          "https://club.example/board"};
    for (size_t i = 0; i < RK_COUNT(origins); i++) {
        guards mistaken = local;
        mistaken.origins = origins[i];
        assert_false(guards_check(&mistaken, &problem));
        assert_contains(problem.detail, origins[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_servers_own_names_are_known),
        cmocka_unit_test(an_origin_must_be_listed_exactly),
        cmocka_unit_test(another_port_is_another_origin),
        cmocka_unit_test(only_the_whole_token_is_accepted),
        cmocka_unit_test(a_cookie_fits_only_its_own_token),
        cmocka_unit_test(unsafe_or_useless_settings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
