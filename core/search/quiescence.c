/* Quiescence search: past the search's depth, exchanges are played out before a position is scored.
 */
#include "ordering.h"
#include "transposition.h"

enum { PLIES_OF_DOUBT = 2, DELTA_MARGIN = 170 };

typedef struct exchange {
    search_frame *frame;
    int depth, alpha, beta;
    bool in_danger;
    int best_score;
    game_move best;
} exchange;

/* The caller's evaluation may not value the pieces as the game does, so with one, moves that seem
 * to lose material get their chance in the first plies. */
static bool skips_losing_moves(const rk_searcher *searcher, int depth)
{
    return !searcher->request->evaluate || depth <= -PLIES_OF_DOUBT;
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
static bool is_futile(const rk_searcher *searcher, exchange *here, game_move move)
{
    if (!searcher->uses_margins || here->in_danger)
        return false;
    int hope = here->frame->static_eval + DELTA_MARGIN + game_gain(&here->frame->position, move);
    if (hope > here->alpha)
        return false;
    here->best_score = max_int(here->best_score, hope);
    return true;
}

/* Stand pat: what the side to move gets by capturing nothing. */
static void stand_pat(rk_searcher *searcher, exchange *here, table_entry *entry)
{
    here->best_score = searcher->uses_margins ? estimate_score(searcher, here->frame, entry)
                                              : score_leaf(searcher, here->frame);
    here->alpha = max_int(here->alpha, here->best_score);
}

static void play_out(rk_searcher *searcher, exchange *here, game_move tt_move)
{
    search_frame *frame = here->frame;
    move_picker picker;
    bool wanted = tt_move && (here->in_danger || game_gain(&frame->position, tt_move));
    picker_start(&picker, searcher, frame, wanted ? tt_move : 0);
    picker.skip_quiet = !here->in_danger;
    picker.skip_losing = !here->in_danger && skips_losing_moves(searcher, here->depth);

    for (game_move move; here->alpha < here->beta && (move = picker_next(&picker));) {
        if (is_futile(searcher, here, move))
            continue;
        search_frame *child = descend(searcher, frame, move);
        int score = -search_quiescence(searcher, child, here->depth - 1, -here->beta, -here->alpha);
        if (searcher->stopped)
            return;
        here->best_score = max_int(here->best_score, score);
        if (score > here->alpha) {
            here->alpha = score;
            here->best = move;
            update_pv(frame, move);
        }
        /* One way out of danger is enough to go by. */
        if (searcher->uses_margins && !is_loss(here->best_score))
            picker.skip_quiet = picker.skip_losing = true;
    }
}

int search_quiescence(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta)
{
    int score = 0;
    if (!visit(searcher, frame) || score_if_over(searcher, frame, &score))
        return score;
    if (depth <= -GAME_QUIESCENCE_PLIES || frame->ply == MAX_PLY - 1)
        return score_leaf(searcher, frame);

    exchange here = {
        frame, depth, alpha, beta, game_in_danger(&frame->position), .best_score = -SCORE_INFINITE};
    table_entry entry = {.static_eval = NO_SCORE};
    if (uses_table(searcher))
        entry = tt_probe(searcher, frame, 0);
    if (beta - alpha == 1 && is_tt_cutoff(searcher, frame, entry, 0, beta))
        return entry.score;

    frame->static_eval = NO_SCORE;
    if (!here.in_danger) {
        if (stuck_at_horizon(searcher, frame, depth))
            return score_without_moves(searcher, frame);
        stand_pat(searcher, &here, &entry);
    }
    if (here.best_score < beta)
        play_out(searcher, &here, entry_move(frame, entry));
    if (searcher->stopped)
        return 0;
    if (here.best_score == -SCORE_INFINITE)
        return score_without_moves(searcher, frame);

    if (uses_table(searcher))
        tt_store(searcher, frame,
                 (table_entry){.move_code = here.best ? game_move_code(here.best) : 0,
                               .score = (int16_t)here.best_score,
                               .static_eval = entry.static_eval,
                               .bound = here.best_score >= beta ? BOUND_LOWER : BOUND_UPPER});
    return here.best_score;
}
