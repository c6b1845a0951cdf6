/* The functions of rk_store that keep games. */
#ifndef SQLITE_STORE_GAMES_H
#define SQLITE_STORE_GAMES_H

#include "statements.h"

bool games_save(rk_connection *connection, const rk_stored_game *game, int64_t seen,
                rk_problem *problem);
bool games_restore(rk_connection *connection, const rk_stored_game *const *games,
                   const int64_t *seen, uint32_t count, uint32_t *taken, rk_problem *problem);
bool games_touch(rk_connection *connection, const char *id, rk_problem *problem);
bool games_remove(rk_connection *connection, const char *id, rk_problem *problem);
bool games_revision(rk_connection *connection, const char *id, int64_t *revision,
                    rk_problem *problem);
bool games_load(rk_connection *connection, const char *id, rk_game_visitor *visit, void *context,
                rk_problem *problem);
bool games_list(rk_connection *connection, const rk_games_query *query, rk_game_visitor *visit,
                void *context, rk_problem *problem);

/* Takes the columns of a game, whose texts last as the row does. */
rk_stored_game games_read(result_row *row);

/* Takes the five columns of a pairing. */
void games_read_pairing(result_row *row, const char **variant, rk_stored_player players[2]);

#endif
