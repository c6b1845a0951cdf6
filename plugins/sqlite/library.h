/* The functions of rk_store that keep the games' entries, and find games by them. */
#ifndef SQLITE_STORE_LIBRARY_H
#define SQLITE_STORE_LIBRARY_H

#include "statements.h"

bool library_list_unindexed(rk_connection *connection, const char *profile, const char *variant,
                            int64_t method, uint32_t limit, rk_game_visitor *visit, void *context,
                            rk_problem *problem);
bool library_index_games(rk_connection *connection, const rk_stored_game *games, uint32_t count,
                         uint32_t *taken, rk_problem *problem);
bool library_count_moves(rk_connection *connection, const char *profile,
                         const rk_criteria *criteria, rk_move_count *moves, uint32_t count,
                         rk_problem *problem);

/* rk_store's list(), for a query with criteria. */
bool library_search(rk_connection *connection, const rk_games_query *query, rk_game_visitor *visit,
                    void *context, rk_problem *problem);

/* In the caller's transaction. Counts it in `taken` unless the game has changed. */
bool library_write_entry(rk_connection *connection, const rk_stored_game *game, uint32_t *taken,
                         rk_problem *problem);

#endif
