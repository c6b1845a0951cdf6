#include "seats/pace.h"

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

pace pace_plan(const rk_clock *clock, int64_t move_time)
{
    pace plan = {.hard = move_time};
    if (clock->time == 0)
        return plan;

    int64_t moves = clock->moves_to_go ? clamp(clock->moves_to_go, 1, MOVES_AHEAD) : MOVES_AHEAD;
    int64_t left = (int64_t)clock->time - clock->overhead;
    int64_t share = (left + (moves - 1) * ((int64_t)clock->increment - clock->overhead)) / moves;

    /* However the share comes out, a part of the clock is kept for the moves to come. */
    int64_t most = clamp(moves == 1 ? left * 4 / 5 : left / 2, 1, INT32_MAX);
    if (move_time)
        most = clamp(most, 1, move_time);
    plan.soft = clamp(share, 1, most);
    plan.hard = clamp(HARD_PER_SOFT * plan.soft, 1, most);
    return plan;
}

bool pace_goes_on(pace *self, const rk_search_report *report)
{
    const rk_line *best = &report->lines[0];
    bool worried = report->depth > 1 && best->score <= self->score - WORRYING_DROP;
    if (report->depth <= 1 || best->moves[0] != self->best)
        self->steady_depths = 0;
    else if (self->steady_depths + 1 < RK_COUNT(percent_by_steadiness))
        self->steady_depths++;
    self->best = best->moves[0];
    self->score = best->score;

    int64_t percent = percent_by_steadiness[self->steady_depths] + (worried ? WORRY_PERCENT : 0);
    return self->soft == 0 || (int64_t)report->milliseconds * 100 < self->soft * percent;
}
