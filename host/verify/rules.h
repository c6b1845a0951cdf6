/* Plays seeded random games on a rules plugin, to tell its author what it gets wrong. */
#ifndef HOST_VERIFY_RULES_H
#define HOST_VERIFY_RULES_H

#include "base/app.h"

/* The games run in a child process, so that a crash or a hang is reported like any other fault.
 * No worker may have been started. */
bool verify_rules(const app *owner, const rk_rules *rules, uint64_t seed, uint32_t games,
                  uint64_t *positions, rk_problem *problem);

#endif
