/* Principal variation search: alpha-beta that expects its first move to be the best, and only
 * asks of each other move whether it is any better. */
#include "node.h"

#include "recall.h"

enum { UNKNOWN_NODE_MIN_DEPTH = 4 };

int search_for_better(rk_searcher *searcher, search_frame *child, int depth, int reduction,
                      int alpha, bool expects_cut)
{
    int score = -search_node(searcher, child, depth - reduction, -alpha - 1, -alpha,
                             reduction > 0 || expects_cut);
    if (score > alpha && reduction > 0)
        score = -search_node(searcher, child, depth, -alpha - 1, -alpha, expects_cut);
    return score;
}

/* Scores a move as cheaply as it can, and again in full if it may beat alpha. */
static int search_move(rk_searcher *searcher, const node *here, const candidate *next, int depth)
{
    search_frame *child = descend(searcher, here->frame, next->move);
    if (next->number > 1) {
        int score = search_for_better(searcher, child, depth, depth_reduction(searcher, here, next),
                                      here->alpha, !here->expects_cut);
        if (score <= here->alpha || !here->principal)
            return score;
    }
    return -search_node(searcher, child, depth, -here->beta, -here->alpha,
                        !here->principal && !here->expects_cut);
}

static candidate candidate_of(move_picker *picker, game_move move, int number)
{
    const search_frame *frame = picker->frame;
    int gain = game_gain(&frame->position, move);
    int history = gain ? *history_of_gain(picker->history, frame, move, gain)
                       : history_of_quiet(picker->history, frame, move);
    return (candidate){move, number, gain, history, picker->stage == MOVE_LOSING};
}

/* Only a quiet position's result can tell what the standing score overlooked. */
static bool corrects_standing(const node *here, table_entry result, game_move best)
{
    const search_frame *frame = here->frame;
    return frame->standing != NO_SCORE && !is_decisive(result.score) &&
           !(best && game_gain(&frame->position, best)) && entry_bears_on(result, frame->standing);
}

static void conclude(rk_searcher *searcher, const node *here, int score, game_move best,
                     const tried_moves *tried)
{
    if (score >= here->beta)
        history_learn(&searcher->history, here->frame, here->depth, best, tried);
    if (here->excluded)
        return;
    if (!best)
        history_praise_last_move(&searcher->history, here->frame, here->depth);

    table_entry result = {.move_code = best ? game_move_code(best) : 0,
                          .score = (int16_t)score,
                          .standing = here->entry.standing,
                          .depth = (uint8_t)here->depth,
                          .bound = bound_of(score, here->alpha, here->beta)};
    if (corrects_standing(here, result, best))
        correction_learn(searcher, here->frame, here->depth, score);
    remember(searcher, here->frame, result);
}

int search_moves(rk_searcher *searcher, const node *here)
{
    singularity first = {0};
    if (here->from_table && !here->excluded)
        first = depth_singularity(searcher, here);
    if (first.cuts)
        return first.score;

    move_picker picker;
    picker_start(&picker, searcher, here->frame, here->from_table);
    tried_moves tried;
    tried.count = 0;
    node now = *here; /* its alpha rises */
    int best_score = -SCORE_INFINITE;
    game_move best = 0;
    int count = 0;

    for (game_move move; (move = picker_next(&picker));) {
        if (move == here->excluded)
            continue;
        table_prefetch(&searcher->table, game_likely_key(&here->frame->position, move));
        candidate next = candidate_of(&picker, move, ++count);
        if (!is_loss(best_score) && prune_move(searcher, &now, &next, &picker))
            continue;
        int depth = here->depth - 1 + (move == here->from_table ? first.extension : 0);
        int score = search_move(searcher, &now, &next, depth);
        if (searcher->stopped)
            return 0;

        best_score = max_int(best_score, score);
        if (score > now.alpha) {
            best = move;
            now.alpha = score;
            if (here->principal)
                adopt_line(here->frame, move);
            if (score >= here->beta)
                break;
        } else if (tried.count < MOST_TRIED) {
            tried.moves[tried.count++] = move;
        }
    }
    if (count == 0)
        return here->excluded ? here->alpha : score_without_moves(searcher, here->frame);
    conclude(searcher, here, best_score, best, &tried);
    return best_score;
}

static void take_stock(rk_searcher *searcher, node *here)
{
    search_frame *frame = here->frame;
    frame->standing = here->estimate = NO_SCORE;
    frame[1].killer = 0;
    if (!searcher->uses_margins || here->in_danger)
        return;
    here->estimate = estimate_standing(searcher, frame, &here->entry);
    here->improving = frame->standing > frame[-2].standing;
}

int search_node(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta,
                bool expects_cut)
{
    /* Checks are followed further, though not without end. */
    bool in_danger = game_in_danger(&frame->position);
    depth = max_int(depth, 0) + (in_danger && frame->ply < 2 * searcher->depth);
    if (depth == 0 || frame->ply == MAX_PLY - 1)
        return search_quiescence(searcher, frame, 0, alpha, beta);

    int score = 0;
    if (!visit(searcher, frame) || score_if_over(searcher, frame, &score))
        return score;

    /* Nothing from here can beat a quicker win that is already known. */
    int quickest_win = RK_SCORE_WIN - frame->ply;
    if (alpha >= quickest_win)
        return quickest_win;
    if (beta <= -quickest_win)
        return -quickest_win;

    node here = {frame,
                 min_int(depth, MAX_PLY),
                 alpha,
                 beta,
                 .principal = beta - alpha > 1,
                 .expects_cut = expects_cut,
                 .in_danger = in_danger,
                 .entry = recall(searcher, frame)};
    if (!here.principal && entry_settles(searcher, frame, here.entry, depth, beta))
        return here.entry.score;
    here.from_table = entry_move(frame, here.entry);
    if (here.from_table)
        table_prefetch(&searcher->table, game_likely_key(&frame->position, here.from_table));
    take_stock(searcher, &here);
    if (prune_node(searcher, &here, &score))
        return score;

    /* Without a move to start from, a shallower search is a cheap way to find one. */
    if (searcher->selective && !here.from_table && depth >= UNKNOWN_NODE_MIN_DEPTH &&
        (here.principal || expects_cut))
        here.depth--;
    return search_moves(searcher, &here);
}
