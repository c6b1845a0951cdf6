#ifndef ROOKERY_SUPPORT_OUTCOME_H
#define ROOKERY_SUPPORT_OUTCOME_H

#include <rookery/rules.h>

RK_BEGIN_C

/* How a game stands in `position`. `keys` are those of the positions before it, oldest first. */
rk_outcome rk_outcome_after(const rk_rules *rules, const rk_position *position,
                            const uint64_t *keys, uint32_t count);

RK_END_C

#endif
