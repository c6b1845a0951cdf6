/* The best move, given away in three steps; and the idea of any line. */
#ifndef TUTOR_HINT_H
#define TUTOR_HINT_H

#include <rookery/tutor.h>

void hint_give(const rk_study *study, rk_hint *hint);
void hint_explain(const rk_study *study, const rk_line *found, rk_idea *idea);

#endif
