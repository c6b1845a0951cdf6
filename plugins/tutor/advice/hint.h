/* The best move, given away in three steps. */
#ifndef TUTOR_HINT_H
#define TUTOR_HINT_H

#include <rookery/tutor.h>

void hint_give(const rk_study *study, rk_hint *hint);

#endif
