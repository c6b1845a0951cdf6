#include "pace.h"

#include <rookery/support/utf8.h>

#include <string.h>

enum {
    MOVES_AHEAD = 22,   /* that the clock is shared among, at most */
    HARD_PER_SOFT = 4,  /* how far one move may overrun its share */
    WORRYING_DROP = 25, /* in centipawns, from one depth to the next */
    WORRY_PERCENT = 40
};

/* The part of the soft limit after which no depth is begun, by how long the best move has stood.
 * A depth takes about as long as all before it. */
static const int64_t percent_by_steadiness[] = {130, 100, 80, 70, 62, 56, 50};

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

pace pace_plan(const go_limits *limits, rk_side side, int64_t overhead)
{
    pace plan = {.hard = limits->move_time, .mate = limits->mate};
    if (limits->time[side] == 0)
        return plan;

    int64_t moves = limits->moves_to_go ? clamp(limits->moves_to_go, 1, MOVES_AHEAD) : MOVES_AHEAD;
    int64_t left = limits->time[side] - overhead;
    int64_t share = (left + (moves - 1) * (limits->increment[side] - overhead)) / moves;

    /* However the share comes out, a part of the clock is kept for the moves to come. */
    int64_t most = clamp(moves == 1 ? left * 4 / 5 : left / 2, 1, INT32_MAX);
    if (limits->move_time)
        most = clamp(most, 1, limits->move_time);
    plan.soft = clamp(share, 1, most);
    plan.hard = clamp(HARD_PER_SOFT * plan.soft, 1, most);
    return plan;
}

bool pace_goes_on(pace *self, const rk_analysis *analysis)
{
    const rk_analysis_line *best = &analysis->lines[0];
    bool worried = analysis->depth > 1 && best->score <= self->score - WORRYING_DROP;
    if (strcmp(best->uci, self->best) != 0)
        self->steady_depths = 0;
    else if (self->steady_depths + 1 < RK_COUNT(percent_by_steadiness))
        self->steady_depths++;
    rk_copy(self->best, sizeof self->best, best->uci);
    self->score = best->score;

    int32_t moves_to_win = rk_moves_to_win(best->score);
    if (moves_to_win > 0 && moves_to_win <= self->mate)
        return false;
    int64_t percent = percent_by_steadiness[self->steady_depths] + (worried ? WORRY_PERCENT : 0);
    return self->soft == 0 || (int64_t)analysis->milliseconds * 100 < self->soft * percent;
}
