/* Principal variation search (PVS): negamax that expects its first move to be the best, and only
 * asks of each other move whether it is any better. */
#include "node.h"

#include "transposition.h"

enum { IIR_MIN_DEPTH = 4, DEEPER_MARGIN = 45, DEEPER_MARGIN_PER_DEPTH = 2 };

int search_zero_window(rk_searcher *searcher, search_frame *child, int depth, int reduction,
                       int alpha, bool cut_node)
{
    child[-1].reduction = reduction;
    int score = -search_node(searcher, child, depth - reduction, -alpha - 1, -alpha,
                             reduction > 0 || cut_node);
    child[-1].reduction = 0;
    if (score <= alpha || reduction == 0)
        return score;
    bool deeper = score > alpha + DEEPER_MARGIN + DEEPER_MARGIN_PER_DEPTH * depth;
    return -search_node(searcher, child, depth + deeper, -alpha - 1, -alpha, cut_node);
}

/* Scores a move as cheaply as it can, and again in full if it may beat alpha. */
static int search_move(rk_searcher *searcher, const node *here, const candidate *next, int depth)
{
    search_frame *child = make_move(searcher, here->frame, next->move);
    if (next->number > 1) {
        int score =
            search_zero_window(searcher, child, depth, late_move_reduction(searcher, here, next),
                               here->alpha, !here->cut_node);
        if (score <= here->alpha || !here->pv_node)
            return score;
    }
    return -search_node(searcher, child, depth, -here->beta, -here->alpha,
                        !here->pv_node && !here->cut_node);
}

static candidate candidate_of(move_picker *picker, game_move move, int number)
{
    const search_frame *frame = picker->frame;
    int gain = game_gain(&frame->position, move);
    int history = gain ? *capture_history(picker->history, frame, move, gain)
                       : quiet_history(picker->history, frame, move);
    return (candidate){move, number, gain, history, picker->stage == STAGE_BAD_CAPTURES};
}

/* Only a quiet position's result can tell what the static evaluation overlooked. */
static bool corrects_static_eval(const node *here, tt_entry result, game_move best)
{
    const search_frame *frame = here->frame;
    return frame->static_eval != NO_SCORE && !is_decisive(result.score) &&
           !(best && game_gain(&frame->position, best)) && bound_allows(result, frame->static_eval);
}

static void store_result(rk_searcher *searcher, const node *here, int score, game_move best,
                         const tried_moves *tried)
{
    here->frame->cutoffs += score >= here->beta;
    if (score >= here->beta)
        history_update(&searcher->history, here->frame, here->depth, best, tried);
    if (here->excluded)
        return;
    if (!best)
        history_reward_last_move(&searcher->history, here->frame, here->depth);

    tt_entry result = {.move_code = best ? game_move_code(best) : 0,
                       .score = (int16_t)score,
                       .static_eval = here->entry.static_eval,
                       .depth = (uint8_t)here->depth,
                       .bound = bound_of(score, here->alpha, here->beta)};
    if (corrects_static_eval(here, result, best))
        correction_update(searcher, here->frame, here->depth, score);
    tt_store(searcher, here->frame, result);
}

int search_moves(rk_searcher *searcher, const node *here)
{
    singularity first = {0};
    if (here->tt_move && !here->excluded)
        first = singular_extension(searcher, here);
    if (first.cuts)
        return first.score;

    move_picker picker;
    picker_start(&picker, searcher, here->frame, here->tt_move);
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
        int depth = here->depth - 1 + (move == here->tt_move ? first.extension : 0);
        int score = search_move(searcher, &now, &next, depth);
        if (searcher->stopped)
            return 0;

        best_score = max_int(best_score, score);
        if (score > now.alpha) {
            best = move;
            now.alpha = score;
            if (here->pv_node)
                update_pv(here->frame, move);
            if (score >= here->beta)
                break;
        } else if (tried.count < MOST_TRIED) {
            tried.moves[tried.count++] = move;
        }
    }
    if (count == 0)
        return here->excluded ? here->alpha : score_without_moves(searcher, here->frame);
    store_result(searcher, here, best_score, best, &tried);
    return best_score;
}

static void evaluate_node(rk_searcher *searcher, node *here)
{
    search_frame *frame = here->frame;
    frame->static_eval = here->estimate = NO_SCORE;
    frame[1].killer = 0;
    if (frame->ply + 2 < MAX_PLY)
        frame[2].cutoffs = 0;
    if (!searcher->uses_margins || here->in_check)
        return;
    here->estimate = estimate_score(searcher, frame, &here->entry);
    here->improving = frame->static_eval > frame[-2].static_eval;
    here->depth += hindsight_extension(here);
}

int search_node(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta,
                bool cut_node)
{
    /* Check extension: checks are followed further, though not without end. */
    bool in_check = game_in_danger(&frame->position);
    depth = max_int(depth, 0) + (in_check && frame->ply < 2 * searcher->depth);
    if (depth == 0 || frame->ply == MAX_PLY - 1)
        return search_quiescence(searcher, frame, 0, alpha, beta);

    tt_prefetch(searcher, frame, depth);
    int score = 0;
    if (!enter_node(searcher, frame) || score_if_over(searcher, frame, &score))
        return score;

    /* Mate distance pruning: nothing from here can beat a quicker win that is already known. */
    int quickest_win = RK_SCORE_WIN - frame->ply;
    if (alpha >= quickest_win)
        return quickest_win;
    if (beta <= -quickest_win)
        return -quickest_win;

    node here = {frame,
                 min_int(depth, MAX_PLY),
                 alpha,
                 beta,
                 .pv_node = beta - alpha > 1,
                 .cut_node = cut_node,
                 .in_check = in_check,
                 .entry = tt_probe(searcher, frame, depth)};
    if (!here.pv_node && is_tt_cutoff(searcher, frame, here.entry, depth, beta))
        return here.entry.score;
    here.tt_move = tt_move_of(frame, here.entry);
    if (here.tt_move)
        table_prefetch(&searcher->table, game_likely_key(&frame->position, here.tt_move));
    evaluate_node(searcher, &here);
    if (prune_node(searcher, &here, &score))
        return score;

    /* Internal iterative reduction: a shallower search is a cheap way to find a first move. */
    if (searcher->selective && !here.tt_move && depth >= IIR_MIN_DEPTH &&
        (here.pv_node || cut_node))
        here.depth--;
    return search_moves(searcher, &here);
}
