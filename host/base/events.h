/* The host's half of the event loop: one descriptor that a front end polls, behind which stand
 * timers and other descriptors. Main thread only. */
#ifndef HOST_BASE_EVENTS_H
#define HOST_BASE_EVENTS_H

#include <rookery/base.h>

typedef void event_handler(void *context);

/* Both kinds live in their owner, which must not move or free them while they are in use. */
typedef struct event_source {
    int descriptor;
    event_handler *ready;
    void *context;
} event_source;

typedef struct event_timer {
    event_handler *due;
    void *context;
    int64_t deadline;
    struct event_timer *next, **link; /* `link` is NULL while it is stopped */
} event_timer;

typedef struct events {
    int descriptor;
    event_source clock;
    event_timer *timers;       /* the soonest first */
    struct event_batch *batch; /* being dispatched, or NULL */
} events;

/* On failure errno says why, and events_close() is still safe. */
bool events_open(events *self);
void events_close(events *self);

/* The source is watched until its descriptor is closed. */
bool events_watch(events *self, event_source *source);

/* After this, even a handler may close and free the source. */
void events_unwatch(events *self, event_source *source);

/* Starts, or starts again, a timer that fires once. */
void events_start_timer(events *self, event_timer *timer, int64_t milliseconds);
void events_stop_timer(events *self, event_timer *timer);

/* Calls the handlers of what is ready, waiting up to `milliseconds` (-1: for ever) for any. */
void events_dispatch(events *self, int milliseconds);

#endif
