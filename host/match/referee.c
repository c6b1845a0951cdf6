#include "match/referee.h"

#include <rookery/support/titles.h>

#include <stdlib.h>

enum { WINNING_SCORE = 700, WINNING_PLIES = 8 };
enum { LEVEL_SCORE = 10, LEVEL_PLIES = 16, LEVEL_AFTER_MOVE = 40 };

static bool lasts(uint32_t *streak, bool holds, uint32_t plies)
{
    *streak = holds ? *streak + 1 : 0;
    return *streak >= plies;
}

rk_result referee_hear(referee *self, const game *played, const move_report *report)
{
    rk_position_info info = position_inspect(played->rules, &played->position);
    int32_t score = !report->scored ? 0 : info.turn == RK_WHITE ? report->score : -report->score;
    bool has_draws = !rk_look_of(played->rules)->score; /* or else points decide a level game */
    bool level = has_draws && report->scored && abs(score) <= LEVEL_SCORE &&
                 info.move_number > LEVEL_AFTER_MOVE;
    if (lasts(&self->winning[RK_WHITE], score >= WINNING_SCORE, WINNING_PLIES))
        return RK_WHITE_WINS;
    if (lasts(&self->winning[RK_BLACK], score <= -WINNING_SCORE, WINNING_PLIES))
        return RK_BLACK_WINS;
    return lasts(&self->level, level, LEVEL_PLIES) ? RK_DRAW : RK_ONGOING;
}
