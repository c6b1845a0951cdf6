/* The functions of rk_store that find games by their entries. */
#ifndef POSTGRES_STORE_LIBRARY_H
#define POSTGRES_STORE_LIBRARY_H

#include <rookery/store.h>
#include <rookery/support/text.h>

/* As an array's text, for the caller to free. */
rk_text library_keys(const rk_game_entry *entry);

bool library_list_unindexed(rk_connection *connection, const char *profile, const char *variant,
                            int64_t method, uint32_t limit, rk_game_visitor *visit, void *context,
                            rk_problem *problem);
bool library_index_games(rk_connection *connection, const rk_stored_game *games, uint32_t count,
                         uint32_t *taken, rk_problem *problem);
bool library_search(rk_connection *connection, const rk_games_query *wanted, rk_game_visitor *visit,
                    void *context, rk_problem *problem);
bool library_count_moves(rk_connection *connection, const char *profile,
                         const rk_criteria *criteria, rk_move_count *moves, uint32_t count,
                         rk_problem *problem);

#endif
