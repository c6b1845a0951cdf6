/* The SQL that the store runs. A statement is compiled at its first use, and kept. */
#ifndef SQLITE_STORE_STATEMENTS_H
#define SQLITE_STORE_STATEMENTS_H

#include <rookery/store.h>

#include <sqlite3.h>

typedef enum statement {
    BEGIN_WRITING,
    COMMIT,
    ROLL_BACK,
    READ_VERSION,
    READ_DATA_VERSION,
    COUNT_PAGES,
    FIND_PAIRING,
    ADD_PAIRING,
    ADD_GAME,
    CHANGE_GAME,
    RESTORE_GAME,
    ADD_PART,
    REMOVE_PARTS,
    REMOVE_OLD_BLANK_GAMES,
    TOUCH_GAME,
    REMOVE_GAME,
    READ_REVISION,
    READ_GAME,
    LIST_GAMES,
    LIST_GAMES_WITH_RECORDS,
    LIST_WHOLE_GAMES,
    LIST_ALL_GAMES,
    COUNT_RESULTS,
    READ_VALUE,
    WRITE_VALUE,
    REMOVE_VALUE,
    LIST_VALUES,
    LIST_ALL_VALUES,
    LIST_PROFILES,
    FIND_PROFILE,
    RENAME_IN_GAMES,
    RENAME_IN_VALUES,
    RENAME_IN_ENTRIES,
    RENAME_IN_UNINDEXED,
    WRITE_MEMORY,
    LIST_UNINDEXED,
    WRITE_ENTRY,
    MARK_INDEXED,
    SEARCH_GAMES,
    LIST_NEXT_KEYS,
    COUNT_LOST_GAMES,
    STATEMENT_COUNT
} statement;

/* A text, or else a number. */
typedef struct argument {
    const char *text;
    int64_t number;
    bool blob; /* the text is `number` bytes of any kind */
} argument;

typedef struct argument_list {
    const argument *items;
    size_t count;
} argument_list;

/* ARGUMENTS({.text = id}, {.number = 3}) are a statement's ?1 and ?2. */
#define ARGUMENTS(...) \
    ((argument_list){(const argument[]){__VA_ARGS__}, RK_COUNT(((const argument[]){__VA_ARGS__}))})
#define NO_ARGUMENTS ((argument_list){NULL, 0})

/* A row of an answer, whose columns are taken from left to right. */
typedef struct result_row {
    sqlite3_stmt *source;
    int next_column;
    int fault; /* a status of SQLite's, if a column could not be read */
} result_row;

/* Never NULL. It lasts until the reader returns. */
const char *row_text(result_row *row);
int64_t row_number(result_row *row);

/* A reader passes nothing on from a row that has a `fault`. */
typedef void row_reader(void *context, result_row *row);

/* Returns a status of SQLite's. */
int statement_bind(sqlite3_stmt *compiled, argument_list arguments);

bool statement_read(rk_connection *connection, statement which, argument_list arguments,
                    row_reader *read, void *context, rk_problem *problem);

/* For a statement that answers with one number. With no answer, `number` is 0. */
bool statement_number(rk_connection *connection, statement which, argument_list arguments,
                      int64_t *number, rk_problem *problem);

/* For a statement with no answer. */
bool statement_run(rk_connection *connection, statement which, argument_list arguments,
                   rk_problem *problem);

/* For SQL that runs once. */
bool statements_execute(rk_connection *connection, const char *sql, rk_problem *problem);

#endif
