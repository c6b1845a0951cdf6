/* The functions of rk_store for imported puzzles. A puzzle lies on one shelf for its band, and on
 * one more for each of its themes in that band. */
#ifndef POSTGRES_STORE_PUZZLES_H
#define POSTGRES_STORE_PUZZLES_H

#include <rookery/store.h>

bool puzzles_add(rk_connection *connection, const char *variant, const rk_stored_puzzle *puzzles,
                 uint32_t count, uint32_t *taken, rk_problem *problem);
bool puzzles_list(rk_connection *connection, const rk_puzzles_query *wanted,
                  rk_puzzle_visitor *visit, void *context, rk_problem *problem);

#endif
