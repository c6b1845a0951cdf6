/* A verdict on a move, by how much of the winning chances or of the material it gives away. */
#ifndef TUTOR_JUDGE_H
#define TUTOR_JUDGE_H

#include <rookery/tutor.h>

void judge_move(const rk_study *study, rk_move move, rk_judgement *judgement);

/* The share of the point that a score promises, 0 to 1. */
double judge_chances(int32_t score);

#endif
