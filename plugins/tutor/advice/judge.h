/* A verdict on a move, by how much of the winning chances or of the material it gives away. */
#ifndef TUTOR_JUDGE_H
#define TUTOR_JUDGE_H

#include <rookery/tutor.h>

void judge_move(const rk_study *study, rk_move move, rk_judgement *judgement);

#endif
