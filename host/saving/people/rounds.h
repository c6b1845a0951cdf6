/* The rounds that a class has been paired for. Each pupil has their own half of a pairing, and the
 * game's id joins the two. So a result outlives its game, and a renamed pupil keeps theirs:
 *
 *     round/ID       "1800000000000 3 w 1"    when it was paired, the round, the side, the score
 *     rounds-from    "1800000000000"          under any profile: earlier rounds no longer count
 *
 * A bye has an id that no game has. */
#ifndef HOST_SAVING_PEOPLE_ROUNDS_H
#define HOST_SAVING_PEOPLE_ROUNDS_H

#include "saving/people/series.h"

#define ROUND_PREFIX "round/"
#define ROUNDS_FROM_VALUE "rounds-from"

enum { PLAYS_WHITE = 'w', PLAYS_BLACK = 'b', PLAYS_NOBODY = '-' };
enum { SCORE_WIN = '1', SCORE_DRAW = '=', SCORE_LOSS = '0', SCORE_OPEN = '*' };

typedef struct round_entry {
    game_id id;
    const char *profile;
    int64_t at;
    uint32_t round;
    char side, score;
    const struct round_entry *opponent; /* or NULL */
    struct round_entry *next;
} round_entry;

typedef struct rounds {
    round_entry *first; /* in no order */
    uint32_t count;     /* the number of the last round */
    int64_t latest;     /* when anything was last paired, or they were started over */
} rounds;

/* Everybody's since they were last started over. */
bool rounds_read(app *owner, rounds *read, arena *memory, rk_problem *problem);

bool round_entry_write(app *owner, const round_entry *entry, rk_problem *problem);
void round_entry_remove(app *owner, const round_entry *entry);

/* For a game that is over. Does nothing unless it is of a round, and has no score yet. */
bool round_note_result(app *owner, const game_file *file, const char *profile, rk_problem *problem);

bool rounds_start_over(app *owner, const rounds *past, rk_problem *problem);

/* Before a profile is deleted: notes the last start under the owner's own, which stays. */
bool rounds_keep_start(app *owner, rk_problem *problem);

/* For a backup: whether its value has the score that the stored one waits for. */
bool round_is_further(app *owner, const char *profile, const char *offered, const char *stored);

#endif
