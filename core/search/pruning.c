/* What is not worth searching. Margins are in centipawns. */
#include "node.h"

enum {
    REVERSE_FUTILITY_MAX_DEPTH = 8,
    REVERSE_FUTILITY_PER_DEPTH = 70,
    RAZORING_MAX_DEPTH = 3,
    RAZORING_PER_DEPTH = 260,

    NULL_MOVE_MIN_DEPTH = 3,
    NULL_MOVE_REDUCTION = 4,
    NULL_MOVE_DEPTH_PER_REDUCTION = 4,
    NULL_MOVE_LEAD_PER_REDUCTION = 170,
    NULL_MOVE_MOST_LEAD_REDUCTIONS = 3,

    PROBCUT_MIN_DEPTH = 5,
    PROBCUT_REDUCTION = 4,
    PROBCUT_MARGIN = 180,
    PROBCUT_IMPROVING_MARGIN = 140,

    LATE_MOVE_PRUNING_BASE = 3,
    FUTILITY_MAX_DEPTH = 7,
    FUTILITY_MARGIN = 100,
    FUTILITY_PER_DEPTH = 80,
    CHECKS_SPARED_MIN_DEPTH = 3,
    HISTORY_PRUNING_PER_DEPTH = -3500,
    SEE_QUIET_PER_SQUARED_DEPTH = 25,
    SEE_CAPTURE_PER_DEPTH = 95
};

/* Reverse futility pruning (RFP): so far ahead that the few plies left will not change it. */
static bool is_reverse_futile(const node *here)
{
    return here->depth <= REVERSE_FUTILITY_MAX_DEPTH && !is_decisive(here->estimate) &&
           here->estimate - REVERSE_FUTILITY_PER_DEPTH * (here->depth - here->improving) >=
               here->beta;
}

/* Razoring: so far behind that only a capture could help. */
static bool may_be_razored(const node *here)
{
    return here->depth <= RAZORING_MAX_DEPTH &&
           here->estimate + RAZORING_PER_DEPTH * here->depth < here->alpha;
}

/* Null move pruning (NMP): a position that is too good even after a pass needs no search. */
static int null_move_score(rk_searcher *searcher, const node *here)
{
    search_frame *frame = here->frame;
    search_frame *child = frame + 1;
    if (here->depth < NULL_MOVE_MIN_DEPTH || !frame[-1].move)
        return -SCORE_INFINITE;
    int lead = (searcher->uses_margins ? here->estimate : score_leaf(searcher, frame)) - here->beta;
    if (lead < 0 || !game_null_move(&frame->position, &child->position))
        return -SCORE_INFINITE;

    table_prefetch(&searcher->table, game_key(&child->position));
    frame->move = 0;
    frame->continuation = searcher->history.no_continuation;
    child->reversible_plies = 0;
    int depth = here->depth - NULL_MOVE_REDUCTION - here->depth / NULL_MOVE_DEPTH_PER_REDUCTION;
    if (searcher->uses_margins)
        depth -= min_int(lead / NULL_MOVE_LEAD_PER_REDUCTION, NULL_MOVE_MOST_LEAD_REDUCTIONS);
    return -search_node(searcher, child, depth, -here->beta, -here->alpha, !here->cut_node);
}

/* ProbCut: a capture that is far above beta in a shallow search will stay above it in a deep one.
 */
static bool probcut(rk_searcher *searcher, const node *here, int *score)
{
    search_frame *frame = here->frame;
    int margin = here->improving ? PROBCUT_IMPROVING_MARGIN : PROBCUT_MARGIN;
    int beta = here->beta + margin, depth = here->depth - PROBCUT_REDUCTION;
    bool known_to_fail = here->entry.bound && here->entry.depth > depth && here->entry.score < beta;
    if (here->depth < PROBCUT_MIN_DEPTH || known_to_fail || is_decisive(beta))
        return false;

    move_picker picker;
    picker_start(&picker, searcher, frame, 0);
    picker.skip_quiets = picker.skip_bad_captures = true;
    for (game_move move; (move = picker_next(&picker));) {
        if (frame->static_eval + game_gain(&frame->position, move) < beta)
            continue;
        search_frame *child = make_move(searcher, frame, move);
        if (-search_quiescence(searcher, child, 0, -beta, 1 - beta) < beta)
            continue;
        *score = -search_node(searcher, child, depth, -beta, 1 - beta, !here->cut_node);
        if (*score >= beta) {
            *score -= is_win(*score) ? 0 : margin;
            return true;
        }
    }
    return false;
}

bool prune_node(rk_searcher *searcher, const node *here, int *score)
{
    if (!searcher->selective || here->pv_node || here->in_check || is_decisive(here->beta))
        return false;
    if (searcher->uses_margins && is_reverse_futile(here)) {
        *score = (here->estimate + here->beta) / 2;
        return true;
    }
    if (searcher->uses_margins && may_be_razored(here)) {
        *score = search_quiescence(searcher, here->frame, 0, here->alpha, here->beta);
        if (*score <= here->alpha)
            return true;
    }
    *score = null_move_score(searcher, here);
    if (is_win(*score))
        *score = here->beta; /* a null move proves no win */
    return *score >= here->beta || (searcher->uses_margins && probcut(searcher, here, score));
}

/* Late move pruning (LMP): quiet moves far down the list are seldom the best. On the principal
 * variation they still are too often, above all while the history knows little. */
static bool is_late_move(const node *here, const candidate *next)
{
    int worth_trying = LATE_MOVE_PRUNING_BASE + here->depth * here->depth;
    return !here->pv_node && next->number > (here->improving ? worth_trying : worth_trying / 2);
}

/* Futility pruning: no quiet move will make up the distance to alpha. */
static bool is_futile(const node *here, int depth)
{
    return !here->in_check && depth <= FUTILITY_MAX_DEPTH &&
           here->frame->static_eval + FUTILITY_MARGIN + FUTILITY_PER_DEPTH * depth <= here->alpha;
}

static bool gives_check(const game_position *position, game_move move)
{
    game_position next;
    game_play(position, move, &next);
    return game_in_danger(&next);
}

/* Adds history pruning, and pruning by static exchange evaluation (SEE). */
bool prune_move(const rk_searcher *searcher, const node *here, const candidate *next,
                move_picker *picker)
{
    const game_position *position = &here->frame->position;
    if (!searcher->uses_margins || is_decisive(here->alpha))
        return false;
    if (next->gain)
        return next->bad_capture &&
               game_loses_exchange(position, next->move, SEE_CAPTURE_PER_DEPTH * here->depth);

    int depth = here->depth - base_reduction(searcher, here->depth, next->number);
    depth = max_int(depth, 0);
    if (GAME_KNOWS_QUIET_MOVES && (is_late_move(here, next) || is_futile(here, depth))) {
        /* After a sacrifice every quiet move looks futile, also the check that mates. */
        picker->skip_quiets = here->depth < CHECKS_SPARED_MIN_DEPTH;
        if (picker->skip_quiets || !gives_check(position, next->move))
            return true;
    }
    return next->history < HISTORY_PRUNING_PER_DEPTH * here->depth ||
           game_loses_exchange(position, next->move, SEE_QUIET_PER_SQUARED_DEPTH * depth * depth);
}
