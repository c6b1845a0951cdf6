#include "library.h"

#include "games.h"

#include <rookery/support/words.h>

/* clang-format off */
#define SIDE_MATCHES(player, results) \
    "(" results "::bigint >> result) & 1 = 1" \
    " AND ($3 = '' OR strpos(chr(10) || $3, chr(10) || " player " || chr(10)) > 0)"

/* For the arguments of CRITERIA. */
#define MATCHES \
    " WHERE profile = $1 AND recency >= " LEAST_LISTED " AND keys IS NOT NULL" \
    " AND words LIKE ALL (ARRAY(SELECT '%' || regexp_replace(word, '([%_\\\\])', '\\\\\\1', 'g') || '%'" \
    "   FROM unnest(string_to_array($2, ' ')) AS word))" \
    " AND (" SIDE_MATCHES("white", "$4") " OR " SIDE_MATCHES("black", "$5") ")" \
    " AND ($6 = '' OR variant || '' = $6 AND $7 = ANY (keys))"
/* clang-format on */

#define CRITERIA(profile, wanted)                                                             \
    profile, (wanted)->words, (wanted)->players, rk_number((wanted)->results[RK_WHITE]).text, \
        rk_number((wanted)->results[RK_BLACK]).text, (wanted)->variant,                       \
        rk_number((int64_t)(wanted)->key).text

rk_text library_keys(const rk_game_entry *entry)
{
    rk_text keys = {0};
    rk_text_add(&keys, "{");
    for (uint32_t i = 0; i < entry->key_count; i++) {
        rk_text_add(&keys, i > 0 ? "," : "");
        rk_text_add(&keys, rk_number((int64_t)entry->keys[i]).text);
    }
    rk_text_add(&keys, "}");
    return keys;
}

#define OF_METHOD(comparison)                                                          \
    "(SELECT id FROM games WHERE profile = $1 AND variant = $2 AND method " comparison \
    " $3 ORDER BY method LIMIT $4)"

bool library_list_unindexed(rk_connection *connection, const char *profile, const char *variant,
                            int64_t method, uint32_t limit, rk_game_visitor *visit, void *context,
                            rk_problem *problem)
{
    static const char sql[] =
        SELECT_GAMES(WHOLE_RECORD, NO_MEMORIES) " WHERE id = ANY (ARRAY(" OF_METHOD(
            "<") " UNION ALL " OF_METHOD(">") " LIMIT $4))";
    return games_show(connection,
                      QUERY(sql, profile, variant, rk_number(method).text, rk_number(limit).text),
                      visit, context, problem);
}

bool library_index_games(rk_connection *connection, const rk_stored_game *games, uint32_t count,
                         uint32_t *taken, rk_problem *problem)
{
    static const char sql[] =
        "UPDATE games SET (method, words, white, black, keys) = ($3, $4, $5, $6, $7) WHERE id ="
        " (SELECT id FROM games WHERE id = $1 AND revision = $2 FOR NO KEY UPDATE SKIP LOCKED) "
        "RETURNING 1";
    batch all = {0};
    for (const rk_stored_game *each = games; each < games + count; each++) {
        const rk_game_entry *entry = each->entry;
        rk_text keys = library_keys(entry);
        batch_add(&all, QUERY(sql, each->id, rk_number(each->revision).text,
                              rk_number(entry->method).text, entry->words, entry->players[RK_WHITE],
                              entry->players[RK_BLACK], keys.bytes));
        all.failed |= keys.failed;
        rk_text_free(&keys);
    }
    bool done = batch_run(connection, &all, problem);
    *taken = done ? batch_rows(&all) : 0;
    batch_free(&all);
    return done;
}

bool library_search(rk_connection *connection, const rk_games_query *wanted, rk_game_visitor *visit,
                    void *context, rk_problem *problem)
{
    static const char sql[] = SELECT_GAMES(WHOLE_RECORD, NO_MEMORIES) MATCHES
        " AND recency < $8 ORDER BY recency DESC LIMIT $9";
    return games_show(connection,
                      slow(QUERY(sql, CRITERIA(wanted->profile, wanted->criteria),
                                 page_start(wanted).text, page_length(wanted).text)),
                      visit, context, problem);
}

typedef struct move_counter {
    rk_move_count *moves;
    uint32_t count;
} move_counter;

static void count_move(void *context, const char *const *cells)
{
    const move_counter *self = context;
    for (uint32_t i = 0; *cells[0] && i < self->count; i++)
        if ((int64_t)self->moves[i].key == cell_number(cells[0])) {
            self->moves[i].games[cell_number(cells[1])] += (uint32_t)cell_number(cells[2]);
            return;
        }
}

bool library_count_moves(rk_connection *connection, const char *profile,
                         const rk_criteria *criteria, rk_move_count *moves, uint32_t count,
                         rk_problem *problem)
{
    static const char sql[] =
        "SELECT keys[array_position(keys, $7) + 1], result, count(*) FROM games" MATCHES
        " GROUP BY 1, 2";
    return query_read(connection, slow(QUERY(sql, CRITERIA(profile, criteria))), count_move,
                      &(move_counter){moves, count}, problem);
}
