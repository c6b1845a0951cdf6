#include "games.h"

#include "library.h"

#include <rookery/support/random.h>
#include <rookery/support/stores.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* clang-format off */
/* Each sequence starts at twice LEAST_LISTED, and a blank game takes a quarter of that. */
#define RECENCY(sequence, blank) \
    "nextval('" sequence "') - CASE WHEN " blank " THEN 824633720832 ELSE 0 END"
#define IS_BLANK "games.recency < " LEAST_LISTED
#define NO_ENTRY "method = 0, words = NULL, white = NULL, black = NULL, keys = NULL"

#define DETAILS \
    "revision, profile, variant, white_level, white_personality, black_level, black_personality," \
    " origin, coin_tossed, seed, start_fen, tags, opening, ply, result, reason, created, updated," \
    " writer, method, words, white, black, keys"
#define DETAIL_VALUES \
    "$2, $3::text, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19," \
    " $20, $21, $22, $23, $24, $25"
#define ADD(sequence, more_columns, more_values) \
    "INSERT INTO games (id, " DETAILS ", recency" more_columns ")" \
    " VALUES ($1, " DETAIL_VALUES ", " RECENCY(sequence, "$26") more_values ")" \
    " ON CONFLICT DO NOTHING RETURNING "

static const char add_latest[] =
    ADD("latest", ", white_memory, black_memory", ", coalesce($28, ''), coalesce($29, '')")
    "0, pg_notify(" CHANNEL ", $27)";
static const char add_earliest[] = ADD("earliest", "", "") "pg_notify(" CHANNEL ", $27)";
static const char replace[] =
    "WITH replaced AS (UPDATE games SET (" DETAILS ", tail) = (" DETAIL_VALUES ", ''),"
    " recency = CASE WHEN profile = $3 AND (" IS_BLANK ") = $26 THEN recency"
    " ELSE " RECENCY("earliest", "$26") " END WHERE id = $1 AND revision = $28 RETURNING id),"
    " cleared AS (DELETE FROM parts WHERE game IN (SELECT id FROM replaced))"
    " SELECT pg_notify(" CHANNEL ", $27) FROM replaced";
static const char append[] =
    "UPDATE games SET revision = $3, updated = $4, ply = $5, result = $6, reason = $7,"
    " recency = " RECENCY("latest", "$8") ", tail = tail || $9, tags = coalesce(nullif($10, ''), tags),"
    " white_memory = coalesce($11, white_memory), black_memory = coalesce($12, black_memory),"
    " writer = $13, " NO_ENTRY " WHERE id = $1 AND revision = $2"
    " RETURNING octet_length(tail), pg_notify(" CHANNEL ", $14)";
static const char cut_tail[] =
    "WITH old AS (SELECT id, tail FROM games WHERE id = $1 FOR NO KEY UPDATE),"
    " part AS (INSERT INTO parts (game, text) SELECT id, tail FROM old)"
    " UPDATE games SET tail = '' WHERE id = (SELECT id FROM old)";
static const char remove_old_blank_games[] =
    "DELETE FROM games WHERE id = ANY (ARRAY(SELECT id FROM games WHERE " IS_BLANK
    " AND origin = 0 AND result = 0 AND updated < $1 ORDER BY updated LIMIT $2 FOR UPDATE SKIP LOCKED))";
/* clang-format on */

static topic topic_of_game(const char *id)
{
    return topic_of('g', id, "", 0);
}

static notice notice_of_game(rk_connection *connection, const char *id)
{
    return notice_of(connection, NEWS_OF_DATA, topic_of_game(id), topic_of_game(id));
}

static const char *truth(bool value)
{
    return value ? "t" : "f";
}

static int64_t writer_of(const rk_connection *connection, const rk_stored_game *game)
{
    uint64_t digest = rk_digest(game->record, strlen(game->record));
    return (int64_t)rk_mix(rk_mix(digest, (uint64_t)game->revision), (uint64_t)connection->holder);
}

/* The statement takes $1 to $27, and so many of `more`. */
static void add_whole(batch *all, rk_connection *connection, const char *sql,
                      const rk_stored_game *game, const rk_game_entry *entry,
                      const char *const *more, int more_count)
{
    enum { SHARED_ARGUMENTS = 27 };
    const rk_stored_player *white = &game->players[RK_WHITE], *black = &game->players[RK_BLACK];
    const rk_game_entry *known = entry ? entry : &(rk_game_entry){0};
    rk_text keys = library_keys(known);
    notice told = notice_of_game(connection, game->id);
    rk_short_text numbers[] = {
        rk_number(game->revision),      rk_number(game->origin),
        rk_number((int64_t)game->seed), rk_number(game->ply),
        rk_number(game->result),        rk_number(game->created),
        rk_number(game->updated),       rk_number(writer_of(connection, game)),
        rk_number(known->method)};
    query added =
        QUERY(sql, game->id, numbers[0].text, game->profile, game->variant, white->level,
              white->personality, black->level, black->personality, numbers[1].text,
              truth(game->coin_tossed), numbers[2].text, game->start_fen, game->tags, game->record,
              numbers[3].text, numbers[4].text, game->reason, numbers[5].text, numbers[6].text,
              numbers[7].text, numbers[8].text, known->words, known->players[RK_WHITE],
              known->players[RK_BLACK], entry ? keys.bytes : NULL, truth(game->blank), told.text,
              more_count > 0 ? more[0] : NULL, more_count > 1 ? more[1] : NULL);
    added.argument_count = SHARED_ARGUMENTS + more_count;
    batch_add(all, added);
    all->failed |= keys.failed;
    rk_text_free(&keys);
}

static void add_save(batch *all, rk_connection *connection, const rk_save *save)
{
    const rk_stored_game *game = save->game;
    if (save->seen == 0) {
        add_whole(all, connection, add_latest, game, NULL, game->memory, 2);
        return;
    }
    batch_add(all, QUERY(append, game->id, rk_number(save->seen).text,
                         rk_number(game->revision).text, rk_number(game->updated).text,
                         rk_number(game->ply).text, rk_number(game->result).text, game->reason,
                         truth(game->blank), game->record, game->tags, game->memory[RK_WHITE],
                         game->memory[RK_BLACK], rk_number(writer_of(connection, game)).text,
                         notice_of_game(connection, game->id).text));
}

/* A save that changed nothing may have been made already, over a line that was cut. */
static bool explain(rk_connection *connection, const rk_save *save, bool resent)
{
    const rk_stored_game *game = save->game;
    int64_t writer = 0;
    query asked = QUERY("SELECT writer FROM games WHERE id = $1", game->id);
    asked.read = read_number;
    asked.context = &writer;
    if (!queries_run(connection, &asked, 1, save->problem))
        return false;
    if (asked.rows == 0)
        return rk_fail_as_no_game(game->id, save->problem);
    if (writer == writer_of(connection, game) && connection->unanswered)
        return true;
    /* Another's move may have followed ours meanwhile, so it is not known whether this one stands.
     */
    return resent ? connection_fail(connection, save->problem)
                  : rk_fail_as_stale(game->id, save->problem);
}

/* Nothing depends on these, so they are no part of the save. */
static void tidy(rk_connection *connection, const rk_save *save, int64_t tail_bytes)
{
    if (tail_bytes > RK_MOST_TAIL_BYTES)
        query_write(connection, QUERY(cut_tail, save->game->id), NULL, NULL);
    if (save->seen == 0 && save->game->blank)
        query_write(connection,
                    QUERY(remove_old_blank_games,
                          rk_number(save->game->updated - RK_BLANK_GAME_SECONDS).text,
                          rk_number(RK_BLANK_GAMES_REMOVED).text),
                    NULL, NULL);
}

typedef struct placed_save {
    rk_save *save;
    int64_t tail_bytes;
} placed_save;

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const placed_save *)a)->save->game->id,
                  ((const placed_save *)b)->save->game->id);
}

/* In the order of their ids, so that two servers never wait for each other. */
static bool run_saves(rk_connection *connection, placed_save *order, uint32_t count,
                      rk_problem *problem)
{
    qsort(order, count, sizeof *order, compare_ids);
    batch all = {0};
    for (uint32_t i = 0; i < count; i++)
        add_save(&all, connection, order[i].save);
    for (uint32_t i = 0; i < all.count; i++) {
        all.queries[i].read = read_number;
        all.queries[i].context = &order[i].tail_bytes;
    }
    bool done = batch_run(connection, &all, problem), resent = connection->resent;
    for (uint32_t i = 0; done && i < count; i++) {
        order[i].save->saved =
            all.queries[i].rows > 0 || explain(connection, order[i].save, resent);
        tidy(connection, order[i].save, order[i].tail_bytes);
    }
    batch_free(&all);
    return done;
}

void games_save_all(rk_connection *connection, rk_save *saves, uint32_t count)
{
    placed_save *order = calloc(count + 1, sizeof *order);
    for (uint32_t i = 0; i < count; i++) {
        saves[i].saved = false;
        if (order)
            order[i].save = &saves[i];
    }
    rk_problem cause = {.voice = count > 0 ? rk_voice_of(saves->problem) : NULL};
    bool done = order ? run_saves(connection, order, count, &cause) : rk_out_of_memory(&cause);
    for (rk_save *each = saves; !done && each < saves + count; each++)
        if (each->problem) {
            cause.voice = each->problem->voice;
            *each->problem = cause;
        }
    free(order);
}

bool games_save(rk_connection *connection, const rk_stored_game *game, int64_t seen,
                rk_problem *problem)
{
    rk_save save = {game, seen, problem, false};
    games_save_all(connection, &save, 1);
    return save.saved;
}

bool games_restore(rk_connection *connection, const rk_stored_game *const *games,
                   const int64_t *seen, uint32_t count, uint32_t *taken, rk_problem *problem)
{
    batch all = {0};
    for (uint32_t i = 0; i < count; i++)
        add_whole(&all, connection, seen[i] ? replace : add_earliest, games[i], games[i]->entry,
                  (const char *[]){rk_number(seen[i]).text}, seen[i] != 0);
    bool done = batch_run(connection, &all, problem);
    *taken = done ? batch_rows(&all) : 0;
    batch_free(&all);
    return done;
}

static bool change_one(rk_connection *connection, const char *sql, const char *id,
                       rk_problem *problem)
{
    uint32_t rows = 0;
    if (!rk_utf8_is_valid(id))
        return rk_fail_as_no_game(id, problem);
    return query_write(connection, QUERY(sql, id, notice_of_game(connection, id).text), &rows,
                       problem) &&
           (rows > 0 || connection->resent || rk_fail_as_no_game(id, problem));
}

bool games_touch(rk_connection *connection, const char *id, rk_problem *problem)
{
    return change_one(connection,
                      "UPDATE games SET recency = " RECENCY(
                          "latest", IS_BLANK) " WHERE id = $1"
                                              " RETURNING pg_notify(" CHANNEL ", $2)",
                      id, problem);
}

bool games_remove(rk_connection *connection, const char *id, rk_problem *problem)
{
    return change_one(connection,
                      "DELETE FROM games WHERE id = $1 RETURNING pg_notify(" CHANNEL ", $2)", id,
                      problem);
}

bool games_revision(rk_connection *connection, const char *id, int64_t *revision,
                    rk_problem *problem)
{
    *revision = 0;
    return memo_read(connection, topic_of_game(id),
                     &QUERY("SELECT revision FROM games WHERE id = $1", id), 1, read_number,
                     revision, problem) &&
           (*revision != 0 || rk_fail_as_no_game(id, problem));
}

typedef struct game_viewer {
    rk_game_visitor *visit;
    void *context;
    bool found;
} game_viewer;

static void show_game(void *context, const char *const *cells)
{
    game_viewer *self = context;
    self->found = true;
    self->visit(self->context, &(rk_stored_game){
                                   .size = sizeof(rk_stored_game),
                                   .id = cells[0],
                                   .revision = cell_number(cells[1]),
                                   .profile = cells[2],
                                   .variant = cells[3],
                                   .players = {{cells[4], cells[5]}, {cells[6], cells[7]}},
                                   .origin = (rk_origin)cell_number(cells[8]),
                                   .coin_tossed = *cells[9] == 't',
                                   .seed = (uint64_t)cell_number(cells[10]),
                                   .start_fen = cells[11],
                                   .tags = cells[12],
                                   .record = cells[13],
                                   .ply = (uint32_t)cell_number(cells[14]),
                                   .result = (rk_result)cell_number(cells[15]),
                                   .reason = cells[16],
                                   .blank = *cells[17] == 't',
                                   .created = cell_number(cells[18]),
                                   .updated = cell_number(cells[19]),
                                   .memory = {cells[20], cells[21]},
                                   .cursor = cell_number(cells[22]),
                               });
}

bool games_show(rk_connection *connection, query asked, rk_game_visitor *visit, void *context,
                rk_problem *problem)
{
    return query_read(connection, asked, show_game, &(game_viewer){visit, context, false}, problem);
}

bool games_load(rk_connection *connection, const char *id, rk_game_visitor *visit, void *context,
                rk_problem *problem)
{
    static const char sql[] =
        SELECT_GAMES(WHOLE_RECORD, "white_memory, black_memory") " WHERE id = $1";
    game_viewer viewer = {visit, context, false};
    return query_read(connection, QUERY(sql, id), show_game, &viewer, problem) &&
           (viewer.found || rk_fail_as_no_game(id, problem));
}

rk_short_text page_start(const rk_games_query *wanted)
{
    return rk_number(wanted->after ? wanted->after : INT64_MAX);
}

rk_short_text page_length(const rk_games_query *wanted)
{
    return rk_number(wanted->limit ? wanted->limit : INT64_MAX);
}

#define LIST_GAMES \
    SELECT_GAMES("CASE WHEN $1 THEN " WHOLE_RECORD " END", NO_MEMORIES) " WHERE recency >= $2"

bool games_list(rk_connection *connection, const rk_games_query *wanted, rk_game_visitor *visit,
                void *context, rk_problem *problem)
{
    static const char of_all[] = LIST_GAMES " ORDER BY profile DESC, recency DESC";
    static const char of_one[] =
        LIST_GAMES " AND profile = $3 AND recency < $4 ORDER BY recency DESC LIMIT $5";
    if (wanted->criteria)
        return library_search(connection, wanted, visit, context, problem);
    const char *records = truth(wanted->whole || wanted->records);
    const char *least = wanted->whole ? "0" : LEAST_LISTED;
    if (!wanted->profile)
        return games_show(connection, QUERY(of_all, records, least), visit, context, problem);
    return games_show(connection,
                      QUERY(of_one, records, least, wanted->profile, page_start(wanted).text,
                            page_length(wanted).text),
                      visit, context, problem);
}
