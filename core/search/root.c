/* One depth at the root. One pass over the moves finds any number of best lines (MultiPV): a
 * move is scored exactly only if it beats the worst line that would be reported so far. */
#include "node.h"

#include <string.h>

enum { ASPIRATION_MIN_DEPTH = 4, ASPIRATION_WINDOW = 14, UNREDUCED_MOVES = 3 };

/* Aspiration: scores near those of the last depth are found faster in a narrow window. */
typedef struct window {
    int alpha, beta;
} window;

static size_t multi_pv(const rk_searcher *searcher)
{
    return searcher->request->lines ? searcher->request->lines : 1;
}

/* The best score that is further below the best line than the margin allows. */
static int beyond_margin(const rk_searcher *searcher)
{
    int margin = min_int(searcher->request->margin, 2 * SCORE_INFINITE);
    if (margin <= 0 || searcher->exact_count == 0)
        return -SCORE_INFINITE;
    return max_int(searcher->root[0].score - margin - 1, -SCORE_INFINITE);
}

static int root_alpha(const rk_searcher *searcher)
{
    if (searcher->exact_count < multi_pv(searcher))
        return beyond_margin(searcher);
    return searcher->root[searcher->exact_count - 1].score;
}

/* Moves the root's move at `index` to its place among the exact lines, with the line just found,
 * and drops those that it puts out of the running. */
static void insert_pv(rk_searcher *searcher, size_t index, int score)
{
    rk_line *root = searcher->root;
    search_frame *frame = root_frame(searcher);
    update_pv(frame, (game_move)root[index].moves[0]);

    size_t place = 0;
    while (place < searcher->exact_count && root[place].score >= score)
        place++;
    memmove(&root[place + 1], &root[place], (index - place) * sizeof *root);
    root[place] = (rk_line){.score = score, .length = frame->pv_length};
    for (uint32_t i = 0; i < frame->pv_length; i++)
        root[place].moves[i] = frame->pv[i];

    if (searcher->exact_count < multi_pv(searcher))
        searcher->exact_count++;
    while (root[searcher->exact_count - 1].score <= beyond_margin(searcher))
        searcher->exact_count--;
}

static int reduction_at_root(rk_searcher *searcher, size_t index, game_move move)
{
    if (!searcher->selective || searcher->depth < 3 ||
        index < UNREDUCED_MOVES + multi_pv(searcher) - 1 ||
        game_gain(&root_frame(searcher)->position, move))
        return 0;
    return clamp_int(base_reduction(searcher, searcher->depth, (int)index) - 1, 0,
                     searcher->depth - 2);
}

/* The exact score if it lies between `alpha` and `beta`. */
static int score_move(rk_searcher *searcher, size_t index, int alpha, int beta)
{
    game_move move = (game_move)searcher->root[index].moves[0];
    search_frame *child = make_move(searcher, root_frame(searcher), move);
    int depth = searcher->depth - 1;
    if (index > 0 && alpha > -SCORE_INFINITE) {
        int reduction = reduction_at_root(searcher, index, move);
        int score = search_zero_window(searcher, child, depth, reduction, alpha, true);
        if (score <= alpha)
            return score;
    }
    return -search_node(searcher, child, depth, -beta, -alpha, false);
}

static void score_moves(rk_searcher *searcher, window within)
{
    searcher->exact_count = 0;
    for (size_t i = 0; i < searcher->root_count; i++) {
        int alpha = max_int(root_alpha(searcher), within.alpha);
        int score = score_move(searcher, i, alpha, within.beta);
        if (searcher->stopped)
            return;
        if (score > alpha)
            insert_pv(searcher, i, score);
        if (score >= within.beta)
            return;
    }
}

static void report_lines(rk_searcher *searcher)
{
    memcpy(searcher->reported, searcher->root, searcher->exact_count * sizeof *searcher->root);
    searcher->report.line_count = (uint32_t)searcher->exact_count;
}

static window aspiration_window(const rk_searcher *searcher)
{
    if (!searcher->selective || searcher->depth < ASPIRATION_MIN_DEPTH)
        return (window){-SCORE_INFINITE, SCORE_INFINITE};
    int worst = searcher->root[searcher->exact_count - 1].score;
    return (window){max_int(worst - ASPIRATION_WINDOW, -SCORE_INFINITE),
                    min_int(searcher->root[0].score + ASPIRATION_WINDOW, SCORE_INFINITE)};
}

void search_root(rk_searcher *searcher)
{
    window within = aspiration_window(searcher);
    for (int step = ASPIRATION_WINDOW;; step = min_int(2 * step, SCORE_INFINITE)) {
        score_moves(searcher, within);
        size_t count = searcher->exact_count;
        bool failed_high = count > 0 && searcher->root[0].score >= within.beta;
        bool failed_low = count < searcher->root_count && root_alpha(searcher) < within.alpha;
        bool finished = !searcher->stopped && !failed_high && !failed_low;

        /* A pass begins with the lines last reported. Once it has scored as many, what it has
         * found is better informed than they were. */
        if (finished || (count > 0 && count >= searcher->report.line_count))
            report_lines(searcher);
        if (finished || searcher->stopped)
            return;
        if (failed_high)
            within.beta = min_int(searcher->root[0].score + step, SCORE_INFINITE);
        else
            within.alpha = max_int(within.alpha - 2 * step, -SCORE_INFINITE);
    }
}
