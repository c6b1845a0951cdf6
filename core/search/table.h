/* The transposition table: what is known of positions searched before. It knows no game.
 *
 * Each entry bears its generation: the number of the run that stored it. So forgetting everything
 * is a matter of disregarding the runs so far. Threads may probe and store at once without a lock.
 */
#ifndef SEARCH_TABLE_H
#define SEARCH_TABLE_H

#include <rookery/base.h>

typedef enum score_bound {
    BOUND_LOWER = 1,
    BOUND_UPPER = 2,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER
} score_bound;

typedef struct tt_entry {
    uint16_t move_code; /* of the best move, or 0 */
    int16_t score;
    int16_t static_eval;
    uint8_t depth;
    uint8_t bound;
} tt_entry;

typedef struct hash_table {
    struct table_bucket *buckets;
    size_t bucket_count; /* a power of two */
    size_t mask;         /* picks among the buckets that this run uses */
    bool has_huge_pages;
    uint16_t generation;
    uint16_t oldest_generation; /* entries from before it count as empty */
} hash_table;

/* Memory is only taken up as it is written to. Returns false when there is none. */
bool table_create(hash_table *table, size_t bytes);
void table_destroy(hash_table *table);

/* Starts a run that goes no deeper than `depth`. */
void table_begin_run(hash_table *table, int depth, bool forget);

/* Has the processor fetch what a probe will soon need. */
void table_prefetch(const hash_table *table, uint64_t key);

/* Leaves `entry` alone if the position is unknown. */
bool table_probe(const hash_table *table, uint64_t key, tt_entry *entry);
void table_store(hash_table *table, uint64_t key, tt_entry entry);

#endif
