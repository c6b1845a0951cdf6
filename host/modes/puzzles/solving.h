/* Solving one puzzle, on a board of its own: the tries, the replies, hints in steps, and the reason
 * afterwards. Training and a review's "Try again" each add a heading and the ways on. */
#ifndef HOST_MODES_PUZZLES_SOLVING_H
#define HOST_MODES_PUZZLES_SOLVING_H

#include "modes/tutor_job.h"
#include "saving/puzzles/puzzle.h"
#include "session/door.h"

typedef enum last_try {
    TRY_NONE,
    TRY_REPEATED, /* the mistake from the game */
    TRY_WRONG,
    TRY_WEAKER, /* no fault, but not the solution */
    TRY_SLOWER, /* it wins by force too, and so is not held against the solver */
    TRY_ON,     /* right, and there is more to come */
    TRY_SOLVED,
    TRY_GIVEN_UP
} last_try;

typedef enum help_step { HELP_NONE, HELP_IDEA, HELP_PIECE, HELP_MOVE } help_step;

typedef struct solving solving;
typedef void solving_listener(solving *self);

/* The first member of the struct of a mode that has puzzles. */
struct solving {
    mode base;
    solving_listener *on_change; /* after a try or a hint; it may be called with nothing new */

    game board; /* up to the puzzle, then what is solved, then a try that is being judged */
    uint32_t first_ply;
    rk_side side;
    rk_move solution[PUZZLE_MAX_PLIES];
    uint32_t length;
    rk_move mistake; /* from a game, in place of which any good move solves it; or RK_NO_MOVE */

    bool slipped; /* by a wrong try or a hint */
    last_try result;
    rk_move tried;
    help_step help;
    tutor_job *asking;
    char words[RK_ADVICE_SIZE]; /* the tutor's, about the last try or for the first hint */
};

/* Takes over the board, which stands at the puzzle, in place of any earlier one. */
void solving_begin(solving *self, game *board, const rk_move *solution, uint32_t length,
                   rk_move mistake);

bool solving_is_over(const solving *self);

/* Writes the feedback and the marks, and the buttons of a puzzle that is not over. */
void solving_describe(const solving *self, card *draft);

void solving_release(mode *base);

extern const action solving_actions[];

#endif
