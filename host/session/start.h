/* A game's start options, such as how each side sets up its pieces. */
#ifndef HOST_SESSION_START_H
#define HOST_SESSION_START_H

#include <rookery/rules.h>

/* Never NULL: a game that has none has an `option_count` of 0. */
const rk_start_options_extension *start_options_of(const rk_rules *rules);

/* The choices that lead to that start, or else the usual ones. */
void start_choices_of(const rk_rules *rules, const rk_position *start, uint64_t seed,
                      uint32_t chosen[RK_MAX_START_OPTIONS]);

/* Changes the choices that the values name. The problem lists what can be chosen. */
bool start_choices_read(const rk_rules *rules, const rk_value *values, uint32_t count,
                        uint32_t chosen[RK_MAX_START_OPTIONS], rk_problem *problem);

void start_position(const rk_rules *rules, const uint32_t *chosen, uint64_t seed,
                    rk_position *position);

#endif
