#include "profiles.h"

#include "query.h"
#include "schema.h"

#include <rookery/support/stores.h>
#include <rookery/support/words.h>

#include <string.h>

/* Each reader uses its own visitor. */
typedef struct viewer {
    union {
        rk_record_visitor *of_record;
        rk_value_visitor *of_value;
        rk_named_value_visitor *of_named_value;
        rk_profile_visitor *of_profile;
    };
    void *context;
} viewer;

static void show_tally(void *context, const char *const *cells)
{
    const viewer *self = context;
    self->of_record(self->context, &(rk_record_row){sizeof(rk_record_row),
                                                    cells[0],
                                                    {{cells[1], cells[2]}, {cells[3], cells[4]}},
                                                    (uint64_t)cell_number(cells[5]),
                                                    (uint64_t)cell_number(cells[6]),
                                                    (uint64_t)cell_number(cells[7])});
}

#define COUNT_OF(result) ", sum(games) FILTER (WHERE result = " result ")"

bool profiles_record(rk_connection *connection, const char *profile, rk_record_visitor *visit,
                     void *context, rk_problem *problem)
{
    static const char sql[] =
        "SELECT variant, white_level, white_personality, black_level, black_personality" COUNT_OF(
            "$2") COUNT_OF("$3")
            COUNT_OF("$4") " FROM tallies WHERE profile = $1 AND '' IN (white_level, black_level)"
                           " GROUP BY 1, 2, 3, 4, 5 HAVING sum(games) > 0 ORDER BY 1, 2, 3, 4, 5";
    return query_read(connection,
                      QUERY(sql, profile, rk_number(RK_WHITE_WINS).text,
                            rk_number(RK_BLACK_WINS).text, rk_number(RK_DRAW).text),
                      show_tally, &(viewer){.of_record = visit, .context = context}, problem);
}

/* Values whose names begin with the same word are one topic, of a profile or with NULL of all. */
static topic topic_of_values(const char *profile, const char *name)
{
    return topic_of(profile ? 'p' : 'v', profile ? profile : "", name, strcspn(name, "/"));
}

static void show_value(void *context, const char *const *cells)
{
    const viewer *self = context;
    self->of_value(self->context, cells[0]);
}

bool profiles_get_value(rk_connection *connection, const char *profile, const char *name,
                        rk_value_visitor *visit, void *context, rk_problem *problem)
{
    static const char sql[] = "SELECT value FROM profile_values WHERE profile = $1 AND name = $2";
    return memo_read(connection, topic_of_values(profile, name), &QUERY(sql, profile, name), 1,
                     show_value, &(viewer){.of_value = visit, .context = context}, problem);
}

bool profiles_set_value(rk_connection *connection, const char *profile, const char *name,
                        const char *value, rk_problem *problem)
{
    static const char write[] =
        "INSERT INTO profile_values VALUES ($1, $2, $4) ON CONFLICT (profile, name)"
        " DO UPDATE SET value = $4 RETURNING pg_notify(" CHANNEL ", $3)";
    static const char remove[] = "DELETE FROM profile_values WHERE profile = $1 AND name = $2"
                                 " RETURNING pg_notify(" CHANNEL ", $3)";
    notice told = notice_of(connection, NEWS_OF_DATA, topic_of_values(profile, name),
                            topic_of_values(NULL, name));
    query asked = QUERY(value ? write : remove, profile, name, told.text, value);
    asked.argument_count -= !value;
    return query_write(connection, asked, NULL, problem);
}

static void show_named_value(void *context, const char *const *cells)
{
    const viewer *self = context;
    self->of_named_value(self->context, cells[0], cells[1], cells[2]);
}

/* No name goes on with the last character that there is. */
#define SELECT_VALUES                                                                    \
    "SELECT profile, name, value FROM profile_values WHERE name >= $1 AND name < $1 || " \
    "'\xf4\x8f\xbf\xbf'"

bool profiles_list_values(rk_connection *connection, const char *profile, const char *prefix,
                          rk_named_value_visitor *visit, void *context, rk_problem *problem)
{
    query asked = QUERY(profile ? SELECT_VALUES " AND profile = $2 ORDER BY profile DESC, name DESC"
                                : SELECT_VALUES " ORDER BY name DESC, profile",
                        prefix, profile);
    asked.argument_count -= !profile;
    viewer shown = {.of_named_value = visit, .context = context};
    return strchr(prefix, '/') ? memo_read(connection, topic_of_values(profile, prefix), &asked, 3,
                                           show_named_value, &shown, problem)
                               : query_read(connection, asked, show_named_value, &shown, problem);
}

static void show_profile(void *context, const char *const *cells)
{
    const viewer *self = context;
    self->of_profile(self->context, cells[0], (uint64_t)cell_number(cells[1]));
}

bool profiles_list(rk_connection *connection, rk_profile_visitor *visit, void *context,
                   rk_problem *problem)
{
    static const char sql[] = "SELECT profile, sum(games) FROM (SELECT profile, count(*) FILTER "
                              "(WHERE recency >= " LEAST_LISTED ")"
                              " AS games FROM games GROUP BY 1 UNION ALL SELECT DISTINCT profile, "
                              "0 FROM profile_values) AS counted"
                              " GROUP BY 1 ORDER BY 1 DESC";
    return query_read(connection, (query){sql, .slow = true}, show_profile,
                      &(viewer){.of_profile = visit, .context = context}, problem);
}

/* clang-format off */
#define IS_UNUSED(name) \
    "NOT EXISTS (SELECT FROM games WHERE profile = " name ")" \
    " AND NOT EXISTS (SELECT FROM profile_values WHERE profile = " name ")"
#define RENAME_IN(table) \
    "UPDATE " table " SET profile = $2 WHERE profile = $1 AND EXISTS (SELECT FROM free)"

/* The tallies follow the games by their trigger. */
static const char rename_all[] =
    "WITH free AS (SELECT WHERE " IS_UNUSED("$2") "),"
    " of_games AS (" RENAME_IN("games") "), of_values AS (" RENAME_IN("profile_values") ")"
    " SELECT pg_notify(" CHANNEL ", $3) FROM free";
/* clang-format on */

bool profiles_rename(rk_connection *connection, const char *from, const char *to,
                     rk_problem *problem)
{
    uint32_t rows;
    bool done = query_write(
        connection, slow(QUERY(rename_all, from, to, notice_of_all(connection))), &rows, problem);
    if (done && rows == 0 && connection->resent) /* the first try may have taken the name */
        done =
            query_write(connection, QUERY("SELECT WHERE " IS_UNUSED("$1"), from), &rows, problem);
    return done && (rows > 0 || rk_fail_as_taken_profile(to, problem));
}
