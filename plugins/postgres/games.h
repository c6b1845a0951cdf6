/* The functions of rk_store that concern games. */
#ifndef POSTGRES_STORE_GAMES_H
#define POSTGRES_STORE_GAMES_H

#include "query.h"
#include "schema.h"

#include <rookery/support/words.h>

#define WHOLE_RECORD                                                                               \
    "opening || coalesce((SELECT string_agg(text, '' ORDER BY part) FROM parts WHERE game = id), " \
    "'')"                                                                                          \
    " || tail"
#define NO_MEMORIES "'', ''"

/* The rows that games_show() reads. */
#define SELECT_GAMES(record, memories)                                                         \
    "SELECT id, revision, profile, variant, white_level, white_personality, black_level,"      \
    " black_personality, origin, coin_tossed, seed, start_fen, tags, " record ", ply, result," \
    " reason, recency < " LEAST_LISTED ", created, updated, " memories ", recency FROM games"

bool games_show(rk_connection *connection, query asked, rk_game_visitor *visit, void *context,
                rk_problem *problem);

/* Arguments for the place from which a list goes on, and its length. */
rk_short_text page_start(const rk_games_query *wanted);
rk_short_text page_length(const rk_games_query *wanted);

bool games_save(rk_connection *connection, const rk_stored_game *game, int64_t seen,
                rk_problem *problem);
void games_save_all(rk_connection *connection, rk_save *saves, uint32_t count);
bool games_restore(rk_connection *connection, const rk_stored_game *const *games,
                   const int64_t *seen, uint32_t count, uint32_t *taken, rk_problem *problem);
bool games_touch(rk_connection *connection, const char *id, rk_problem *problem);
bool games_remove(rk_connection *connection, const char *id, rk_problem *problem);
bool games_revision(rk_connection *connection, const char *id, int64_t *revision,
                    rk_problem *problem);
bool games_load(rk_connection *connection, const char *id, rk_game_visitor *visit, void *context,
                rk_problem *problem);
bool games_list(rk_connection *connection, const rk_games_query *wanted, rk_game_visitor *visit,
                void *context, rk_problem *problem);

#endif
