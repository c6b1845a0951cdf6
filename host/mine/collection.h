/* The user's file of mined puzzles for one game. It is only appended to, and is all that mining
 * needs to go on. Main thread only. */
#ifndef HOST_MINE_COLLECTION_H
#define HOST_MINE_COLLECTION_H

#include "mine/spread.h"

#include <stdio.h>

typedef struct collection {
    char *path;
    FILE *file;
    spread counts;
    rk_text known; /* digests of the ids and the moves, also of the bundled puzzles */
} collection;

/* Fails if another run has the file. Close it either way. */
bool collection_open(collection *self, const rk_rules *rules, uint32_t wanted, rk_problem *problem);
void collection_close(collection *self);

bool collection_is_full(const collection *self);

/* Writes a puzzle, unless the file is full or has its position or its moves. */
bool collection_offer(collection *self, const puzzle *offered, rk_problem *problem);

#endif
