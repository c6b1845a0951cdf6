/* The state of a search, and the functions that its files offer one another. */
#ifndef SEARCH_SEARCHER_H
#define SEARCH_SEARCHER_H

#include <rookery/inherit.h>
#include <rookery/search.h>
#include <search/names.h>

#include "network.h"
#include "piece_tables.h"
#include "table.h"

#include <stdlib.h>

enum {
    MAX_PLY = 128,
    FRAMES_BEFORE_ROOT = 4, /* so that any frame can look back */
    SCORE_INFINITE = RK_SCORE_WIN + 1,
    NO_SCORE = -SCORE_INFINITE,
    OCCURRENCES_THAT_DRAW = 3,

    SQUARE_PAIRS = 1 << 12,
    GAIN_SIZES = 8,
    CENTIPAWNS_PER_GAIN_SIZE = 150,
    CORRECTION_BITS = 13,
    CONTINUATION_CORRECTION_BITS = 16,
    LOGARITHM_COUNT = 64,
    LOGARITHM_ONE = 32
};

/* An entry of the search stack: one position on the path from the root. */
typedef struct search_frame {
    game_position position;
    int ply;
    uint32_t reversible_plies; /* how many plies back this position may have stood before */
    int static_eval;           /* corrected, or NO_SCORE */
    game_move move;            /* the one being searched; 0 for a null move */
    unsigned role;             /* its piece-to index */
    int reduction;             /* by which it is being searched less deeply */
    int cutoffs;               /* at this ply, since the search came down from two plies up */
    int16_t *continuation;     /* the continuation history after that move */
    uint16_t killer;           /* a move's code, or 0 */
    uint32_t pv_length;
    game_move pv[RK_LINE_LENGTH]; /* the principal variation from here */
} search_frame;

/* See history.h and correction.c. */
typedef struct move_history {
    int16_t butterfly[2][SQUARE_PAIRS];
    int16_t captures[GAME_ROLE_COUNT][GAIN_SIZES];
    int16_t continuation[GAME_ROLE_COUNT][GAME_ROLE_COUNT];
    int16_t no_continuation[GAME_ROLE_COUNT]; /* stays zero */
    int16_t corrections[GAME_FEATURE_COUNT][1 << CORRECTION_BITS][2];
    int16_t continuation_corrections[1 << CONTINUATION_CORRECTION_BITS];
} move_history;

typedef struct search_limits {
    int64_t started, deadline, next_poll; /* in microseconds */
    uint64_t next_check;                  /* in nodes */
} search_limits;

/* The request's weights in fixed point. */
typedef struct term_weights {
    bool all_one; /* of the game's own terms */
    int32_t factors[GAME_TERM_COUNT];
    int32_t network; /* 0 without one */
} term_weights;

/* Whose scores the table holds. */
typedef struct tt_owner {
    uint64_t id;
    const rk_rules *rules;
    int white_contempt;
} tt_owner;

typedef struct search_helper search_helper;

struct rk_searcher {
    hash_table table;
    tt_owner owner;
    search_helper *helpers; /* a list, kept from run to run */

    const rk_search_request *request;
    const rk_base_extension *variant; /* see variant.h */

    bool selective;    /* it may search unlikely moves less deeply */
    bool uses_margins; /* and trust the native scores to prune */
    bool hunting;      /* game_is_hunt() of the root */
    term_weights weights;
    search_limits limits;
    bool stopped;   /* from then on, scores mean nothing and are not kept */
    int depth;      /* of the iteration under way */
    uint64_t nodes; /* of this thread */
    rk_search_report report;
    uint8_t logarithms[LOGARITHM_COUNT];

    search_frame frames[FRAMES_BEFORE_ROOT + MAX_PLY];
    move_history history;
    game_cache cache;
    network_state network;

    /* A line for every move at the root. The first `exact_count` have exact scores at this depth,
     * best first; the others are only known to be too poor to report. */
    size_t root_count, exact_count;
    rk_line root[GAME_MAX_MOVES];
    rk_line reported[GAME_MAX_MOVES];

    psqt_state psqt;
};

/* The ways into one build of the search. */
typedef struct search_build {
    const rk_search_report *(*run)(rk_searcher *searcher, const rk_search_request *request);
    int32_t (*evaluate)(const rk_search *self, const rk_rules *rules, const rk_position *position,
                        const float *weights, int32_t terms[RK_MAX_TERMS]);
    uint64_t (*perft)(const rk_rules *rules, const rk_position *position, uint32_t depth);
} search_build;

extern const search_build SEARCH_NAME(build);

/* run.c: a helper's search, in a table that its leader has prepared. */
void helper_search(rk_searcher *searcher, const rk_search_request *request);

/* threads.c */
void helpers_start(rk_searcher *searcher);
void helpers_stop(rk_searcher *searcher);
uint64_t helpers_nodes(const rk_searcher *searcher);
void helpers_free(rk_searcher *searcher);

/* root.c: scores the root's moves at the searcher's depth. */
void search_root(rk_searcher *searcher);

/* node.c and quiescence.c. A score of `alpha` or less is an upper bound, and one of `beta` or more
 * a lower bound. In quiescence, `depth` counts down from 0. */
int search_node(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta,
                bool cut_node);
int search_quiescence(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta);

/* ending.c: mate, stalemate and draws, with contempt. */
bool score_if_over(const rk_searcher *searcher, const search_frame *frame, int *score);
int score_without_moves(const rk_searcher *searcher, const search_frame *frame);

/* leaf.c: the static evaluation. */
term_weights weights_read(const float *weights, const rk_network *network);
int score_leaf(rk_searcher *searcher, const search_frame *frame);
int32_t search_evaluate(const rk_search *self, const rk_rules *rules, const rk_position *position,
                        const float *weights, int32_t terms[RK_MAX_TERMS]);

/* correction.c */
int score_corrected(rk_searcher *searcher, const search_frame *frame, int static_eval);
void correction_update(rk_searcher *searcher, const search_frame *frame, int depth, int score);

/* limits.c: limits_check() sets `stopped` once a limit is reached or the caller asks for it. */
void limits_start(rk_searcher *searcher);
void limits_check(rk_searcher *searcher);

/* perft.c */
uint64_t search_perft(const rk_rules *rules, const rk_position *position, uint32_t depth);

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static inline bool is_win(int score)
{
    return score > RK_SCORE_LIMIT;
}

static inline bool is_loss(int score)
{
    return score < -RK_SCORE_LIMIT;
}

static inline bool is_decisive(int score)
{
    return abs(score) > RK_SCORE_LIMIT;
}

static inline search_frame *root_frame(rk_searcher *searcher)
{
    return &searcher->frames[FRAMES_BEFORE_ROOT];
}

/* Counts a node. Returns false instead if the search is to stop. */
static inline bool enter_node(rk_searcher *searcher, search_frame *frame)
{
    rk_search_report *report = &searcher->report;
    frame->pv_length = 0;
    if (searcher->nodes >= searcher->limits.next_check)
        limits_check(searcher);
    if (searcher->stopped)
        return false;

    searcher->nodes++;
    if (report->furthest_ply < (uint32_t)frame->ply)
        report->furthest_ply = (uint32_t)frame->ply;
    return true;
}

/* Plays a move into the next frame, and returns that. */
static inline search_frame *make_move(rk_searcher *searcher, search_frame *frame, game_move move)
{
    search_frame *child = frame + 1;
    game_play(&frame->position, move, &child->position);
    __builtin_prefetch(game_likely_cached(&child->position, &searcher->cache));
    frame->move = move;
    frame->role = game_move_role(&frame->position, move);
    frame->continuation = searcher->history.continuation[frame->role];
    uint32_t quiet_plies = game_quiet_plies(&child->position);
    child->reversible_plies =
        quiet_plies <= frame->reversible_plies ? quiet_plies : frame->reversible_plies + 1;
    return child;
}

/* Makes the frame's line `move`, followed by the line just found in the next frame. */
static inline void update_pv(search_frame *frame, game_move move)
{
    const search_frame *child = frame + 1;
    frame->pv[0] = move;
    frame->pv_length = 1;
    for (uint32_t i = 0; i < child->pv_length && i + 1 < RK_LINE_LENGTH; i++)
        frame->pv[frame->pv_length++] = child->pv[i];
}

#endif
