/* The HTTP front end: an API for programs, and a board for browsers. */
#include "server.h"

#include <rookery/frontend.h>
#include <rookery/support/words.h>

static bool run(const rk_frontend *self, rk_host *host, rk_problem *problem)
{
    (void)self;
    return server_run(host, problem);
}

static const rk_frontend http = {
    .component = {.size = sizeof http,
                  .kind = RK_KIND_FRONTEND,
                  .name = "http",
                  .title = RK_N("HTTP server"),
                  .domain = RK_DOMAIN},
    .run = run,
};

static const rk_component *const components[] = {&http.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
