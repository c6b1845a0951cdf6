/* A review's moves and verdicts, in words. */
#ifndef HOST_MODES_VERDICTS_H
#define HOST_MODES_VERDICTS_H

#include "modes/tutor_job.h"

/* One judged move. */
typedef struct reviewed_move {
    uint32_t ply; /* after it */
    uint32_t number;
    rk_side side;
    rk_move move;
    rk_position before;
    const rk_judgement *judgement;
    char san[RK_MOVE_TEXT_SIZE];
    char written[RK_MOVE_TEXT_SIZE]; /* as the review's language has it */
    char better[RK_MOVE_TEXT_SIZE];  /* likewise; empty unless the move is at fault */
} reviewed_move;

/* Steps on to the next move that has been judged, if there is one. Start with `ply` 0. */
bool review_next(const tutor_job *review, reviewed_move *move);

/* `ply` is from 1 to the review's `judged`. */
reviewed_move review_move_at(const tutor_job *review, uint32_t ply);

static inline bool is_fault(rk_verdict verdict)
{
    return verdict >= RK_INACCURACY;
}

/* "best", "blunder"; NULL for RK_UNJUDGED. */
const char *verdict_name(rk_verdict verdict);
const char *verdict_sign(rk_verdict verdict);
const char *verdict_title(rk_verdict verdict, const rk_voice *voice);

/* White's expected share of the point after it. */
double whites_chances(const reviewed_move *move);

/* From 0 to 1, for a move of that cost, or for moves of that mean cost. */
double accuracy_of(double cost);

/* "3...Nf6??" */
void say_reviewed_move(rk_text *words, const reviewed_move *move);

/* What the move does or allows, and then what was better and why. */
void say_why(rk_text *words, const reviewed_move *move, const rk_voice *voice);

/* Counts one side's faults, and gives its accuracy if it has moved. */
void say_summary(rk_text *words, const tutor_job *review, rk_side side, const rk_voice *voice);

#endif
