/* The moves of a book, each under the key of the position that it is played in. */
#ifndef HOST_SEATS_LUA_BOOK_MOVES_H
#define HOST_SEATS_LUA_BOOK_MOVES_H

#include "record/record.h"

enum { BOOK_MOST_PLIES = 200, BOOK_MOST_WEIGHT = 1000000 };

typedef struct book_move {
    uint64_t key;
    rk_move move;
    float weight;
} book_move;

/* Starts zeroed. */
typedef struct book_moves {
    book_move *items;
    size_t count, capacity;
} book_moves;

/* Adds every line of a record, as far as BOOK_MOST_PLIES. A move weighs 1, or 0 with ? or ??, or
 * what [%weight N] in its comment says. */
bool book_moves_add(book_moves *self, const record *lines, rk_problem *problem);
void book_moves_free(book_moves *self);

/* What the books that have been counted say of one position. */
typedef struct book_vote {
    uint64_t key;
    size_t count;
    rk_move legal[RK_MAX_MOVES];
    double weights[RK_MAX_MOVES];
    size_t book_size;
} book_vote;

void book_vote_open(book_vote *self, const game *played);

/* Their weights count so many times. */
void book_vote_count(book_vote *self, const book_moves *moves, double factor);

/* Draws a move by weight, or gives RK_NO_MOVE if none has any. */
rk_move book_vote_draw(const book_vote *self, uint64_t seed);

#endif
