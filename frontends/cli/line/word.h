/* One use of a word: one of line mode's own, or an action of the host. */
#ifndef LINE_WORD_H
#define LINE_WORD_H

#include "commands.h"

typedef struct word_call {
    line_game *game;
    game_table *table;
    const char *name;
    const char *argument; /* or empty */
    const char *subject;  /* the id of a row, which has been cut off the argument; or NULL */
    bool confirmed;
    rk_text reply; /* left empty by a word that changes the game */
    rk_problem problem;
} word_call;

static inline bool relay_refusal(word_call *call)
{
    call->problem = call->table->refusal;
    return false;
}

bool refuse_argument(word_call *call);

/* Line mode's own words */

typedef struct own_word {
    const char *name;
    bool (*run)(word_call *call);
    const char *help; /* NULL if the host's menu has it */
    bool takes_argument;
} own_word;

/* NULL if there is none of that name. */
const own_word *own_word_named(const char *name);

/* The host's actions */

/* An action of the menu or of a list. Release it with release_action(). */
typedef struct found_action {
    const rk_action *action; /* NULL if there is none */
    bool on_row;
    const rk_list *list; /* that holds it, or NULL */
} found_action;

bool can_be_typed(const rk_action *action);
found_action find_action(game_table *table, const char *name);
void release_action(const game_table *table, found_action *found);
bool run_action(word_call *call, const found_action *found);

/* Sends the call's name to the host, and has the narrator answer with `due`. */
bool send_word(word_call *call, rk_act act, due_answer due);

/* Adds a line of help for each action that can be typed, the rows' too. */
void actions_describe(word_call *call);
void describe_word(rk_text *text, const char *name, const char *help);

bool form_describe(word_call *call, const char *name);
void describe_field(rk_text *text, const rk_field *field);

/* A line has room for no more. */
enum { MOST_VALUES = INPUT_LINE_LIMIT / 2 };

/* Cuts a word, or what stands in quotes, off the start of `*rest`. It is NULL if they are open. */
char *cut_value(char **rest);

/* Cuts up `field=value field="two words"`. */
bool read_values(word_call *call, char *rest, rk_value values[MOST_VALUES], uint32_t *count);

/* The form, the list or the links that have the call's name. */
bool form_run(word_call *call);
bool list_run(word_call *call);
bool links_run(word_call *call);
void list_describe_filters(word_call *call, const char *name);

/* Begins the reply with the row of that list whose id is the argument, or else with the id. */
void list_name_row(word_call *call, const char *name);

/* Saves the file that has the call's name, where the argument says or else in the working folder.
 */
bool file_run(word_call *call);

/* The most that are listed unasked. */
enum { ROWS_LISTED = 20 };

/* A line for each row: "id: Title (detail, Number: 3)". */
void list_describe(rk_text *text, const rk_list *list);

#endif
