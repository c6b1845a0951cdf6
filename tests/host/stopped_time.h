/* In a test that links stopped_time.c, the host's time passes only when the test says so, and no
 * timer fires by itself. The plugins keep the real time. */
#ifndef TESTS_HOST_STOPPED_TIME_H
#define TESTS_HOST_STOPPED_TIME_H

#include "base/app.h"

/* Fires no timer, so the event loop seems to be late. */
void skip_time(int64_t milliseconds);

/* Fires the first timer if it is due, and says whether it was. */
bool fire_timer(app *owner);

/* Also fires the timers that are then due. */
void pass_time(app *owner, int64_t milliseconds);

#endif
