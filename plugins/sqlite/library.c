#include "library.h"

#include "connection.h"
#include "games.h"
#include "matching.h"

#include <rookery/support/words.h>

bool library_write_entry(rk_connection *connection, const rk_stored_game *game, uint32_t *taken,
                         rk_problem *problem)
{
    const rk_game_entry *entry = game->entry;
    rk_text positions = {0};
    pack_keys(&positions, entry->keys, entry->key_count);
    argument_list columns = ARGUMENTS(
        {.text = game->id}, {.number = game->revision}, {.text = game->variant},
        {.number = entry->method}, {.text = entry->players[RK_WHITE]},
        {.text = entry->players[RK_BLACK]}, {.text = entry->words},
        {.text = rk_text_get(&positions), .number = (int64_t)positions.length, .blob = true});
    bool done = (!positions.failed || rk_out_of_memory(problem)) &&
                statement_run(connection, WRITE_ENTRY, columns, problem);
    rk_text_free(&positions);
    if (!done || sqlite3_changes(connection->database) == 0)
        return done;
    ++*taken;
    return statement_run(connection, MARK_INDEXED, ARGUMENTS({.text = game->id}), problem);
}

static bool write_entries(rk_connection *connection, const rk_stored_game *games, uint32_t count,
                          uint32_t *taken, rk_problem *problem)
{
    *taken = 0;
    if (!connection_begin(connection, problem))
        return false;
    bool written = true;
    for (uint32_t i = 0; written && i < count; i++)
        written = library_write_entry(connection, &games[i], taken, problem);
    return connection_end(connection, written, problem);
}

/* A store that will never take them is searched in its copy. */
bool library_index_games(rk_connection *connection, const rk_stored_game *games, uint32_t count,
                         uint32_t *taken, rk_problem *problem)
{
    rk_connection *reader = salvage_reader(connection);
    if (write_entries(reader, games, count, taken, problem))
        return true;
    return reader == connection && (connection->damage[0] || connection->found_read_only) &&
           salvage_make_copy(connection) &&
           write_entries(connection->salvage.copy, games, count, taken, problem);
}

typedef struct game_viewer {
    rk_game_visitor *visit;
    void *context;
} game_viewer;

static void show_game(void *context, result_row *row)
{
    const game_viewer *self = context;
    rk_stored_game game = games_read(row);
    if (!row->fault)
        self->visit(self->context, &game);
}

bool library_list_unindexed(rk_connection *connection, const char *profile, const char *variant,
                            int64_t method, uint32_t limit, rk_game_visitor *visit, void *context,
                            rk_problem *problem)
{
    argument_list wanted =
        ARGUMENTS({.text = profile}, {.text = variant}, {.number = method}, {.number = limit});
    return salvage_read(connection, LIST_UNINDEXED, wanted, show_game,
                        &(game_viewer){visit, context}, problem);
}

/* Damage that is met only here is a failure, since the copy has no entries yet. */
static bool read_matches(rk_connection *connection, statement which, const rk_games_query *query,
                         row_reader *read, void *context, rk_problem *problem)
{
    const rk_criteria *wanted = query->criteria;
    argument_list arguments =
        ARGUMENTS({.text = query->profile}, {.number = query->after ? query->after : INT64_MAX},
                  {.number = query->limit ? query->limit : INT64_MAX}, {.text = wanted->words},
                  {.text = wanted->players}, {.number = wanted->results[RK_WHITE]},
                  {.number = wanted->results[RK_BLACK]}, {.text = wanted->variant},
                  {.number = short_key(wanted->key)}, {.number = KEY_ABSENT});
    return statement_read(salvage_reader(connection), which, arguments, read, context, problem);
}

bool library_search(rk_connection *connection, const rk_games_query *query, rk_game_visitor *visit,
                    void *context, rk_problem *problem)
{
    return read_matches(connection, SEARCH_GAMES, query, show_game, &(game_viewer){visit, context},
                        problem);
}

typedef struct move_counter {
    rk_move_count *moves;
    uint32_t count;
} move_counter;

static void count_move(void *context, result_row *row)
{
    const move_counter *self = context;
    int64_t next = row_number(row);
    int64_t result = row_number(row);
    for (uint32_t i = 0; next >= 0 && result >= 0 && result <= RK_DRAW && i < self->count; i++)
        if (short_key(self->moves[i].key) == next) {
            self->moves[i].games[result]++;
            return;
        }
}

bool library_count_moves(rk_connection *connection, const char *profile,
                         const rk_criteria *criteria, rk_move_count *moves, uint32_t count,
                         rk_problem *problem)
{
    return read_matches(connection, LIST_NEXT_KEYS,
                        &(rk_games_query){.profile = profile, .criteria = criteria}, count_move,
                        &(move_counter){moves, count}, problem);
}
