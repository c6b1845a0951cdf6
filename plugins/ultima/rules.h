/* Ultima as the host sees it. */
#ifndef ULTIMA_RULES_H
#define ULTIMA_RULES_H

#include <rookery/rules.h>

extern const rk_rules ultima_rules;
extern const rk_practice_extension ultima_practice;

static inline bool is_practice(const rk_rules *rules)
{
    return rules == ultima_practice.rules || rules == ultima_practice.solo;
}

#endif
