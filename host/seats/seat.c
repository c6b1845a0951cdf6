#include "seats/seat.h"

#include "base/report.h"
#include "seats/engine.h"
#include "seats/pace.h"
#include "seats/players.h"
#include "seats/scripted.h"

#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>

#include <stdio.h>

/* The milliseconds that a move may lose on its way to the clock: the event loop, and saving. */
enum { MOVE_OVERHEAD = 20 };

static uint32_t clamp(int64_t milliseconds, uint32_t least)
{
    return milliseconds < least       ? least
           : milliseconds > INT32_MAX ? INT32_MAX
                                      : (uint32_t)milliseconds;
}

rk_clock order_clock(const move_order *order, rk_side side)
{
    if (!order->timed)
        return (rk_clock){0};
    return (rk_clock){clamp(order->left[side], 1), clamp(order->increment, 0), 0, MOVE_OVERHEAD};
}

static void forget_move(seat *self)
{
    self->asked = false;
    self->report = (move_report){.problem.voice = app_voice(self->owner)};
    self->remark = self->journal = (rk_text){0};
}

/* The handler may ask again or close the seat, so what it is given is no part of the seat. */
static void hand_over(void *context)
{
    seat *self = context;
    if (self->kind->commit)
        self->kind->commit(self);
    move_report report = self->report;
    rk_text remark = self->remark, journal = self->journal;
    report.remark = rk_text_get(&remark);
    forget_move(self);
    self->handler(self->context, &report);
    rk_text_free(&remark);
    rk_text_free(&journal);
}

void seat_init(seat *self, const seat_kind *kind, app *owner)
{
    *self = (seat){.kind = kind, .owner = owner, .holding = {.due = hand_over, .context = self}};
    forget_move(self);
}

void seat_answer(seat *self)
{
    events_start_timer(&self->owner->events, &self->holding,
                       clamp(self->due - rk_now_milliseconds(), 0));
}

bool seat_check(const app *owner, const rk_stored_player *player, const rk_rules *rules,
                rk_problem *problem)
{
    return is_engine_spec(player->level) ? engine_seat_check(player->level, rules, problem)
                                         : scripted_seat_check(owner, player, rules, problem);
}

seat *seat_open(app *owner, rk_stored_player player, const rk_rules *rules, uint64_t seed,
                rk_problem *problem)
{
    return is_engine_spec(player.level) ? engine_seat_open(owner, player.level, rules, problem)
                                        : scripted_seat_open(owner, player, seed, problem);
}

static int64_t holding_time(const move_order *order)
{
    rk_clock clock = order_clock(order, game_turn(order->game));
    int64_t most = pace_plan(&clock, 0).soft / 2;
    return order->timed && most < order->least_milliseconds ? most : order->least_milliseconds;
}

bool seat_ask(seat *self, const move_order *order, move_handler *handler, void *context,
              rk_problem *problem)
{
    seat_stop(self);
    self->handler = handler;
    self->context = context;
    self->due = rk_now_milliseconds() + holding_time(order);
    self->asked = self->kind->ask(self, order, problem);
    return self->asked;
}

void seat_stop(seat *self)
{
    if (!self || !self->asked)
        return;
    self->kind->stop(self);
    events_stop_timer(&self->owner->events, &self->holding);
    rk_text_free(&self->remark);
    rk_text_free(&self->journal);
    forget_move(self);
}

void seat_new_game(seat *self, uint64_t seed)
{
    seat_stop(self);
    self->kind->new_game(self, seed);
}

void seat_close(seat *self)
{
    seat_stop(self);
    if (self)
        self->kind->destroy(self);
}

static void keep_report(void *context, const move_report *report)
{
    move_report *kept = context;
    *kept = *report;
    kept->remark = "";
    kept->memory = kept->journal = NULL;
}

bool seat_await(app *owner, rk_stored_player player, uint64_t seed, const move_order *order,
                move_report *report, rk_problem *problem)
{
    seat *self = seat_open(owner, player, order->game->rules, seed, problem);
    bool asked = self && seat_ask(self, order, keep_report, report, problem);
    while (asked && self->asked)
        events_dispatch(&owner->events, -1);
    seat_close(self);
    return asked && (!report->fault || problem_pass_on(problem, &report->problem));
}

script_answer seat_traits(app *owner, rk_stored_player player, const rk_rules *rules)
{
    rk_position start;
    rules->start(rules, 0, &start);
    game unplayed;
    game_init(&unplayed, rules, &start);
    move_order order = {.game = &unplayed, .question.kind = ASK_BOOK};
    move_report report = {0};
    rk_problem fault = {0};
    /* A `book` function may need a real turn. If the script is at fault, its first move says so. */
    if (!is_engine_spec(player.level) && !seat_await(owner, player, 0, &order, &report, &fault))
        return (script_answer){.has_finish = true, .book_size = 1};
    return report.answer;
}

seat_question question_of_ending(rk_side side, rk_result result, const char *reason,
                                 rk_stored_player opponent)
{
    seat_question asked = {ASK_FINISH, side, result, .opponent = "human"};
    rk_copy(asked.reason, sizeof asked.reason, reason ? reason : "");
    if (!opponent.level || !*opponent.level)
        return asked;
    arena memory = {0};
    if (!opponent.personality || is_engine_spec(opponent.level))
        opponent.personality = "";
    rk_stored_player shown = public_player(opponent, &memory);
    snprintf(asked.opponent, sizeof asked.opponent, "%s%s%s", shown.level,
             *shown.personality ? ":" : "", shown.personality);
    arena_free(&memory);
    return asked;
}
