/* Principal variation search: alpha-beta that expects its first move to be the best, and only
 * asks of each other move whether it is any better. */
#include "ordering.h"

enum {
    PASS_MIN_DEPTH = 3,
    PASS_REDUCTION = 3,
    PASS_DEPTH_PER_EXTRA_REDUCTION = 4,
    REDUCTION_MIN_DEPTH = 3,
    UNREDUCED_MOVES = 3,
    QUIET_PLIES_NEAR_DRAW = 80
};

typedef struct node {
    search_frame *frame;
    int depth, alpha, beta;
    bool principal; /* its exact score is wanted, not just a bound */
    bool in_danger;
} node;

/* The search counts a win's plies from the root, and the table from the position itself. */
static int win_moved_closer(int score, int plies)
{
    if (is_win(score))
        return score + plies;
    return is_loss(score) ? score - plies : score;
}

static bool table_settles(const rk_searcher *searcher, const node *here, table_entry entry)
{
    /* The key does not tell how near a draw for want of progress is. */
    if (here->principal || game_quiet_plies(&here->frame->position) >= QUIET_PLIES_NEAR_DRAW)
        return false;
    /* A deeper score is a better one, but not the one that an exhaustive search promises. */
    if (searcher->request->exhaustive ? entry.depth != here->depth : entry.depth < here->depth)
        return false;
    return (entry.bound & (entry.score >= here->beta ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

static void remember(rk_searcher *searcher, const node *here, int score)
{
    const search_frame *frame = here->frame;
    table_entry entry = {.score = (int16_t)win_moved_closer(score, frame->ply),
                         .depth = (uint16_t)here->depth,
                         .bound = BOUND_UPPER};
    if (score > here->alpha) {
        entry.move_code = game_move_code(frame->line[0]);
        entry.bound = score >= here->beta ? BOUND_LOWER : BOUND_EXACT;
    }
    table_store(&searcher->table, game_key(&frame->position), entry);
}

/* Checks are followed further, though not without end. */
static int extension(const rk_searcher *searcher, const node *here)
{
    return here->in_danger && here->frame->ply < 2 * searcher->depth;
}

/* Null-move pruning: a position that is too good even after giving up the turn needs no search. */
static bool too_good_even_passing(rk_searcher *searcher, const node *here)
{
    search_frame *frame = here->frame;
    search_frame *child = frame + 1;
    if (searcher->request->exhaustive || here->principal || here->in_danger || frame->after_pass ||
        here->depth < PASS_MIN_DEPTH || is_loss(here->beta))
        return false;
    if (!game_pass(&frame->position, &child->position) || score_leaf(searcher, frame) < here->beta)
        return false;

    child->ply = frame->ply + 1;
    child->reach = 0;
    child->after_pass = true;
    int depth = here->depth - 1 - PASS_REDUCTION - here->depth / PASS_DEPTH_PER_EXTRA_REDUCTION;
    return -search_node(searcher, child, depth, -here->beta, -here->beta + 1) >= here->beta;
}

static int floor_log2(size_t number)
{
    return 63 - __builtin_clzll(number);
}

/* Late-move reductions: the later a quiet move comes, the less likely it is to be the best. */
static int reduction(const rk_searcher *searcher, const node *here, const move_picker *picker)
{
    const search_frame *child = here->frame + 1;
    if (searcher->request->exhaustive || here->depth < REDUCTION_MIN_DEPTH ||
        picker->picked <= UNREDUCED_MOVES || picker->last_stage != MOVE_QUIET || here->in_danger ||
        game_in_danger(&child->position))
        return 0;

    int plies = 1 + floor_log2((size_t)here->depth) * floor_log2(picker->picked) / 4;
    return min_int(plies - here->principal, here->depth - 2);
}

/* Scores the move just picked as cheaply as it can, and again in full if it may beat `alpha`. */
static int search_move(rk_searcher *searcher, const node *here, const move_picker *picker,
                       int alpha)
{
    search_frame *child = descend(here->frame, picker->moves[picker->picked - 1]);
    int depth = here->depth - 1;

    if (picker->picked > 1) {
        int reduced = depth - reduction(searcher, here, picker);
        int score = -search_node(searcher, child, reduced, -alpha - 1, -alpha);
        if (score > alpha && reduced < depth)
            score = -search_node(searcher, child, depth, -alpha - 1, -alpha);
        if (score <= alpha || score >= here->beta)
            return score;
    }
    return -search_node(searcher, child, depth, -here->beta, -alpha);
}

static int search_moves(rk_searcher *searcher, const node *here, uint16_t table_code)
{
    move_picker picker;
    picker_start(&picker, &searcher->ordering, here->frame, table_code);
    if (picker.count == 0)
        return score_without_moves(searcher, here->frame);

    int best = -SCORE_INFINITE;
    for (game_move move; best < here->beta && (move = picker_next(&picker));) {
        int alpha = max_int(here->alpha, best);
        int score = search_move(searcher, here, &picker, alpha);
        if (searcher->stopped)
            return 0;
        if (score > alpha)
            adopt_line(here->frame, move);
        best = max_int(best, score);
    }

    if (best >= here->beta)
        ordering_learn(&searcher->ordering, &picker, here->frame->ply, here->depth);
    remember(searcher, here, best);
    return best;
}

int search_node(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta)
{
    node here = {.frame = frame,
                 .alpha = alpha,
                 .beta = beta,
                 .principal = beta - alpha > 1,
                 .in_danger = game_in_danger(&frame->position)};
    here.depth = max_int(depth, 0) + extension(searcher, &here);
    if (here.depth == 0 || frame->ply == MAX_PLY - 1)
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

    table_entry entry = {0};
    if (table_probe(&searcher->table, game_key(&frame->position), &entry)) {
        entry.score = (int16_t)win_moved_closer(entry.score, -frame->ply);
        if (table_settles(searcher, &here, entry))
            return entry.score;
    }
    if (too_good_even_passing(searcher, &here))
        return beta;
    return search_moves(searcher, &here, entry.move_code);
}
