/* The promises of <rookery/rules.h>, tried on one position at a time. A broken one is the problem
 * "broken_promise". */
#ifndef HOST_VERIFY_PROMISES_H
#define HOST_VERIFY_PROMISES_H

#include "base/game.h"

#include <rookery/search.h>

/* Where the trial is, kept up to date so that a crash can be explained too. */
typedef struct trial {
    const rk_rules *rules;
    const rk_search *search; /* may be NULL */
    const char *calling;     /* the member of the vtable that was called last */
    char fen[RK_FEN_SIZE];
    char move[RK_MOVE_TEXT_SIZE];
    bool written_off[2]; /* can_win() has said no to that side in this game */
    bool after_pass;     /* the last move was a pass, which a FEN need not record */
    uint64_t random;
    rk_problem problem;
} trial;

/* Fills the trial's problem with an untranslated sentence, and is false. */
bool promise_broken(trial *self, const char *promise);

/* Whether a text is UTF-8, is not empty, and cannot steer a terminal. */
bool promises_is_printable(const char *text);

/* Gives the start position for a seed, and for a choice of each start option unless that is NULL.
 */
bool promises_at_start(trial *self, const uint32_t *chosen, uint64_t seed, rk_position *position);

/* For a game with the repetition extension: asks it about the last position, if that has occurred
 * before. */
bool promises_in_repetition(trial *self, const game *played, bool *over);

/* Lists the position's moves; none if the game is over. */
bool promises_in_position(trial *self, const rk_position *position, rk_move moves[RK_MAX_MOVES],
                          size_t *count);

#endif
