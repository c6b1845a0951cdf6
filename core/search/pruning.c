/* What is not worth searching. Margins are in centipawns. */
#include "node.h"

enum {
    COMFORT_MAX_DEPTH = 8,
    COMFORT_PER_DEPTH = 70,
    DESPAIR_MAX_DEPTH = 3,
    DESPAIR_PER_DEPTH = 260,

    PASS_MIN_DEPTH = 3,
    PASS_REDUCTION = 4,
    PASS_DEPTH_PER_REDUCTION = 4,
    PASS_LEAD_PER_REDUCTION = 170,
    PASS_MOST_LEAD_REDUCTIONS = 3,

    LEAST_MOVES_TRIED = 3,
    FUTILITY_MAX_DEPTH = 7,
    FUTILITY_MARGIN = 100,
    FUTILITY_PER_DEPTH = 80,
    BAD_HISTORY_PER_DEPTH = -3500,
    QUIET_LOSS_PER_SQUARED_DEPTH = 25,
    CAPTURE_LOSS_PER_DEPTH = 95
};

/* Reverse futility: so far ahead that the few plies left will not change it. */
static bool is_comfortable(const node *here)
{
    return here->depth <= COMFORT_MAX_DEPTH && !is_decisive(here->estimate) &&
           here->estimate - COMFORT_PER_DEPTH * (here->depth - here->improving) >= here->beta;
}

/* Razoring: so far behind that only a capture could help. */
static bool is_desperate(const node *here)
{
    return here->depth <= DESPAIR_MAX_DEPTH &&
           here->estimate + DESPAIR_PER_DEPTH * here->depth < here->alpha;
}

/* Null-move pruning: a position that is too good even after giving up the turn needs no search. */
static int score_after_passing(rk_searcher *searcher, const node *here)
{
    search_frame *frame = here->frame;
    search_frame *child = frame + 1;
    if (here->depth < PASS_MIN_DEPTH || !frame[-1].move)
        return -SCORE_INFINITE;
    int lead = (searcher->uses_margins ? here->estimate : score_leaf(searcher, frame)) - here->beta;
    if (lead < 0 || !game_pass(&frame->position, &child->position))
        return -SCORE_INFINITE;

    table_prefetch(&searcher->table, game_key(&child->position));
    frame->move = 0;
    frame->sequels = searcher->history.no_sequels;
    child->reach = 0;
    int depth = here->depth - PASS_REDUCTION - here->depth / PASS_DEPTH_PER_REDUCTION;
    if (searcher->uses_margins)
        depth -= min_int(lead / PASS_LEAD_PER_REDUCTION, PASS_MOST_LEAD_REDUCTIONS);
    return -search_node(searcher, child, depth, -here->beta, -here->alpha, !here->expects_cut);
}

bool prune_node(rk_searcher *searcher, const node *here, int *score)
{
    if (!searcher->selective || here->principal || here->in_danger || is_decisive(here->beta))
        return false;
    if (searcher->uses_margins && is_comfortable(here)) {
        *score = (here->estimate + here->beta) / 2;
        return true;
    }
    if (searcher->uses_margins && is_desperate(here)) {
        *score = search_quiescence(searcher, here->frame, 0, here->alpha, here->beta);
        if (*score <= here->alpha)
            return true;
    }
    *score = score_after_passing(searcher, here);
    if (is_win(*score))
        *score = here->beta; /* a pass proves no win */
    return *score >= here->beta;
}

static bool comes_too_late(const node *here, const candidate *next)
{
    int worth_trying = LEAST_MOVES_TRIED + here->depth * here->depth;
    return next->number > (here->improving ? worth_trying : worth_trying / 2);
}

static bool is_futile(const node *here, int depth)
{
    return !here->in_danger && depth <= FUTILITY_MAX_DEPTH &&
           here->frame->standing + FUTILITY_MARGIN + FUTILITY_PER_DEPTH * depth <= here->alpha;
}

bool prune_move(const rk_searcher *searcher, const node *here, const candidate *next,
                move_picker *picker)
{
    const game_position *position = &here->frame->position;
    if (!searcher->uses_margins || is_decisive(here->alpha))
        return false;
    if (next->gain)
        return next->losing &&
               game_loses_exchange(position, next->move, CAPTURE_LOSS_PER_DEPTH * here->depth);

    int depth = here->depth - depth_usual_reduction(searcher, here->depth, next->number);
    depth = max_int(depth, 0);
    if (comes_too_late(here, next) || is_futile(here, depth)) {
        picker->skip_quiet = true;
        return true;
    }
    return next->history < BAD_HISTORY_PER_DEPTH * here->depth ||
           game_loses_exchange(position, next->move, QUIET_LOSS_PER_SQUARED_DEPTH * depth * depth);
}
