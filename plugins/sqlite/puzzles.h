/* Imported puzzles, in a file of their own beside the store. Millions of them can be fetched again,
 * and would slow every examination, salvage and copy of the games, which cannot. */
#ifndef SQLITE_STORE_PUZZLES_H
#define SQLITE_STORE_PUZZLES_H

#include <rookery/store.h>

bool puzzles_add(rk_connection *connection, const char *variant, const rk_stored_puzzle *puzzles,
                 uint32_t count, uint32_t *taken, rk_problem *problem);
bool puzzles_list(rk_connection *connection, const rk_puzzles_query *query,
                  rk_puzzle_visitor *visit, void *context, rk_problem *problem);

#endif
