#include "stopped_time.h"

#include <stdatomic.h>

/* A century after the machine started, so the kernel never sees a timer's deadline come. */
static _Atomic int64_t now = INT64_C(100) * 365 * 24 * 3600 * 1000;

/* The linker puts this in place of rk_now_microseconds(). */
int64_t stopped_microseconds(void) __asm__("__wrap_rk_now_microseconds");
int64_t stopped_microseconds(void)
{
    return now * 1000;
}

void skip_time(int64_t milliseconds)
{
    now += milliseconds;
}

bool fire_timer(app *owner)
{
    event_timer *first = owner->events.timers;
    if (!first || first->deadline > now)
        return false;
    events_stop_timer(&owner->events, first);
    first->due(first->context);
    return true;
}

void pass_time(app *owner, int64_t milliseconds)
{
    skip_time(milliseconds);
    while (fire_timer(owner))
        continue;
}

/* In place of finish_await_all(), which would wait for ever for the timer that starts a `finish`.
 */
void await_finishes(app *owner) __asm__("__wrap_finish_await_all");
void await_finishes(app *owner)
{
    while (owner->endings) {
        pass_time(owner, 1);
        events_dispatch(&owner->events, 1);
    }
}
