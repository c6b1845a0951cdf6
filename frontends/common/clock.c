#include "common/clock.h"

#include <inttypes.h>
#include <stdio.h>

enum { TENTH = 100, SECOND = 1000, TENTHS_BELOW = 10 * SECOND };

clock_face clock_face_of(const rk_view_clock *clock, rk_side side, int64_t now)
{
    clock_face face = {.running = clock->running && clock->side == side};
    int64_t left = clock->left[side] - (face.running ? now - clock->read_at : 0);
    face.left = left > 0 ? left : 0;
    face.low = face.left < clock->low;

    /* Rounding down never shows time that a player does not have. */
    int64_t hours = face.left / SECOND / 3600;
    int minutes = (int)(face.left / SECOND / 60 % 60), seconds = (int)(face.left / SECOND % 60);
    if (hours > 0)
        snprintf(face.text, sizeof face.text, "%" PRId64 ":%02d:%02d", hours, minutes, seconds);
    else if (face.left >= TENTHS_BELOW)
        snprintf(face.text, sizeof face.text, "%d:%02d", minutes, seconds);
    else
        snprintf(face.text, sizeof face.text, "0:%02d.%d", seconds, (int)(face.left / TENTH % 10));
    return face;
}

int clock_next_change(const rk_view_clock *clock, int64_t now)
{
    int64_t left = clock_face_of(clock, clock->side, now).left;
    if (!clock->running || left < TENTH)
        return -1;
    int64_t wait = left % (left < TENTHS_BELOW ? TENTH : SECOND);
    if (left >= clock->low && left - clock->low < wait)
        wait = left - clock->low;
    return (int)wait + 1;
}
