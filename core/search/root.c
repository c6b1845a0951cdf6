/* One depth at the root. A single pass over the moves finds any number of best lines: a move is
 * scored exactly only if it beats the worst line that would be reported so far. */
#include "searcher.h"

#include <string.h>

enum { ASPIRATION_MIN_DEPTH = 5, ASPIRATION_WINDOW = 25, ASPIRATION_GROWTH = 3 };

/* Aspiration: a score near the last depth's is found faster in a narrow window. */
static int score_near(rk_searcher *searcher, search_frame *child, int guess)
{
    bool narrow = !searcher->request->exhaustive && searcher->depth >= ASPIRATION_MIN_DEPTH;
    int window = narrow ? ASPIRATION_WINDOW : 2 * SCORE_INFINITE;
    int alpha = max_int(guess - window, -SCORE_INFINITE);
    int beta = min_int(guess + window, SCORE_INFINITE);

    for (;;) {
        int score = -search_node(searcher, child, searcher->depth - 1, -beta, -alpha);
        if (searcher->stopped || (alpha < score && score < beta))
            return score;

        window = min_int(window * ASPIRATION_GROWTH, SCORE_INFINITE);
        if (score <= alpha)
            alpha = max_int(score - window, -SCORE_INFINITE);
        else
            beta = min_int(score + window, SCORE_INFINITE);
    }
}

/* The exact score if it is above `bar`. */
static int score_above(rk_searcher *searcher, search_frame *child, int bar)
{
    int score = -search_node(searcher, child, searcher->depth - 1, -bar - 1, -bar);
    if (score <= bar)
        return score;
    return -search_node(searcher, child, searcher->depth - 1, -SCORE_INFINITE, -bar);
}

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
    search_frame *frame = searcher->frames;
    adopt_line(frame, (game_move)root[index].moves[0]);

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

void search_root(rk_searcher *searcher)
{
    searcher->exact_count = 0;
    for (size_t i = 0; i < searcher->root_count; i++) {
        const rk_line *line = &searcher->root[i];
        search_frame *child = descend(searcher->frames, (game_move)line->moves[0]);
        int bar = bar_to_beat(searcher);
        int score = bar == -SCORE_INFINITE ? score_near(searcher, child, line->score)
                                           : score_above(searcher, child, bar);
        if (searcher->stopped)
            return;
        if (score > bar)
            admit(searcher, i, score);
    }
}
