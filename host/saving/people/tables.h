/* Games between people at different boards.
 *
 * Such a game is stored under one profile. If the other player has a profile too, each of the two
 * has a value for it while it lasts, and the other gets a copy of their own when it ends:
 *
 *     table/ID    "invited" until they accept, and then "seated"
 */
#ifndef HOST_SAVING_PEOPLE_TABLES_H
#define HOST_SAVING_PEOPLE_TABLES_H

#include "saving/people/series.h"

#define TABLE_PREFIX "table/"

/* Who has a value for one game. */
typedef struct table_sitters {
    const char *peer;      /* the other profile, or NULL once it has its copy */
    bool peer_is_invited;  /* and has not accepted yet */
    bool owner_is_invited; /* the same of the game's own profile */
} table_sitters;

bool table_read(app *owner, const char *id, const char *profile, table_sitters *read, arena *memory,
                rk_problem *problem);

bool table_set(app *owner, const char *id, const char *profile, bool invited, rk_problem *problem);

/* For a game that is over: gives the other profile its copy, unless that has been done. */
bool table_clear(app *owner, const game_file *file, rk_problem *problem);

/* One of a profile's unfinished games with other profiles. */
typedef struct own_table {
    game_id id;
    bool invited;
    bool hosted; /* it is stored under this profile */
    struct own_table *next;
} own_table;

typedef enum which_tables { TABLES_ALL, TABLES_INVITED } which_tables;

/* It also clears those that have ended or are deleted, in case a crash has left that undone. */
bool tables_read(app *owner, const char *profile, which_tables which, own_table **first,
                 arena *memory, rk_problem *problem);

/* As stored_game_delete(), and the other profile loses nothing. With a `profile`, only one of its
 * own; and with `spare_others`, none that somebody else is still playing. */
typedef struct deletion {
    const char *profile;
    bool spare_others;
} deletion;
bool game_delete(app *owner, const char *id, deletion how, rk_problem *problem);

#endif
