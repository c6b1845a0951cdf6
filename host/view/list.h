/* The lists that actions show, and what their makers share. See list() in <rookery/host.h>. */
#ifndef HOST_VIEW_LIST_H
#define HOST_VIEW_LIST_H

#include "json_values.h"
#include "session/session.h"

const rk_list *list_make(app *owner, const rk_list_request *request, rk_problem *problem);
void list_free(const rk_list *list);

/* Its rows as programs read them, a comma between each. */
const char *list_rows_json(const rk_list *list);

enum { MOST_LIST_ACTIONS = 8, MOST_COLUMNS = 8, MOST_FILTERS = 4 };

typedef struct list_draft {
    rk_list list; /* first, so that it leads back here */
    arena memory;
    rk_column columns[MOST_COLUMNS];
    rk_action row_actions[MOST_LIST_ACTIONS], actions[MOST_LIST_ACTIONS];
    rk_field filters[MOST_FILTERS];
    rk_row *rows;
    uint32_t capacity;
    rk_text json; /* the rows, as text because a tree of them is many times larger */

    /* Only while it is being made. */
    app *owner;
    const rk_list_request *request;
    const char *profile;
    const rk_voice *voice;
} list_draft;

/* Titles are English, and are translated here. */
void list_begin(list_draft *self, const char *title, const char *empty);
void list_add_column(list_draft *self, const char *title, rk_column_role role);
void list_add_row_action(list_draft *self, const rk_action *english);
void list_add_action(list_draft *self, const rk_action *english);

/* Copies the row and a cell for each column, and makes them safe to show. NULL is empty. */
void list_add_row(list_draft *self, rk_row row, const char *const *cells);

/* Adds the first filter, a text to search for, and returns what was entered. `help` is English. */
const char *list_add_search(list_draft *self, const char *help);

/* Adds a row as programs read it. */
void list_add_json(list_draft *self, json_t *row);

/* The game that a list is about: the one on the board, or else that of the settings. */
const rk_rules *list_rules(const list_draft *self, rk_problem *problem);

/* Null for 0. */
json_t *list_rating_json(int32_t rating);

/* Seconds since 1970: for programs, and as a day in the local calendar. */
json_t *list_time_json(int64_t seconds);
const char *list_day(int64_t seconds, arena *memory);

/* Whether the page is full. If so, it says that another follows, after that cursor. */
bool list_is_full(list_draft *self, int64_t cursor);

/* The request's `after`, or 0. */
bool list_read_cursor(const list_draft *self, int64_t most, int64_t *cursor, rk_problem *problem);

bool list_games(list_draft *self, rk_problem *problem);
bool list_record(list_draft *self, rk_problem *problem);
bool list_progress(list_draft *self, rk_problem *problem);
bool list_lessons(list_draft *self, rk_problem *problem);
bool list_puzzles(list_draft *self, rk_problem *problem);
bool list_pgn_games(list_draft *self, rk_problem *problem);

#endif
