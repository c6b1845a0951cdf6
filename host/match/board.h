/* A match while it is played: what match.c, board.c and learning.c share. */
#ifndef HOST_MATCH_BOARD_H
#define HOST_MATCH_BOARD_H

#include "match/match.h"
#include "referee.h"

typedef struct hall hall;

/* Plays the two games of a pair in turn, and then takes the next pair. */
typedef struct board {
    hall *hall;
    uint32_t index; /* of the game, from 0 */
    match_tally *tally;
    game game;
    int64_t left[2]; /* the clocks in microseconds, by side */
    uint32_t opening_plies;
    seat *seats[2]; /* as in the tally, and kept while the same contestant sits there */
    referee referee;
    int half_points; /* of this pair so far */

    /* Of a game that has ended, while its players are told. */
    rk_result result;
    const char *reason;
    rk_side hearing;
} board;

struct hall {
    match *match;
    app *owner;
    board boards[MAX_WORKERS];
    uint32_t pairs_started, pairs_finished;
    script_answer traits[MOST_CONTESTANTS];
    rk_text own_journals[MOST_CONTESTANTS];
    bool decided, failed;
    bool telling; /* a `finish` runs */
    rk_problem *problem;
};

/* Which of the tally's two has a side. */
static inline uint32_t sitter_of(const board *self, rk_side side)
{
    return (self->index + side) % 2;
}

static inline uint32_t number_at(const board *self, rk_side side)
{
    return self->tally->between[sitter_of(self, side)];
}

static inline contestant *contestant_at(const board *self, rk_side side)
{
    return &self->hall->match->contestants[number_at(self, side)];
}

static inline const script_answer *traits_at(const board *self, rk_side side)
{
    return &self->hall->traits[number_at(self, side)];
}

static inline bool hall_goes_on(const hall *self)
{
    return !self->failed && !self->decided && !self->match->stopped &&
           2 * self->pairs_finished < match_planned_games(self->match);
}

/* Does nothing if every pair has been started. */
bool board_start_pair(board *self);

/* Leaves the game that has ended for the next, if there is one. */
bool board_go_on(board *self);

/* The rest is in learning.c. */

rk_text *board_journal(const board *self, rk_side side);
bool board_keep_journal(const board *self, rk_side side, const move_report *report);

/* Runs each player's `finish`, and then goes on. */
bool board_tell_ending(board *self, const finished_game *finished);

#endif
