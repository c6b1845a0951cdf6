/* One depth at the root. A single pass over the moves finds any number of best lines: a move is
 * scored exactly only if it beats the worst line that would be reported so far. */
#include "node.h"

#include <string.h>

enum { ASPIRATION_MIN_DEPTH = 4, ASPIRATION_WINDOW = 14, UNREDUCED_MOVES = 3 };

/* Aspiration: scores near those of the last depth are found faster in a narrow window. */
typedef struct window {
    int floor, ceiling;
} window;

static size_t lines_wanted(const rk_searcher *searcher)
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

static int bar_to_beat(const rk_searcher *searcher)
{
    if (searcher->exact_count < lines_wanted(searcher))
        return beyond_margin(searcher);
    return searcher->root[searcher->exact_count - 1].score;
}

/* Moves the root's move at `index` to its place among the exact lines, with the line just found,
 * and drops those that it puts out of the running. */
static void admit(rk_searcher *searcher, size_t index, int score)
{
    rk_line *root = searcher->root;
    search_frame *frame = root_frame(searcher);
    update_pv(frame, (game_move)root[index].moves[0]);

    size_t place = 0;
    while (place < searcher->exact_count && root[place].score >= score)
        place++;
    memmove(&root[place + 1], &root[place], (index - place) * sizeof *root);
    root[place] = (rk_line){.score = score, .length = frame->line_length};
    for (uint32_t i = 0; i < frame->line_length; i++)
        root[place].moves[i] = frame->line[i];

    if (searcher->exact_count < lines_wanted(searcher))
        searcher->exact_count++;
    while (root[searcher->exact_count - 1].score <= beyond_margin(searcher))
        searcher->exact_count--;
}

static int reduction_at_root(rk_searcher *searcher, size_t index, game_move move)
{
    if (!searcher->selective || searcher->depth < 3 ||
        index < UNREDUCED_MOVES + lines_wanted(searcher) - 1 ||
        game_gain(&root_frame(searcher)->position, move))
        return 0;
    return clamp_int(base_reduction(searcher, searcher->depth, (int)index) - 1, 0,
                     searcher->depth - 2);
}

/* The exact score if it lies between `bar` and `ceiling`. */
static int score_move(rk_searcher *searcher, size_t index, int bar, int ceiling)
{
    game_move move = (game_move)searcher->root[index].moves[0];
    search_frame *child = descend(searcher, root_frame(searcher), move);
    int depth = searcher->depth - 1;
    if (index > 0 && bar > -SCORE_INFINITE) {
        int reduction = reduction_at_root(searcher, index, move);
        int score = search_zero_window(searcher, child, depth, reduction, bar, true);
        if (score <= bar)
            return score;
    }
    return -search_node(searcher, child, depth, -ceiling, -bar, false);
}

static void score_moves(rk_searcher *searcher, window within)
{
    searcher->exact_count = 0;
    for (size_t i = 0; i < searcher->root_count; i++) {
        int bar = max_int(bar_to_beat(searcher), within.floor);
        int score = score_move(searcher, i, bar, within.ceiling);
        if (searcher->stopped)
            return;
        if (score > bar)
            admit(searcher, i, score);
        if (score >= within.ceiling)
            return;
    }
}

static void report_lines(rk_searcher *searcher)
{
    memcpy(searcher->reported, searcher->root, searcher->exact_count * sizeof *searcher->root);
    searcher->report.line_count = (uint32_t)searcher->exact_count;
}

static window first_window(const rk_searcher *searcher)
{
    if (!searcher->selective || searcher->depth < ASPIRATION_MIN_DEPTH)
        return (window){-SCORE_INFINITE, SCORE_INFINITE};
    int worst = searcher->root[searcher->exact_count - 1].score;
    return (window){max_int(worst - ASPIRATION_WINDOW, -SCORE_INFINITE),
                    min_int(searcher->root[0].score + ASPIRATION_WINDOW, SCORE_INFINITE)};
}

void search_root(rk_searcher *searcher)
{
    window within = first_window(searcher);
    for (int step = ASPIRATION_WINDOW;; step = min_int(2 * step, SCORE_INFINITE)) {
        score_moves(searcher, within);
        size_t count = searcher->exact_count;
        bool too_high = count > 0 && searcher->root[0].score >= within.ceiling;
        bool too_low = count < searcher->root_count && bar_to_beat(searcher) < within.floor;
        bool finished = !searcher->stopped && !too_high && !too_low;

        /* A pass begins with the lines last reported. Once it has scored as many, what it has
         * found is better informed than they were. */
        if (finished || (count > 0 && count >= searcher->report.line_count))
            report_lines(searcher);
        if (finished || searcher->stopped)
            return;
        if (too_high)
            within.ceiling = min_int(searcher->root[0].score + step, SCORE_INFINITE);
        else
            within.floor = max_int(within.floor - 2 * step, -SCORE_INFINITE);
    }
}
