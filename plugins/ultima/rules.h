/* Ultima as the host sees it. */
#ifndef ULTIMA_RULES_H
#define ULTIMA_RULES_H

#include <rookery/rules.h>

extern const rk_rules ultima_rules;

#endif
