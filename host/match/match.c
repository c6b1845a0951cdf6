#include "match/match.h"

#include "base/can_win.h"
#include "base/report.h"
#include "match/referee.h"

#include <rookery/support/random.h>
#include <rookery/support/squares.h>

enum { LOSS, DRAW, WIN }; /* in half points */

typedef struct hall hall;

/* Plays the two games of a pair in turn, and then takes the next pair. */
typedef struct board {
    hall *hall;
    uint32_t index; /* of the game, from 0 */
    game game;
    uint32_t opening_plies;
    seat *seats[2]; /* by contestant, and kept from game to game */
    referee referee;
    int half_points; /* of this pair so far */
} board;

struct hall {
    match *match;
    app *owner;
    board boards[MAX_WORKERS];
    uint32_t pairs_started, pairs_finished;
    bool decided, failed;
    rk_problem *problem;
};

/* Which of the contestants has a side. */
static uint32_t sitter_of(const board *self, rk_side side)
{
    return (self->index + side) % 2;
}

static move_handler on_move;

static bool ask_for_move(board *self)
{
    move_order order = self->hall->match->limits;
    order.game = &self->game;
    seat *mover = self->seats[sitter_of(self, game_turn(&self->game))];
    return seat_ask(mover, &order, on_move, self, self->hall->problem);
}

static bool sit(board *self, rk_side side)
{
    const hall *room = self->hall;
    uint32_t sitter = sitter_of(self, side);
    uint64_t seed = rk_mix(rk_mix(room->match->seed, self->index), side);
    if (self->seats[sitter])
        seat_new_game(self->seats[sitter], seed);
    else
        self->seats[sitter] = seat_open(room->owner, room->match->contestants[sitter].player,
                                        self->game.rules, seed, room->problem);
    return self->seats[sitter] != NULL;
}

static bool start_game(board *self, uint32_t index)
{
    const match *plan = self->hall->match;
    rk_problem *problem = self->hall->problem;
    self->index = index;
    if (!openings_start(plan->openings, index / 2, plan->seed, &self->game, problem))
        return false;
    self->opening_plies = self->game.ply;
    self->referee = (referee){0};
    return sit(self, RK_WHITE) && sit(self, RK_BLACK) && ask_for_move(self);
}

static bool start_next_pair(board *self)
{
    hall *room = self->hall;
    self->half_points = 0;
    return room->pairs_started == room->match->pair_count ||
           start_game(self, 2 * room->pairs_started++);
}

static bool ends_pair(const board *self)
{
    return self->index % 2 == 1;
}

static void count_game(board *self, rk_result result)
{
    match *plan = self->hall->match;
    match_tally *tally = &plan->tally;
    rk_side winner = result == RK_WHITE_WINS ? RK_WHITE : RK_BLACK;
    int half_points = DRAW;
    if (result != RK_DRAW)
        half_points = sitter_of(self, winner) == 0 ? WIN : LOSS;
    tally->wins += half_points == WIN;
    tally->draws += half_points == DRAW;
    tally->losses += half_points == LOSS;
    tally->plies += self->game.ply;
    style *styles[] = {&tally->styles[sitter_of(self, RK_WHITE)],
                       &tally->styles[sitter_of(self, RK_BLACK)]};
    style_add_game(styles, &self->game, self->opening_plies);

    self->half_points += half_points;
    if (ends_pair(self)) {
        tally->pairs[self->half_points]++;
        self->hall->pairs_finished++;
        self->hall->decided = plan->sprt && sprt_judge(plan->sprt, tally->pairs) != SPRT_OPEN;
    }
}

static bool finish_game(board *self, rk_result result, bool adjudicated, const move_report *last)
{
    match *plan = self->hall->match;
    count_game(self, result);
    plan->tally.adjudicated += adjudicated;
    finished_game finished = {
        .game = &self->game,
        .number = self->index + 1,
        .sides = {&plan->contestants[sitter_of(self, RK_WHITE)],
                  &plan->contestants[sitter_of(self, RK_BLACK)]},
        .result = result,
        .adjudicated = adjudicated,
        .last = last,
    };
    if (!plan->on_game(plan->context, &finished, self->hall->problem))
        return false;
    game_free(&self->game);
    return ends_pair(self) ? start_next_pair(self) : start_game(self, self->index + 1);
}

static void count_move(conduct *mover, const move_report *report)
{
    mover->moves++;
    mover->microseconds += report->microseconds;
    if (report->microseconds > mover->longest_microseconds)
        mover->longest_microseconds = report->microseconds;
    mover->nodes += report->nodes;
    mover->node_microseconds += report->node_microseconds;
}

/* FIDE 6.9: nobody loses on time to a side that cannot win. */
static rk_result forfeit(const game *played, seat_fault cause)
{
    rk_side other = rk_other(game_turn(played));
    bool drawn = cause == FAULT_TIME && !position_can_win(played->rules, &played->position, other);
    return drawn ? RK_DRAW : rk_win_for(other);
}

static bool play(board *self, const move_report *report)
{
    match *plan = self->hall->match;
    rk_side side = game_turn(&self->game);
    conduct *mover = &plan->tally.conducts[sitter_of(self, side)];
    if (report->fault) {
        mover->faults[report->fault]++;
        return finish_game(self, forfeit(&self->game, report->fault), false, report);
    }
    count_move(mover, report);
    rk_result agreed = referee_hear(&self->referee, &self->game, report);
    if (!game_play(&self->game, report->move, self->hall->problem))
        return false;
    rk_result result = game_outcome(&self->game).result;
    if (result != RK_ONGOING)
        return finish_game(self, result, false, report);
    if (plan->adjudicates && agreed != RK_ONGOING)
        return finish_game(self, agreed, true, report);
    return ask_for_move(self);
}

static bool goes_on(const hall *self)
{
    return !self->failed && !self->decided && !self->match->stopped &&
           self->pairs_finished < self->match->pair_count;
}

static void on_move(void *context, const move_report *report)
{
    board *self = context;
    if (!goes_on(self->hall))
        return;
    if (report->fault == FAULT_SCRIPT || report->unusable)
        self->hall->failed = !problem_pass_on(self->hall->problem, &report->problem);
    else
        self->hall->failed = !play(self, report);
}

bool match_play(match *self, app *owner, rk_problem *problem)
{
    hall room = {.match = self, .owner = owner, .problem = problem};
    for (uint32_t i = 0; i < self->jobs && !room.failed; i++) {
        room.boards[i].hall = &room;
        room.failed = !start_next_pair(&room.boards[i]);
    }
    while (goes_on(&room))
        events_dispatch(&owner->events, -1);
    for (board *each = room.boards; each < room.boards + self->jobs; each++) {
        seat_close(each->seats[0]);
        seat_close(each->seats[1]);
        game_free(&each->game);
    }
    return !room.failed;
}
