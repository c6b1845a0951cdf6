/* A view's clocks, counted down by the board. `now` is by rk_now_milliseconds(). */
#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

#include <rookery/support/clock.h>
#include <rookery/view.h>

typedef struct clock_face {
    int64_t left;  /* milliseconds, never below 0 */
    char text[32]; /* "1:30:00", "4:59", and under ten seconds "0:09.3" */
    bool running, low;
} clock_face;

clock_face clock_face_of(const rk_view_clock *clock, rk_side side, int64_t now);

/* Milliseconds until a face changes, or -1 if none will before the next view. */
int clock_next_change(const rk_view_clock *clock, int64_t now);

#endif
