/* One of a match's boards: it seats the players, keeps the clocks, and counts each result. */
#include "match/board.h"

#include "base/can_win.h"
#include "base/report.h"

#include <rookery/support/random.h>

enum { LOSS, DRAW, WIN }; /* in half points */

static move_handler on_move;

static bool ask_for_move(board *self)
{
    const match *plan = self->hall->match;
    move_order order = plan->limits;
    order.game = &self->game;
    order.journal = rk_text_get(board_journal(self, game_turn(&self->game)));
    order.timed = plan->control.initial > 0;
    order.increment = plan->control.increment;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        order.left[side] = self->left[side] / 1000;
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
        self->seats[sitter] = seat_open(room->owner, contestant_at(self, side)->player,
                                        self->game.rules, seed, room->problem);
    return self->seats[sitter] != NULL;
}

static bool start_game(board *self, uint32_t index)
{
    const match *plan = self->hall->match;
    rk_problem *problem = self->hall->problem;
    self->index = index;
    uint32_t round = index / 2 / match_pairings(plan);
    if (traits_at(self, RK_WHITE)->book_size > 0 || traits_at(self, RK_BLACK)->book_size > 0)
        openings_set_out(plan->openings, round, plan->seed, &self->game);
    else if (!openings_start(plan->openings, round, plan->seed, &self->game, problem))
        return false;
    self->opening_plies = self->game.ply;
    self->referee = (referee){0};
    self->left[RK_WHITE] = self->left[RK_BLACK] = 1000 * (int64_t)plan->control.initial;
    return sit(self, RK_WHITE) && sit(self, RK_BLACK) && ask_for_move(self);
}

/* The pairings take turns, so that a match that is stopped has played all about as often. */
bool board_start_pair(board *self)
{
    hall *room = self->hall;
    if (2 * room->pairs_started == match_planned_games(room->match))
        return true;
    match_tally *next = &room->match->tallies[room->pairs_started % match_pairings(room->match)];
    for (size_t sitter = 0; sitter < 2; sitter++) {
        if (self->tally && self->tally->between[sitter] != next->between[sitter]) {
            seat_close(self->seats[sitter]);
            self->seats[sitter] = NULL;
        }
    }
    self->tally = next;
    self->half_points = 0;
    return start_game(self, 2 * room->pairs_started++);
}

static bool ends_pair(const board *self)
{
    return self->index % 2 == 1;
}

static void count_game(board *self, rk_result result)
{
    match *plan = self->hall->match;
    match_tally *tally = self->tally;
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

bool board_go_on(board *self)
{
    game_free(&self->game);
    return ends_pair(self) ? board_start_pair(self) : start_game(self, self->index + 1);
}

static bool finish_game(board *self, rk_result result, bool adjudicated, const move_report *last)
{
    match *plan = self->hall->match;
    count_game(self, result);
    self->tally->adjudicated += adjudicated;
    finished_game finished = {
        .game = &self->game,
        .number = self->index + 1,
        .sides = {contestant_at(self, RK_WHITE), contestant_at(self, RK_BLACK)},
        .result = result,
        .adjudicated = adjudicated,
        .last = last,
    };
    if (plan->on_game && !plan->on_game(plan->context, &finished, self->hall->problem))
        return false;
    return board_tell_ending(self, &finished);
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

static rk_result adjudicate(board *self, const move_report *report)
{
    enum { LEVEL_AFTER_MOVE = 40 };
    static const referee_terms terms = {
        .winning_score = 700, .plies_to_win = 8, .level_score = 10, .plies_to_draw = 16};
    const game *played = &self->game;
    rk_position_info info = position_inspect(played->rules, &played->position);
    int32_t score = !report->scored ? 0 : info.turn == RK_WHITE ? report->score : -report->score;
    return referee_hear(&self->referee, &terms, played->rules, score,
                        report->scored && info.move_number > LEVEL_AFTER_MOVE);
}

/* Charges a move to its side's clock, and is false if the flag has fallen. */
static bool press_clock(board *self, const move_report *report)
{
    time_control control = self->hall->match->control;
    int64_t *left = &self->left[game_turn(&self->game)];
    bool in_time = !control.initial || report->microseconds < *left;
    *left += 1000 * (int64_t)control.increment - report->microseconds;
    return in_time;
}

static bool play(board *self, const move_report *report)
{
    match *plan = self->hall->match;
    rk_side side = game_turn(&self->game);
    conduct *mover = &self->tally->conducts[sitter_of(self, side)];
    static const move_report flagged = {.fault = FAULT_TIME};
    if (!report->fault && !press_clock(self, report))
        report = &flagged;
    if (report->fault) {
        mover->faults[report->fault]++;
        return finish_game(self, forfeit(&self->game, report->fault), false, report);
    }
    if (!board_keep_journal(self, side, report))
        return false;
    if (report->answer.resigns)
        return finish_game(self, rk_win_for(rk_other(side)), false, report);
    count_move(mover, report);
    rk_result agreed = adjudicate(self, report);
    if (!game_play(&self->game, report->move, self->hall->problem))
        return false;
    rk_result result = game_outcome(&self->game).result;
    if (result != RK_ONGOING)
        return finish_game(self, result, false, report);
    if (plan->adjudicates && agreed != RK_ONGOING)
        return finish_game(self, agreed, true, report);
    return ask_for_move(self);
}

static void on_move(void *context, const move_report *report)
{
    board *self = context;
    if (!hall_goes_on(self->hall))
        return;
    if (report->fault == FAULT_SCRIPT || report->unusable)
        self->hall->failed = !problem_pass_on(self->hall->problem, &report->problem);
    else
        self->hall->failed = !play(self, report);
}
