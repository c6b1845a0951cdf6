#include <rookery/support/clock.h>

#include <time.h>

static int64_t microseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t rk_now_microseconds(void)
{
    return microseconds_on(CLOCK_MONOTONIC);
}

int64_t rk_thread_microseconds(void)
{
    return microseconds_on(CLOCK_THREAD_CPUTIME_ID);
}
