/* A front end draws views and sends actions. One runs in a process, and owns its event loop. */
#ifndef ROOKERY_FRONTEND_H
#define ROOKERY_FRONTEND_H

#include <rookery/analysis.h>
#include <rookery/draft.h>
#include <rookery/host.h>
#include <rookery/json.h>

typedef struct rk_frontend rk_frontend;
struct rk_frontend {
    rk_component component;

    /* [main thread] Runs until the user is done, and closes the sessions that it opened. If it
     * fails, the host reports the problem and chooses the exit status. */
    bool (*run)(const rk_frontend *self, rk_host *host, rk_problem *problem);
};

#endif
