#include "holds.h"

#include "line.h"
#include "query.h"

#include <rookery/support/words.h>

#include <string.h>

#define TELLING " RETURNING pg_notify(" CHANNEL ", $3)"
#define IS_ALIVE "holds.holder IN (SELECT holder FROM holders)"

enum { SHARED = 's', CLAIMED = 'c' };

static topic topic_of_hold(const char *name)
{
    return topic_of('h', name, "", 0);
}

static void note_held(rk_connection *connection, char kind, const char *name)
{
    rk_text_add_bytes(&connection->held, &kind, 1);
    rk_text_add_bytes(&connection->held, name, strlen(name) + 1);
}

static void note_let_go(rk_connection *connection, const char *name)
{
    rk_text *held = &connection->held;
    for (size_t at = 0, size; at < held->length; at += size) {
        size = strlen(held->bytes + at) + 1;
        if (strcmp(held->bytes + at + 1, name) == 0) {
            memmove(held->bytes + at, held->bytes + at + size, held->length - at - size);
            rk_text_cut(held, held->length - size);
            return;
        }
    }
}

/* Returns whether a row has changed. */
static bool change(rk_connection *connection, const char *sql, const char *name)
{
    notice told = notice_of(connection, NEWS_OF_HOLDS, topic_of_hold(name), topic_of_hold(name));
    uint32_t rows = 0;
    return query_write(connection, QUERY(sql, name, rk_number(connection->holder).text, told.text),
                       &rows, NULL) &&
           rows > 0;
}

/* What the database misses now, it learns with the next line. */
void holds_set(rk_connection *connection, const char *name, bool held)
{
    if (held)
        note_held(connection, SHARED, name);
    else
        note_let_go(connection, name);
    change(connection,
           held ? "INSERT INTO holds VALUES ($1, $2, $2) ON CONFLICT DO NOTHING" TELLING
                : "DELETE FROM holds WHERE name = $1 AND holder = $2" TELLING,
           name);
}

bool holds_claim(rk_connection *connection, const char *name)
{
    static const char sql[] =
        "INSERT INTO holds VALUES ($1, 0, $2) ON CONFLICT (name, place)"
        " DO UPDATE SET holder = $2 WHERE holds.holder = $2 OR NOT " IS_ALIVE TELLING;
    bool claimed = change(connection, sql, name);
    if (claimed)
        note_held(connection, CLAIMED, name);
    return claimed;
}

bool holds_elsewhere(rk_connection *connection, const char *name)
{
    static const char sql[] =
        "SELECT count(*) FROM holds WHERE name = $1 AND holder <> $2 AND " IS_ALIVE;
    int64_t holders = 0;
    rk_short_text holder = rk_number(connection->holder);
    if (!connection->waiter || !news_is_current(connection))
        memo_read(connection, topic_of_hold(name), &QUERY(sql, name, holder.text), 1, read_number,
                  &holders, NULL);
    return holders > 0;
}

bool holds_take_again(rk_connection *connection)
{
    const rk_text *held = &connection->held;
    if (held->length == 0 && connection->news.blanks == 0) /* the first line has nothing to tell */
        return true;
    rk_text sql = {0};
    rk_text_printf(&sql, "DELETE FROM holds WHERE holder = %d; NOTIFY rookery, '" NEWS_OF_ALL "';",
                   connection->holder);
    for (size_t at = 0; at < held->length; at += strlen(held->bytes + at) + 1) {
        char *name = PQescapeLiteral(connection->line, held->bytes + at + 1, RK_HOLD_NAME_SIZE);
        sql.failed |= !name;
        rk_text_printf(&sql, "INSERT INTO holds VALUES (%s, %d, %d) ON CONFLICT DO NOTHING;",
                       name ? name : "", held->bytes[at] == CLAIMED ? 0 : connection->holder,
                       connection->holder);
        PQfreemem(name);
    }
    bool done = !sql.failed && line_run_script(connection, sql.bytes, &(int64_t){0});
    rk_text_free(&sql);
    return done;
}
