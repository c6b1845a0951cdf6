#include "base/events.h"

#include <rookery/support/clock.h>

#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

typedef struct event_batch {
    struct epoll_event ready[8];
    int count;
    struct event_batch *outer; /* whose handler runs this loop */
} event_batch;

/* Setting the clock also clears its readiness. */
static void set_clock(events *self)
{
    struct itimerspec setting = {0};
    if (self->timers) {
        setting.it_value.tv_sec = self->timers->deadline / 1000;
        setting.it_value.tv_nsec = self->timers->deadline % 1000 * 1000000;
    }
    timerfd_settime(self->clock.descriptor, TFD_TIMER_ABSTIME, &setting, NULL);
}

static void fire_timers(void *context)
{
    events *self = context;
    int64_t now = rk_now_milliseconds();
    while (self->timers && self->timers->deadline <= now) {
        event_timer *timer = self->timers;
        events_stop_timer(self, timer);
        timer->due(timer->context);
    }
    set_clock(self);
}

bool events_open(events *self)
{
    *self = (events){
        .descriptor = epoll_create1(EPOLL_CLOEXEC),
        .clock = {timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK), fire_timers, self},
    };
    return events_watch(self, &self->clock);
}

void events_close(events *self)
{
    close(self->clock.descriptor);
    close(self->descriptor);
}

bool events_watch(events *self, event_source *source)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = source};
    return epoll_ctl(self->descriptor, EPOLL_CTL_ADD, source->descriptor, &event) == 0;
}

void events_unwatch(events *self, event_source *source)
{
    epoll_ctl(self->descriptor, EPOLL_CTL_DEL, source->descriptor, NULL);
    for (event_batch *batch = self->batch; batch; batch = batch->outer)
        for (int i = 0; i < batch->count; i++)
            if (batch->ready[i].data.ptr == source)
                batch->ready[i].data.ptr = NULL;
}

void events_start_timer(events *self, event_timer *timer, int64_t milliseconds)
{
    events_stop_timer(self, timer);
    timer->deadline = rk_now_milliseconds() + milliseconds;
    event_timer **link = &self->timers;
    while (*link && (*link)->deadline <= timer->deadline)
        link = &(*link)->next;
    timer->next = *link;
    timer->link = link;
    if (timer->next)
        timer->next->link = &timer->next;
    *link = timer;
    set_clock(self);
}

void events_stop_timer(events *self, event_timer *timer)
{
    (void)self;
    if (!timer->link)
        return;
    *timer->link = timer->next;
    if (timer->next)
        timer->next->link = timer->link;
    timer->link = NULL;
}

void events_dispatch(events *self, int milliseconds)
{
    event_batch batch = {.outer = self->batch};
    batch.count =
        epoll_wait(self->descriptor, batch.ready, (int)RK_COUNT(batch.ready), milliseconds);
    self->batch = &batch;
    for (int i = 0; i < batch.count; i++) {
        const event_source *source = batch.ready[i].data.ptr;
        if (source)
            source->ready(source->context);
    }
    self->batch = batch.outer;
}
