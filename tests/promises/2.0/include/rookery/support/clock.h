#ifndef ROOKERY_SUPPORT_CLOCK_H
#define ROOKERY_SUPPORT_CLOCK_H

#include <rookery/base.h>

RK_BEGIN_C

/* Time that never goes back, from an arbitrary start. */
int64_t rk_now_microseconds(void);

/* The processor time that the calling thread has used. */
int64_t rk_thread_microseconds(void);

static inline int64_t rk_now_milliseconds(void)
{
    return rk_now_microseconds() / 1000;
}

RK_END_C

#endif
