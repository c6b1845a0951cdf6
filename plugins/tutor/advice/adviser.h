/* Hints, threats and verdicts for any game, from its rules, its search and its insight. */
#ifndef TUTOR_ADVISER_H
#define TUTOR_ADVISER_H

#include <rookery/tutor.h>

extern const rk_adviser tutor_adviser;

#endif
