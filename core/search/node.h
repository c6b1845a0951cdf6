/* One node of the search, and the judgements that make it selective. */
#ifndef SEARCH_NODE_H
#define SEARCH_NODE_H

#include "ordering.h"

typedef struct node {
    search_frame *frame;
    int depth, alpha, beta;
    bool pv_node;   /* its exact score is wanted, not just a bound */
    bool cut_node;  /* some move will probably reach beta */
    bool in_check;  /* game_in_danger() */
    bool improving; /* it stands better than two plies ago */
    int estimate;   /* the static evaluation, bettered by the table's; or NO_SCORE */
    tt_entry entry; /* its bound is 0 if the table knows no score */
    game_move tt_move;
    game_move excluded; /* the node is searched as if this move were not there */
} node;

/* One of its moves. */
typedef struct candidate {
    game_move move;
    int number; /* from 1 */
    int gain;
    int history;
    bool bad_capture; /* it fails SEE */
} candidate;

/* node.c: tries the node's moves. */
int search_moves(rk_searcher *searcher, const node *here);

/* node.c: asks only whether the move that led to `child` beats alpha. A reduced search that says so
 * is repeated at the full depth, or a ply deeper if it says so by far. */
int search_zero_window(rk_searcher *searcher, search_frame *child, int depth, int reduction,
                       int alpha, bool cut_node);

/* pruning.c. The first is true, with a score, if the node needs no search of its moves. */
bool prune_node(rk_searcher *searcher, const node *here, int *score);
bool prune_move(const rk_searcher *searcher, const node *here, const candidate *next,
                move_picker *picker);

/* depth.c. late_move_reduction() is called once the move is played into the next frame. */
int base_reduction(const rk_searcher *searcher, int depth, int move_number);
int late_move_reduction(const rk_searcher *searcher, const node *here, const candidate *next);

/* Once the node has its static evaluation. */
int hindsight_extension(const node *here);

typedef struct singularity {
    int extension;
    bool cuts; /* other moves reach beta as well, so the node does, with `score` */
    int score;
} singularity;

singularity singular_extension(rk_searcher *searcher, const node *here);

#endif
