/* Janggi as the host sees it. */
#ifndef JANGGI_RULES_H
#define JANGGI_RULES_H

#include <rookery/rules.h>

extern const rk_rules janggi_rules;
extern const rk_practice_extension janggi_practice;

static inline bool is_practice(const rk_rules *rules)
{
    return rules == janggi_practice.rules || rules == janggi_practice.solo;
}

#endif
