/* The state of a search, and the functions that its files offer one another. */
#ifndef SEARCH_SEARCHER_H
#define SEARCH_SEARCHER_H

#include <rookery/search.h>
#include <search/names.h>

#include SEARCH_GAME_HEADER
#include "table.h"

enum { MAX_PLY = 128, SCORE_INFINITE = RK_SCORE_WIN + 1, KILLER_COUNT = 2, HISTORY_SIZE = 1 << 12 };

/* One position on the path from the root. */
typedef struct search_frame {
    game_position position;
    int ply;
    uint32_t reach; /* how many plies back this position may have stood before */
    bool after_pass;
    uint32_t line_length;
    game_move line[RK_LINE_LENGTH]; /* the best play from here */
} search_frame;

/* Which quiet moves refuted others, by their codes. */
typedef struct move_ordering {
    uint16_t killers[MAX_PLY][KILLER_COUNT];
    int16_t history[2][HISTORY_SIZE];
} move_ordering;

typedef struct search_limits {
    int64_t started, deadline, next_question; /* in microseconds */
    uint64_t next_check;                      /* in nodes */
} search_limits;

/* The request's weights in fixed point. */
typedef struct term_weights {
    bool all_one;
    int32_t factors[GAME_TERM_COUNT];
} term_weights;

/* Whose scores the table holds. */
typedef struct table_owner {
    uint64_t id;
    const rk_rules *rules;
    int white_contempt;
} table_owner;

struct rk_searcher {
    hash_table table;
    table_owner owner;
    move_ordering ordering;

    const rk_search_request *request;
    term_weights weights;
    search_limits limits;
    bool stopped; /* from then on, scores mean nothing and are not kept */
    int depth;    /* of the iteration under way */
    rk_search_report report;

    search_frame frames[MAX_PLY];

    /* A line for every move at the root. The first `exact_count` have exact scores at this depth,
     * best first; the others are only known to be too poor to report. */
    size_t root_count, exact_count;
    rk_line root[GAME_MAX_MOVES];
    rk_line reported[GAME_MAX_MOVES];
};

/* The ways into one build of the search. */
typedef struct search_build {
    const rk_search_report *(*run)(rk_searcher *searcher, const rk_search_request *request);
    int32_t (*evaluate)(const rk_rules *rules, const rk_position *position, const float *weights,
                        int32_t terms[RK_MAX_TERMS]);
    uint64_t (*perft)(const rk_rules *rules, const rk_position *position, uint32_t depth);
} search_build;

extern const search_build SEARCH_NAME(build);

/* root.c: scores the root's moves at the searcher's depth. */
void search_root(rk_searcher *searcher);

/* node.c and quiescence.c. A score of `alpha` or less is an upper bound, and one of `beta` or more
 * a lower bound. In quiescence, `depth` counts down from 0. */
int search_node(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta);
int search_quiescence(rk_searcher *searcher, search_frame *frame, int depth, int alpha, int beta);

/* ending.c: the scores of finished games. */
bool score_if_over(const rk_searcher *searcher, const search_frame *frame, int *score);
int score_without_moves(const rk_searcher *searcher, const search_frame *frame);

/* leaf.c: the scores of positions as they stand. */
term_weights weights_read(const float *weights);
int score_leaf(rk_searcher *searcher, const search_frame *frame);
int32_t search_evaluate(const rk_rules *rules, const rk_position *position, const float *weights,
                        int32_t terms[RK_MAX_TERMS]);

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

static inline bool is_win(int score)
{
    return score > RK_SCORE_LIMIT;
}

static inline bool is_loss(int score)
{
    return score < -RK_SCORE_LIMIT;
}

/* Counts a node. Returns false instead if the search is to stop. */
static inline bool visit(rk_searcher *searcher, search_frame *frame)
{
    rk_search_report *report = &searcher->report;
    frame->line_length = 0;
    if (report->nodes >= searcher->limits.next_check)
        limits_check(searcher);
    if (searcher->stopped)
        return false;

    report->nodes++;
    if (report->furthest_ply < (uint32_t)frame->ply)
        report->furthest_ply = (uint32_t)frame->ply;
    return true;
}

/* Plays a move into the next frame, and returns that. */
static inline search_frame *descend(search_frame *frame, game_move move)
{
    search_frame *child = frame + 1;
    game_play(&frame->position, move, &child->position);
    uint32_t quiet_plies = game_quiet_plies(&child->position);
    child->reach = quiet_plies <= frame->reach ? quiet_plies : frame->reach + 1;
    child->ply = frame->ply + 1;
    child->after_pass = false;
    return child;
}

/* Makes the frame's line `move`, followed by the line just found in the next frame. */
static inline void adopt_line(search_frame *frame, game_move move)
{
    const search_frame *child = frame + 1;
    frame->line[0] = move;
    frame->line_length = 1;
    for (uint32_t i = 0; i < child->line_length && i + 1 < RK_LINE_LENGTH; i++)
        frame->line[frame->line_length++] = child->line[i];
}

#endif
