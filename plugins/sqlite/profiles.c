#include "profiles.h"

#include "connection.h"
#include "games.h"

#include <rookery/support/stores.h>
#include <rookery/support/words.h>

#include <string.h>

typedef struct record_reader {
    rk_record_visitor *visit;
    void *context;
} record_reader;

static void read_record_row(void *context, result_row *row)
{
    rk_record_row counts = {.size = sizeof counts};
    games_read_pairing(row, &counts.variant, counts.players);
    counts.white_wins = (uint64_t)row_number(row);
    counts.black_wins = (uint64_t)row_number(row);
    counts.draws = (uint64_t)row_number(row);

    const record_reader *reader = context;
    if (!row->fault && counts.white_wins + counts.black_wins + counts.draws > 0)
        reader->visit(reader->context, &counts);
}

bool profiles_record(rk_connection *connection, const char *profile, rk_record_visitor *visit,
                     void *context, rk_problem *problem)
{
    record_reader reader = {visit, context};
    argument_list arguments = ARGUMENTS({.text = profile}, {.number = RK_WHITE_WINS},
                                        {.number = RK_BLACK_WINS}, {.number = RK_DRAW});
    return salvage_read(connection, COUNT_RESULTS, arguments, read_record_row, &reader, problem);
}

typedef struct value_reader {
    rk_value_visitor *visit;
    void *context;
} value_reader;

static void read_value(void *context, result_row *row)
{
    const value_reader *reader = context;
    const char *value = row_text(row);
    if (!row->fault)
        reader->visit(reader->context, value);
}

bool profiles_get_value(rk_connection *connection, const char *profile, const char *name,
                        rk_value_visitor *visit, void *context, rk_problem *problem)
{
    value_reader reader = {visit, context};
    return salvage_read(connection, READ_VALUE, ARGUMENTS({.text = profile}, {.text = name}),
                        read_value, &reader, problem);
}

bool profiles_set_value(rk_connection *connection, const char *profile, const char *name,
                        const char *value, rk_problem *problem)
{
    if (!connection_begin(connection, problem))
        return false;
    argument_list columns = ARGUMENTS({.text = profile}, {.text = name}, {.text = value});
    columns.count -= !value;
    bool done = statement_run(connection, value ? WRITE_VALUE : REMOVE_VALUE, columns, problem);
    return connection_end(connection, done, problem);
}

typedef struct named_value_reader {
    rk_named_value_visitor *visit;
    void *context;
    bool found;
    rk_text profile, name; /* of the last one */
} named_value_reader;

/* A list that meets damage begins again in the salvaged copy, in the same order. */
static bool is_next_value(named_value_reader *self, const char *profile, const char *name)
{
    int order = self->found ? strcmp(name, rk_text_get(&self->name)) : -1;
    if (order > 0 || (order == 0 && strcmp(profile, rk_text_get(&self->profile)) <= 0))
        return false;
    rk_text_cut(&self->profile, 0);
    rk_text_add(&self->profile, profile);
    rk_text_cut(&self->name, 0);
    rk_text_add(&self->name, name);
    return self->found = true;
}

static void read_named_value(void *context, result_row *row)
{
    named_value_reader *reader = context;
    const char *profile = row_text(row);
    const char *name = row_text(row);
    const char *value = row_text(row);
    if (!row->fault && is_next_value(reader, profile, name))
        reader->visit(reader->context, profile, name, value);
    if (reader->profile.failed || reader->name.failed)
        row->fault = SQLITE_NOMEM;
}

bool profiles_list_values(rk_connection *connection, const char *profile, const char *prefix,
                          rk_named_value_visitor *visit, void *context, rk_problem *problem)
{
    named_value_reader reader = {visit, .context = context};
    bool read = salvage_read(connection, profile ? LIST_VALUES : LIST_ALL_VALUES,
                             ARGUMENTS({.text = profile}, {.text = prefix}), read_named_value,
                             &reader, problem);
    rk_text_free(&reader.profile);
    rk_text_free(&reader.name);
    return read;
}

typedef struct profile_reader {
    rk_profile_visitor *visit;
    void *context;
} profile_reader;

static void read_profile(void *context, result_row *row)
{
    const profile_reader *reader = context;
    const char *name = row_text(row);
    int64_t games = row_number(row);
    if (!row->fault)
        reader->visit(reader->context, name, (uint64_t)games);
}

bool profiles_list(rk_connection *connection, rk_profile_visitor *visit, void *context,
                   rk_problem *problem)
{
    return salvage_read(connection, LIST_PROFILES, NO_ARGUMENTS, read_profile,
                        &(profile_reader){visit, context}, problem);
}

/* The tallies follow the games by their trigger. */
bool profiles_rename(rk_connection *connection, const char *from, const char *to,
                     rk_problem *problem)
{
    if (!connection_begin(connection, problem))
        return false;
    int64_t taken;
    bool done =
        statement_number(connection, FIND_PROFILE, ARGUMENTS({.text = to}), &taken, problem) &&
        (!taken || rk_fail_as_taken_profile(to, problem));
    for (statement each = RENAME_IN_GAMES; done && each <= RENAME_IN_UNINDEXED; each++)
        done = statement_run(connection, each, ARGUMENTS({.text = from}, {.text = to}), problem);
    return connection_end(connection, done, problem);
}
