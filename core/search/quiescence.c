/* Quiescence search (qsearch): past the horizon, exchanges are played out before a position is
 * scored. */
#include "ordering.h"
#include "transposition.h"

enum { BAD_CAPTURE_PLIES = 2, DELTA_MARGIN = 170 };

typedef struct qsearch_node {
    search_frame *frame;
    int depth, alpha, beta;
    bool in_check;
    int best_score;
    game_move best;
} qsearch_node;

/* The caller's evaluation may not value the pieces as the game does, so with one, moves that seem
 * to lose material get their chance in the first plies. */
static bool skips_bad_captures(const rk_searcher *searcher, int depth)
{
    return !searcher->request->evaluate || depth <= -BAD_CAPTURE_PLIES;
}

/* See GAME_NEAR_DEPTH. */
static bool uses_table(const rk_searcher *searcher)
{
    return searcher->uses_margins && GAME_NEAR_DEPTH == 0;
}

/* Looking only at captures would overlook a stalemate at the full depth. */
static bool stuck_at_horizon(const rk_searcher *searcher, const search_frame *frame, int depth)
{
    return depth == 0 && !searcher->selective && game_count_moves(&frame->position) == 0;
}

/* Delta pruning: even with what the move wins, it cannot reach alpha. */
static bool is_delta_pruned(const rk_searcher *searcher, qsearch_node *here, game_move move)
{
    if (!searcher->uses_margins || here->in_check)
        return false;
    int futility_score =
        here->frame->static_eval + DELTA_MARGIN + game_gain(&here->frame->position, move);
    if (futility_score > here->alpha)
        return false;
    here->best_score = max_int(here->best_score, futility_score);
    return true;
}

/* Stand pat: what the side to move gets by capturing nothing. */
static void stand_pat(rk_searcher *searcher, qsearch_node *here, tt_entry *entry)
{
    here->best_score = searcher->uses_margins ? estimate_score(searcher, here->frame, entry)
                                              : score_leaf(searcher, here->frame);
    here->alpha = max_int(here->alpha, here->best_score);
}

static void search_captures(rk_searcher *searcher, qsearch_node *here, game_move tt_move)
{
    search_frame *frame = here->frame;
    move_picker picker;
    bool wanted = tt_move && (here->in_check || game_gain(&frame->position, tt_move));
    picker_start(&picker, searcher, frame, wanted ? tt_move : 0);
    picker.skip_quiets = !here->in_check;
    picker.skip_bad_captures = !here->in_check && skips_bad_captures(searcher, here->depth);

    for (game_move move; here->alpha < here->beta && (move = picker_next(&picker));) {
        if (is_delta_pruned(searcher, here, move))
            continue;
        search_frame *child = make_move(searcher, frame, move);
        int score = -search_quiescence(searcher, child, here->depth - 1, -here->beta, -here->alpha);
        if (searcher->stopped)
            return;
        here->best_score = max_int(here->best_score, score);
        if (score > here->alpha) {
            here->alpha = score;
            here->best = move;
            update_pv(frame, move);
        }
        /* One check evasion is enough to go by. */
        if (searcher->uses_margins && !is_loss(here->best_score))
            picker.skip_quiets = picker.skip_bad_captures = true;
    }
}

int search_quiescence(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta)
{
    int score = 0;
    if (!enter_node(searcher, frame) || score_if_over(searcher, frame, &score))
        return score;
    if (depth <= -GAME_QUIESCENCE_PLIES || frame->ply == MAX_PLY - 1)
        return score_leaf(searcher, frame);

    qsearch_node here = {
        frame, depth, alpha, beta, game_in_danger(&frame->position), .best_score = -SCORE_INFINITE};
    tt_entry entry = {.static_eval = NO_SCORE};
    if (uses_table(searcher))
        entry = tt_probe(searcher, frame, 0);
    if (beta - alpha == 1 && is_tt_cutoff(searcher, frame, entry, 0, beta))
        return entry.score;

    frame->static_eval = NO_SCORE;
    if (!here.in_check) {
        if (stuck_at_horizon(searcher, frame, depth))
            return score_without_moves(searcher, frame);
        stand_pat(searcher, &here, &entry);
    }
    if (here.best_score < beta)
        search_captures(searcher, &here, tt_move_of(frame, entry));
    if (searcher->stopped)
        return 0;
    if (here.best_score == -SCORE_INFINITE)
        return score_without_moves(searcher, frame);

    if (uses_table(searcher))
        tt_store(searcher, frame,
                 (tt_entry){.move_code = here.best ? game_move_code(here.best) : 0,
                            .score = (int16_t)here.best_score,
                            .static_eval = entry.static_eval,
                            .bound = here.best_score >= beta ? BOUND_LOWER : BOUND_UPPER});
    return here.best_score;
}
