#include "puzzles.h"

#include "query.h"

#include <rookery/support/words.h>

bool puzzles_add(rk_connection *connection, const char *variant, const rk_stored_puzzle *puzzles,
                 uint32_t count, uint32_t *taken, rk_problem *problem)
{
    static const char sql[] =
        "WITH added AS (INSERT INTO puzzles (variant, id, fen, moves, themes, rating)"
        " VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING puzzle),"
        " shelved AS (INSERT INTO shelves SELECT DISTINCT $1, theme, $7::int, puzzle"
        " FROM added, unnest(string_to_array($5, ' ') || ''::text) AS theme) SELECT FROM added";
    batch all = {0};
    for (const rk_stored_puzzle *each = puzzles; each < puzzles + count; each++)
        batch_add(&all, QUERY(sql, variant, each->id, each->fen, each->moves, each->themes,
                              rk_number(each->rating).text,
                              rk_number(each->rating / RK_PUZZLE_BAND).text));
    bool done = batch_run(connection, &all, problem);
    *taken = done ? batch_rows(&all) : 0;
    batch_free(&all);
    return done;
}

typedef struct puzzle_viewer {
    rk_puzzle_visitor *visit;
    void *context;
} puzzle_viewer;

static void show_puzzle(void *context, const char *const *cells)
{
    const puzzle_viewer *self = context;
    self->visit(self->context,
                &(rk_stored_puzzle){cells[0], cells[1], cells[2], cells[3],
                                    (int32_t)cell_number(cells[4]), cell_number(cells[5])});
}

#define SELECT_PUZZLES "SELECT id, fen, moves, themes, rating, puzzle FROM puzzles WHERE "

bool puzzles_list(rk_connection *connection, const rk_puzzles_query *wanted,
                  rk_puzzle_visitor *visit, void *context, rk_problem *problem)
{
    static const char by_id[] = SELECT_PUZZLES "variant = $1 AND id = $2";
    static const char in_order[] =
        SELECT_PUZZLES "variant || '' = $1 AND puzzle > $2 ORDER BY puzzle LIMIT $3";
    static const char on_shelf[] = SELECT_PUZZLES
        "puzzle = ANY (ARRAY(SELECT puzzle FROM shelves WHERE variant = $1 AND theme = $4"
        " AND band = $5 AND puzzle > $2 % (SELECT max(puzzle) + 1 FROM puzzles) ORDER BY puzzle "
        "LIMIT $3))"
        " ORDER BY puzzle";
    rk_short_text after = rk_number(wanted->after), limit = rk_number(wanted->limit),
                  band = rk_number(wanted->rating / RK_PUZZLE_BAND);
    query asked = wanted->id      ? QUERY(by_id, wanted->variant, wanted->id)
                  : wanted->theme ? QUERY(on_shelf, wanted->variant, after.text, limit.text,
                                          wanted->theme, band.text)
                                  : QUERY(in_order, wanted->variant, after.text, limit.text);
    return query_read(connection, asked, show_puzzle, &(puzzle_viewer){visit, context}, problem);
}
