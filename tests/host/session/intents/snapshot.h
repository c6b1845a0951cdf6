/* All that a game held at one revision. A snapshot never changes. */
#ifndef TESTS_INTENTS_SNAPSHOT_H
#define TESTS_INTENTS_SNAPSHOT_H

#include "saving/game_file.h"

typedef struct snapshot {
    int64_t revision;
    const char *tree;     /* see host/record/trees.h */
    const rk_move *moves; /* the main line, with what has been undone */
    uint32_t length, ply;
    at_head now;

    /* At the head. */
    const rk_rules *rules;
    rk_position position;
    rk_side turn;
    rk_outcome outcome;
    rk_result by_rules;

    /* A sorted hash for each node, note and ending, of it and of the moves that lead to it. */
    const uint64_t *facts;
    uint32_t fact_count;
    uint64_t findings; /* a hash of them all */
    bool fixed;        /* analysis must leave its moves and its result alone */
} snapshot;

const snapshot *snapshot_take(const game_file *file, arena *memory);

void expect_held(const game_file *file, const snapshot *wanted);
void expect_nothing_lost(const snapshot *before, const snapshot *after);

#endif
