/* A whole host with the built plugins, which keeps its games in memory. */
#ifndef TESTS_HOST_FIXTURE_H
#define TESTS_HOST_FIXTURE_H

#include "unit.h"

#include "api/api.h"
#include "api/program.h"
#include "base/app.h"
#include "session/door.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

static inline void keep_settings_in(app *owner, const char *path)
{
    free(owner->settings_path);
    owner->settings_path = strdup(path);
}

static inline int open_host(void **state)
{
    app *owner = *state = malloc(sizeof *owner);
    rk_problem problem = {0};
    assert_true(app_open(owner, &problem));
    settings_put(&owner->settings, SETTING_PERSISTENCE, strdup("false"), NULL);
    settings_put(&owner->settings, SETTING_LANGUAGE, strdup("en"), NULL);
    if (!app_configure(owner, "/dev/null", &problem))
        fail_msg("%s", problem.detail);
    keep_settings_in(owner, "/dev/null/nowhere"); /* saving would replace the device */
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

static inline void count_call(void *context, rk_session *session)
{
    (void)session;
    ++*(int *)context;
}

#define MOVES(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline void play_all(rk_session *session, const char *const *moves)
{
    for (; *moves; moves++)
        assert_true(host_api.play(session, *moves, NULL));
}

static inline void take_action(rk_session *session, const char *name)
{
    rk_problem problem = {0};
    if (!session_do(session, name, NULL, &problem))
        fail_msg("%s: %s", name, problem.detail);
}

static inline void assert_refused(rk_session *session, rk_act call, const char *code)
{
    rk_problem problem = {0};
    call.size = sizeof call;
    assert_false(host_api.act(session, &call, &problem));
    assert_string_equal(problem.code, code);
    assert_null(call.opened);
}

/* An action in the latest position. */
#define ACTION(...) ((rk_act){.ply = RK_LATEST_PLY, .name = __VA_ARGS__})

/* Such as "0-1 resignation", or "* " while the game goes on. */
static inline void assert_outcome(rk_session *session, const char *wanted)
{
    const rk_view *view = host_api.view(session, RK_LATEST_PLY, NULL);
    char outcome[64];
    snprintf(outcome, sizeof outcome, "%s %s", result_name(view->result), view->reason);
    host_api.free_view(view);
    assert_string_equal(outcome, wanted);
}

/* Closes the session, and opens its game again from the store. */
static inline rk_session *reopen_game(rk_session *session)
{
    rk_host *host = &session->app->host;
    game_file file = session->game->file;
    host->close_session(session);
    session = host->resume_session(host, file.id, 0, NULL);
    assert_non_null(session);
    return session;
}

/* NULL if the menu has none of that name. */
static inline const rk_action *menu_action(const rk_view *view, const char *name)
{
    for (uint32_t i = 0; i < view->menu_count; i++)
        if (strcmp(view->menu[i].name, name) == 0)
            return &view->menu[i];
    return NULL;
}

static inline bool card_has_button(const rk_view *view, const char *name)
{
    for (uint32_t i = 0; i < view->card.button_count; i++)
        if (strcmp(view->card.buttons[i].name, name) == 0)
            return true;
    return false;
}

/* Runs the event loop, as a front end would, until a listener has been called that often. */
static inline void await_calls(rk_host *host, const int *calls, int wanted)
{
    enum { PATIENCE_MILLISECONDS = 30000 };
    struct pollfd wakeup = {.fd = host->event_descriptor(host), .events = POLLIN};
    while (*calls < wanted) {
        assert_int_equal(poll(&wakeup, 1, PATIENCE_MILLISECONDS), 1);
        host->dispatch(host);
    }
}

/* Runs the event loop until nothing has happened for a while, which must come to pass. */
static inline void await_quiet(rk_host *host)
{
    enum { QUIET_MILLISECONDS = 200, MOST_EVENTS = 20 };
    struct pollfd wakeup = {.fd = host->event_descriptor(host), .events = POLLIN};
    for (int count = 0; poll(&wakeup, 1, QUIET_MILLISECONDS) == 1; count++) {
        assert_true(count < MOST_EVENTS);
        host->dispatch(host);
    }
}

#endif
