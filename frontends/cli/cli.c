/* The terminal front end: the full screen where there is one, and otherwise line mode. */
#include "line/line.h"
#include "screen/screen.h"

#include <rookery/frontend.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_screen(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && terminal && *terminal &&
           strcmp(terminal, "dumb") != 0;
}

static bool run(const rk_frontend *self, rk_host *host, rk_problem *problem)
{
    (void)self;
    if (host->plain || host->json || !has_screen())
        return line_run(host, problem);
    return screen_run(host, problem);
}

static const rk_frontend cli = {
    .component = {.size = sizeof cli,
                  .kind = RK_KIND_FRONTEND,
                  .name = "cli",
                  .title = RK_N("Terminal"),
                  .domain = RK_DOMAIN},
    .run = run,
};

static const rk_component *const components[] = {&cli.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
