/* A whole host with the built plugins, which keeps its games in memory. */
#ifndef TESTS_HOST_FIXTURE_H
#define TESTS_HOST_FIXTURE_H

#include "unit.h"

#include "app.h"

#include <stdlib.h>

static inline int open_host(void **state)
{
    app *owner = *state = malloc(sizeof *owner);
    rk_problem problem = {0};
    assert_true(app_open(owner, &problem));
    settings_put(&owner->settings, SETTING_PERSISTENCE, strdup("false"), NULL);
    settings_put(&owner->settings, SETTING_LANGUAGE, strdup("en"), NULL);
    if (!app_configure(owner, "/dev/null", &problem))
        fail_msg("%s", problem.detail);
    return 0;
}

static inline int close_host(void **state)
{
    app_close(*state);
    free(*state);
    return 0;
}

#define HOST_TEST(name) cmocka_unit_test_setup_teardown(name, open_host, close_host)

static inline rk_session *start_game(rk_host *host, rk_game_request request)
{
    rk_problem problem = {0};
    request.size = sizeof request;
    rk_session *session = host->new_session(host, &request, &problem);
    if (!session)
        fail_msg("%s", problem.detail);
    return session;
}

#endif
