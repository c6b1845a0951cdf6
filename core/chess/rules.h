/* Chess and Chess960 as the host sees them. They differ only in how they start and in how castling
 * is written. */
#ifndef CHESS_RULES_H
#define CHESS_RULES_H

#include <rookery/rules.h>

extern const rk_rules chess_rules, chess960_rules;
extern const rk_practice_extension chess_practice;

/* By its data, which a game that builds on it has too. */
static inline bool is_chess960(const rk_rules *rules)
{
    return rules->component.data == &chess960_rules;
}

static inline bool is_practice(const rk_rules *rules)
{
    return rules == chess_practice.rules || rules == chess_practice.solo;
}

#endif
