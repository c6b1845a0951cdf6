/* Past the search's depth, exchanges are played out before a position is scored. */
#include "ordering.h"

enum { PLIES_OF_DOUBT = 2 };

/* The caller's evaluation may not value the pieces as the game does, so with one, moves that seem
 * to lose material get their chance in the first plies. */
static bool skips_losing_moves(const rk_searcher *searcher, int depth)
{
    return !searcher->request->evaluate || depth <= -PLIES_OF_DOUBT;
}

/* Looking only at captures would overlook a stalemate at the full depth. */
static bool stuck_at_horizon(const rk_searcher *searcher, const search_frame *frame, int depth)
{
    return depth == 0 && searcher->request->exhaustive && game_count_moves(&frame->position) == 0;
}

int search_quiescence(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta)
{
    int best = -SCORE_INFINITE;
    if (!visit(searcher, frame))
        return 0;
    if (score_if_over(searcher, frame, &best))
        return best;
    if (depth <= -GAME_QUIESCENCE_PLIES || frame->ply == MAX_PLY - 1)
        return score_leaf(searcher, frame);

    move_picker picker;
    bool in_danger = game_in_danger(&frame->position);
    if (in_danger) {
        picker_start(&picker, &searcher->ordering, frame, 0);
        if (picker.count == 0)
            return score_without_moves(searcher, frame);
    } else {
        if (stuck_at_horizon(searcher, frame, depth))
            return score_without_moves(searcher, frame);
        best = score_leaf(searcher, frame);
        if (best >= beta)
            return best;
        alpha = max_int(alpha, best);
        picker_start_gaining(&picker, frame);
    }

    for (game_move move; alpha < beta && (move = picker_next(&picker));) {
        if (!in_danger && picker.last_stage == MOVE_LOSING && skips_losing_moves(searcher, depth))
            break;

        int score = -search_quiescence(searcher, descend(frame, move), depth - 1, -beta, -alpha);
        if (searcher->stopped)
            return 0;
        best = max_int(best, score);
        if (score > alpha) {
            alpha = score;
            adopt_line(frame, move);
        }
    }
    return best;
}
