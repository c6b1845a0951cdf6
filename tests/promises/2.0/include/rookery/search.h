/* A search for the best moves. The host uses the one that has the game's name; or else its
 * base's, which must then heed rk_base_extension; or else the one named RK_GENERIC_SEARCH. */
#ifndef ROOKERY_SEARCH_H
#define ROOKERY_SEARCH_H

#include <rookery/tables.h>

#define RK_GENERIC_SEARCH "generic"

/* Scores are centipawns for the side to move. A game won in N plies scores RK_SCORE_WIN - N, and
 * every other score lies within RK_SCORE_LIMIT of zero. */
enum {
    RK_SCORE_WIN = 32000,
    RK_SCORE_LIMIT = 30000,
    RK_MAX_DEPTH = 100,
    RK_LINE_LENGTH = 32,
    RK_MAX_TERMS = 16
};

typedef struct rk_line {
    int32_t score;
    uint32_t length; /* at least 1 */
    rk_move moves[RK_LINE_LENGTH];
} rk_line;

typedef struct rk_search_report {
    uint32_t size;
    uint32_t depth;        /* the last depth finished */
    uint32_t furthest_ply; /* the longest line looked at */
    uint32_t milliseconds;
    uint64_t nodes;
    const rk_line *lines; /* best first; the searcher's, until its next run */
    uint32_t line_count;  /* 0 only where there is no legal move */
} rk_search_report;

/* Gives the score that the search itself would give the leaf, and sooner than its `evaluate`. It
 * serves only while the request's `evaluate` is being called for that leaf. */
typedef struct rk_leaf_scorer {
    int32_t (*score)(void *searcher, const void *leaf);
    void *searcher;
    const void *leaf;
} rk_leaf_scorer;

typedef struct rk_search_request {
    uint32_t size;
    const rk_rules *rules;
    const rk_position *position;
    const uint64_t *history; /* the keys of the positions before it, oldest first */
    size_t history_length;

    /* Unless there are none, the only first moves to look at. Each is legal. */
    const rk_move *first_moves;
    size_t first_move_count;

    /* The search ends at the first limit reached; 0 is none. */
    uint32_t depth;
    uint32_t milliseconds;
    uint64_t nodes;
    uint64_t soft_nodes; /* no further depth is begun after so many */

    uint32_t lines;   /* how many best moves to score exactly; at least 1 */
    int32_t margin;   /* if above 0, lines further than this below the best are left out */
    uint32_t threads; /* at least 1; only 1 is used with `nodes`, `exhaustive` or `evaluate` */
    bool exhaustive;  /* look at every move to the full depth, pruning only what is proven */
    bool decisive;    /* end early on a forced move or a proven win */

    int32_t contempt;     /* how much worse than level a draw is for the side to move */
    const float *weights; /* a factor for each of the search's terms, or NULL */

    /* What one run learnt is used by another only if both name the same owner, so the caller
     * changes it with the game or the evaluator. With 0 a run starts afresh, and is repeatable
     * on one thread without a time limit. */
    uint64_t owner;

    /* Each callback may be NULL, and is called on the thread that called run(). */
    void *context;

    /* Scores a leaf in place of the native evaluation. Returning false ends the search. */
    bool (*evaluate)(void *context, const rk_position *position, int32_t *score);

    /* Asked about every millisecond. */
    bool (*should_stop)(void *context);

    /* Called after each finished depth. */
    void (*progress)(void *context, const rk_search_report *report);

    const rk_tables *tables; /* or NULL. With `evaluate`, they count only in the `scorer` */
    rk_leaf_scorer *scorer;  /* or NULL. A search may fill it before each call of `evaluate` */
} rk_search_request;

/* Hash tables and other working memory, used by one thread at a time. */
typedef struct rk_searcher rk_searcher;

typedef struct rk_search rk_search;
struct rk_search {
    rk_component component;

    const char *const *terms; /* the parts of the evaluation, by name; ends with NULL */

    /* [any thread] Release the result with destroy(). Returns NULL when out of memory. */
    rk_searcher *(*create)(const rk_search *self, size_t hash_bytes);
    void (*destroy)(rk_searcher *searcher);

    /* [any thread] However early it is stopped, it reports a legal move if there is one.
     * The report is the searcher's, until its next run. */
    const rk_search_report *(*run)(rk_searcher *searcher, const rk_search_request *request);

    /* [any thread] The native score, looking at no move. `weights` may be NULL. Unless `terms` is
     * NULL, it receives each term's share. */
    int32_t (*evaluate)(const rk_search *self, const rk_rules *rules, const rk_position *position,
                        const float *weights, int32_t terms[RK_MAX_TERMS]);

    /* [any thread] Counts the move sequences of exactly `depth` plies, with the generator that
     * the search uses. */
    uint64_t (*perft)(const rk_search *self, const rk_rules *rules, const rk_position *position,
                      uint32_t depth);

    /* NULL in the plugin. If the search lists RK_NETWORK_TERM, the host may call it through a copy
     * that has one, for the game that it is then asked about. It outlives the searchers. */
    const rk_network *network;
};

/* The number of moves to the end of a decided game, negative if it is lost; otherwise 0. */
static inline int32_t rk_moves_to_win(int32_t score)
{
    if (score > RK_SCORE_LIMIT)
        return (RK_SCORE_WIN - score + 1) / 2;
    if (score < -RK_SCORE_LIMIT)
        return -((RK_SCORE_WIN + score + 1) / 2);
    return 0;
}

#endif
