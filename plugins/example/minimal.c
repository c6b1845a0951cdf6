/* The least that a front end does: it draws a view, sends a move and waits for the computer.
 * It knows no game, so it plays every one. */
#include <rookery/frontend.h>
#include <rookery/support/diagram.h>
#include <rookery/support/words.h>

#include <poll.h>
#include <stdio.h>
#include <string.h>

static void draw(const rk_view *view)
{
    rk_text board = {0};
    rk_diagram(&board, view, view->bottom);
    printf("\n%s", rk_text_get(&board));
    rk_text_free(&board);

    const char *lines[] = {view->news, view->warning, view->remark, view->status};
    for (size_t i = 0; i < RK_COUNT(lines); i++)
        if (*lines[i])
            puts(lines[i]);
    fflush(stdout);
}

/* Asks until a move is accepted. Returns false at the end of the input. */
static bool take_move(rk_host *host, rk_session *session, const rk_voice *voice)
{
    char line[BUFSIZ];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        rk_problem refusal = {.voice = voice};
        if (host->play(session, line, &refusal))
            return true;
        puts(refusal.detail);
        fflush(stdout);
    }
    return false;
}

static void wait_for_host(rk_host *host)
{
    struct pollfd events = {.fd = host->event_descriptor(host), .events = POLLIN};
    if (poll(&events, 1, -1) > 0)
        host->dispatch(host);
}

static bool play_game(rk_host *host, rk_session *session, rk_problem *problem)
{
    const rk_voice *voice = host->voice(host, NULL);
    int64_t drawn_revision = -1;
    for (bool playing = true; playing;) {
        const rk_view *view = host->view(session, RK_LATEST_PLY, voice);
        if (!view)
            return rk_out_of_memory(problem);
        if (view->revision != drawn_revision || !view->thinking)
            draw(view);
        drawn_revision = view->revision;

        if (view->thinking)
            wait_for_host(host);
        else
            playing = view->can_move && take_move(host, session, voice);
        host->free_view(view);
    }
    return true;
}

static bool run(const rk_frontend *self, rk_host *host, rk_problem *problem)
{
    (void)self;
    rk_session *session = host->launch_session(host, 0, problem);
    bool played = session && play_game(host, session, problem);
    host->close_session(session);
    return played;
}

static const rk_frontend frontend = {
    .component = {.size = sizeof frontend,
                  .kind = RK_KIND_FRONTEND,
                  .name = "minimal",
                  .title = RK_N("Minimal board"),
                  .domain = RK_DOMAIN},
    .run = run,
};

static const rk_component *const components[] = {&frontend.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
