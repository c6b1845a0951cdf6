/* Actions, forms and lists, as data and already in words. A board has one renderer for each of the
 * three, and so shows whatever the host offers. No text here is NULL unless it says so. */
#ifndef ROOKERY_MENU_H
#define ROOKERY_MENU_H

#include <rookery/base.h>

/* Open: a board leaves out an action of a kind that it does not know. */
typedef enum rk_action_kind {
    RK_ACTION_PLAIN, /* send its name to act() */
    RK_ACTION_FORM,  /* show the form of that name, then send the name and its values to act() */
    RK_ACTION_LIST,  /* show the list of that name */
    RK_ACTION_BOARD, /* the board's own business, such as "flip": it leaves out one that it lacks */
    RK_ACTION_FILE, /* ask file() for the file of that name, and save it as a game's PGN is saved */
    RK_ACTION_LINK  /* show the links of that name: see <rookery/people.h> */
} rk_action_kind;

/* Open. A menu has a section for each. */
typedef enum rk_action_group {
    RK_GROUP_GAMES,  /* what is on the board: a new game, a stored one, a lesson */
    RK_GROUP_PLAY,   /* this game: undo, resign */
    RK_GROUP_STUDY,  /* in analysis, the move shown: comment, promote, delete */
    RK_GROUP_BOARD,  /* looking at it: flip, earlier moves */
    RK_GROUP_TUTOR,  /* what the tutor can be asked */
    RK_GROUP_FILES,  /* PGN in and out */
    RK_GROUP_GENERAL /* settings, help, quit */
} rk_action_group;

typedef struct rk_action {
    const char *name;     /* one word for programs and line mode: "undo" */
    const char *title;    /* for a menu: "New game" */
    const char *label;    /* for a small button: "New" */
    const char *help;     /* a sentence */
    const char *confirm;  /* the question that a board asks first, or empty */
    const char *key;      /* in a terminal: "F3", "?", "^R", "PgUp"; or empty */
    const char *shortcut; /* on a desktop: "<Control>z", several with a space between; or empty */
    const char *icon;     /* "undo", or empty; a board that has no such picture shows the label */
    rk_action_kind kind;
    rk_action_group group;
    bool enabled;
    bool pinned; /* worth a button of its own; the others may wait in a menu */
    bool main;   /* the natural next step */
} rk_action;

/* One value that a field or a setting can take. */
typedef struct rk_choice {
    const char *name;
    const char *title;
    const char *description; /* or empty */
} rk_choice;

/* What was entered in a field. */
typedef struct rk_value {
    const char *name, *value;
} rk_value;

/* Open: a board shows a field of a type that it does not know as text. */
typedef enum rk_field_type {
    RK_FIELD_CHOICE, /* one of `choices`, folded into one row */
    RK_FIELD_ANSWER, /* one of `choices`, all in sight, under no title: the form's is the question
                      */
    RK_FIELD_SWITCH, /* "true" or "false", which are also its `choices` */
    RK_FIELD_TEXT,   /* one line */
    RK_FIELD_PROSE   /* sentences, which wrap */
} rk_field_type;

typedef struct rk_field {
    const char *name, *title;
    const char *help; /* or empty */
    rk_field_type type;
    bool enabled;
    const char *value;
    const rk_choice *choices;
    uint32_t choice_count;
} rk_field;

/* A snapshot. Fields depend on one another, so a board asks again, with all values, whenever one
 * that is not text has changed. */
typedef struct rk_form {
    uint32_t size;
    const char *name, *title;
    const char *note;    /* to stand below the fields, or empty */
    const char *submit;  /* "Start"; if empty, each change is sent to act() at once, by itself */
    const char *dismiss; /* "Cancel" */
    const rk_field *fields;
    uint32_t field_count;
} rk_form;

/* Open: a board shows a column of a role that it does not know as a detail. */
typedef enum rk_column_role {
    RK_COLUMN_TITLE,  /* names the row; there is one */
    RK_COLUMN_DETAIL, /* reads well without its heading, so it may stand below the title */
    RK_COLUMN_NUMBER  /* needs its heading, unless that is empty; aligned to the right */
} rk_column_role;

typedef struct rk_column {
    const char *title;
    rk_column_role role;
} rk_column;

typedef struct rk_row {
    const char *id;           /* the `subject` of an action on this row */
    const char *section;      /* the heading above it, shared with its neighbours; or empty */
    const char *const *cells; /* by column */
    const char *fault;        /* why it cannot be opened, or empty */
    bool current;             /* the game on the board; the lesson with which the course goes on */
    uint32_t done, total;     /* progress, which is complete when they are equal; none if 0 of 0 */
} rk_row;

/* A section that its heading folds and unfolds. That is the board's business: it has all rows. */
typedef struct rk_fold {
    uint32_t first_row, row_count;
    const char *summary; /* "3 of 7 finished", or empty */
    bool complete;
    bool folded; /* at first */
} rk_fold;

typedef struct rk_series {
    const char *title;
    const int32_t *values; /* by sample; 0 until the line begins */
} rk_series;

/* Lines over samples that are evenly spaced. */
typedef struct rk_graph {
    const rk_series *series;
    uint32_t series_count;    /* 1 or 2 */
    uint32_t sample_count;    /* at least 2 */
    int32_t low, high, step;  /* the scale, which has a rule at each step */
    const char *from, *until; /* the days at either end */
    const char *text;         /* all of it as lines of characters, for a board that cannot draw */
} rk_graph;

/* For a graph in a grid of characters, at least two wide: the row, from 0 at the bottom, in which a
 * line crosses column `x`; or -1 before it begins. */
static inline int rk_graph_row(const rk_graph *graph, uint32_t series, int x, int width, int height)
{
    double at = (double)x * (graph->sample_count - 1) / (width - 1);
    const int32_t *left = &graph->series[series].values[(uint32_t)at];
    double value = x + 1 < width ? *left + (left[1] - *left) * (at - (uint32_t)at) : *left;
    double share = (value - graph->low) / (graph->high - graph->low);
    return *left ? (int)(share * (height - 1) + 0.5) : -1;
}

/* A snapshot of one page. */
typedef struct rk_list {
    uint32_t size;
    const char *name, *title;
    const char *empty; /* what to say when there is no row */
    const rk_column *columns;
    uint32_t column_count;
    const rk_row *rows;
    uint32_t row_count;
    const char *next; /* the `after` of the next page, or empty on the last */

    /* Activating a row takes the first of these and closes the list. After any other, a board
     * asks for the list again. One that shows a form, a list or links gives them the row's id as
     * their subject. */
    const rk_action *row_actions;
    uint32_t row_action_count;

    /* For the list as a whole, as in a view's menu. */
    const rk_action *actions;
    uint32_t action_count;

    /* What narrows the list, to stand above it; most lists have none. The first is a text to search
     * for. Whenever one changes, also while it is typed, a board asks for the first page again with
     * all their values, which it also sends for later pages. */
    const rk_field *filters;
    uint32_t filter_count;

    const rk_graph *graph; /* to stand above the rows, or NULL */

    /* None, or one for each section of a list that has only one page. */
    const rk_fold *folds;
    uint32_t fold_count;
} rk_list;

#endif
