/* How a profile has played one game of late: its accuracy in each phase, from the reviews that are
 * stored, and its results in each opening. Only the latest games are read, so it takes no longer
 * with more. */
#ifndef HOST_MODES_SURVEY_H
#define HOST_MODES_SURVEY_H

#include "base/app.h"
#include "base/arena.h"

enum { SURVEYED_GAMES = 1000 };

typedef enum game_phase { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDGAME, PHASE_COUNT } game_phase;

typedef struct phase_tally {
    uint32_t moves; /* of the profile's own that have been judged */
    double cost;    /* of them all */
} phase_tally;

typedef struct opening_tally {
    const char *name; /* without its variation; the first move where openings have no names */
    rk_side side;
    uint32_t wins, draws, losses;
} opening_tally;

typedef struct survey {
    phase_tally phases[PHASE_COUNT];
    opening_tally *openings; /* the most played first */
    uint32_t opening_count;
    bool partial; /* earlier games were left out */
} survey;

static inline uint32_t opening_games(const opening_tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

/* Its texts and its openings are in `memory`. A game that cannot be read is left out. */
bool survey_make(survey *self, app *owner, const char *profile, const rk_rules *rules,
                 arena *memory, rk_problem *problem);

#endif
