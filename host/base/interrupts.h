/* Ctrl-C and SIGTERM as events, for a long command that ends in good order. Main thread only. */
#ifndef HOST_BASE_INTERRUPTS_H
#define HOST_BASE_INTERRUPTS_H

#include "base/events.h"

#include <signal.h>

typedef struct interrupts {
    event_source source;
    sigset_t blocked_before;
    bool *stopped;
} interrupts;

/* From now on, either signal raises `*stopped`. Release them even after a failure. */
bool interrupts_catch(interrupts *self, events *loop, bool *stopped, rk_problem *problem);
void interrupts_release(interrupts *self);

#endif
