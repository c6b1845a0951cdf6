#include "session/turn.h"

#include "base/engine_name.h"
#include "saving/journals.h"
#include "session/changes.h"
#include "session/draws.h"
#include "session/even_match.h"
#include "session/finish.h"
#include "session/mode.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The least time that a paced move takes: long enough to see one's own move land first, and
 * between two computers long enough to follow. */
enum { PACE_OF_REPLY = 300, PACE_OF_EXHIBITION = 700 };

#define ALLOWED_PREFIX "engine/"

void turn_cancel(rk_session *session)
{
    computers_turn *self = &session->turn;
    if (self->thinking)
        session_changed(session);
    events_stop_timer(&session->app->events, &self->retry);
    seat_stop(self->seats[RK_WHITE]);
    seat_stop(self->seats[RK_BLACK]);
    seat_close(self->judge);
    self->judge = NULL;
    self->thinking = self->moving = self->engine_barred = self->awaits_finish = false;
    if (self->claimed)
        hold_set(session->app, hold_of(HOLD_OF_TURN, session->game->file.id), &self->claimed,
                 false);
}

static void leave_seat(computers_turn *self, rk_side side)
{
    seat_close(self->seats[side]);
    self->seats[side] = NULL;
    self->lacks_finish[side] = false;
}

void turn_close(rk_session *session)
{
    turn_cancel(session);
    leave_seat(&session->turn, RK_WHITE);
    leave_seat(&session->turn, RK_BLACK);
    rk_text_free(&session->turn.remark);
    rk_text_free(&session->turn.memory);
    explained_free(&session->turn.explained);
}

static bool answer_draw(rk_session *session, rk_problem *problem)
{
    const record *kept = session_record(session);
    draw_answer scripted = session->turn.answer.scripted.draw;
    if (scripted ? scripted == DRAW_ACCEPTED
                 : computer_takes_draw(&kept->line, rk_other(kept->now.offered_by),
                                       session->turn.answer.score))
        return session_end(session, (ending){RK_DRAW, END_AGREEMENT}, problem);
    if (!session_offer(session, NO_OFFER, problem))
        return false;
    if (session->news != NEWS_SCRIPT_FAILED)
        session_set_news(session, NEWS_DRAW_DECLINED, NULL);
    return true;
}

/* The side of the computer that is asked, in a session that has a game. */
static rk_side asked_side(const rk_session *session, bool moving)
{
    const record *kept = session_record(session);
    return moving ? game_turn(&kept->line) : rk_other(kept->now.offered_by);
}

static journal_name journal_of(const rk_session *session, rk_side side)
{
    const game_setup *setup = session_setup(session);
    return (journal_name){setup->profile, setup->players[side].personality};
}

/* Not in a lesson, and not for an engine or whoever stands in for one. */
static bool has_personality(const rk_session *session, rk_side side)
{
    return session->game && !mode_at_bottom(session)->board && finish_concerns(session, side);
}

static bool give_answer(rk_session *session, rk_problem *problem)
{
    const computers_turn *self = &session->turn;
    if (!self->moving)
        return answer_draw(session, problem);
    if (self->answer.move == RK_NO_MOVE)
        return session_flag(session, problem);
    mode *bottom = mode_at_bottom(session);
    if (self->answer.scripted.resigns && !bottom->board) {
        rk_result result = rk_win_for(rk_other(asked_side(session, true)));
        return session_end(session, (ending){result, END_RESIGNATION}, problem);
    }
    return bottom->kind->take_move(bottom, self->answer.move, self->answer.milliseconds, problem);
}

/* An answer that the store would not take waits, and the computer seems to think on. */
static void land(void *context)
{
    rk_session *session = context;
    rk_problem cause = {.voice = app_voice(session->app)};
    session->turn.answering = true;
    bool given = give_answer(session, &cause);
    session->turn.answering = false;
    if (given) {
        session_changed(session);
    } else if (rk_problem_is(&cause, "store_unavailable") || rk_problem_is(&cause, "bad_store")) {
        events_start_timer(&session->app->events, &session->turn.retry, SAVE_RETRY_MILLISECONDS);
        if (session->game->trouble)
            return;
        saver_set_trouble(session->game, cause.detail);
    } else if (!rk_problem_is(&cause, "stale_revision")) {
        turn_cancel(session);
    }
    session_notify(session);
}

static void replace_engine(rk_session *session, const rk_problem *cause)
{
    rk_side side = game_turn(&session_record(session)->line);
    session_set_news(session, NEWS_ENGINE_FAILED, cause->detail);
    turn_cancel(session);
    leave_seat(&session->turn, side);
    session->turn.replaced[side] = true;
    turn_begin(session);
}

/* What another game has written to the journal meanwhile is not written over. */
static void hear_scripts(rk_session *session, const move_report *report)
{
    computers_turn *self = &session->turn;
    self->answer.scripted = report->answer;
    rk_side side = session->game ? asked_side(session, self->moving) : RK_WHITE;
    if (!has_personality(session, side))
        return;
    self->lacks_finish[side] = report->answer.lacks_finish;
    if (report->journal && !(session->flags & RK_SESSION_UNSTORED))
        journal_replace(session->app, journal_of(session, side), self->journal_revision,
                        report->journal, NULL);
}

static void on_answer(void *context, const move_report *report)
{
    rk_session *session = context;
    computers_turn *self = &session->turn;
    /* An engine that hangs while it starts has spent none of its clock. */
    bool flagged =
        report->fault == FAULT_TIME && session->clock.running && report->microseconds > 0;
    if (report->fault == FAULT_SCRIPT && self->moving)
        rated_forfeit(session, UNRATED_STAND_IN);
    if (report->fault == FAULT_SCRIPT && !self->failure_told) {
        self->failure_told = true;
        session_set_news(session, NEWS_SCRIPT_FAILED, report->problem.detail);
    }
    if (self->moving && session->game)
        explained_add(&self->explained, &session_record(session)->line, report);
    if (report->move != RK_NO_MOVE || flagged) {
        self->answer.move = report->move;
        self->answer.score = report->score;
        self->answer.milliseconds = (int32_t)(report->microseconds / 1000);
        rk_text_free(&self->remark);
        rk_text_add(&self->remark, report->remark);
        rk_text_free(&self->memory);
        if (report->memory && *report->memory)
            rk_text_add(&self->memory, report->memory);
        hear_scripts(session, report);
        land(session);
        return;
    }
    if (report->fault == FAULT_SCRIPT || !self->moving)
        turn_cancel(session);
    else
        replace_engine(session, &report->problem);
    session_notify(session);
}

static void note_allowed(void *allowed, const char *value)
{
    (void)value;
    *(bool *)allowed = true;
}

/* The name of the profile's value, for the caller to free. A relative path means another program
 * in another folder. */
static rk_text engine_key(const char *spec)
{
    rk_text name = {0};
    rk_text_printf(&name, ALLOWED_PREFIX "%s", spec);
    const char *command = spec + strlen(ENGINE_PREFIX);
    char *folder = *command != '/' && strpbrk(command, "/ ") ? getcwd(NULL, 0) : NULL;
    if (folder)
        rk_text_printf(&name, " in %s", folder);
    free(folder);
    return name;
}

void allow_engine(app *owner, const char *profile, const char *spec)
{
    rk_text name = engine_key(spec);
    if (app_connect(owner, NULL))
        owner->store->set_value(owner->connection, profile, rk_text_get(&name), "allowed", NULL);
    rk_text_free(&name);
}

static bool may_run(const rk_session *session, const char *spec)
{
    app *owner = session->app;
    if (session->flags & RK_SESSION_REMOTE)
        return false;
    bool allowed = (owner->launch.white && strcmp(owner->launch.white, spec) == 0) ||
                   (owner->launch.black && strcmp(owner->launch.black, spec) == 0);
    rk_text name = engine_key(spec);
    if (!allowed && app_connect(owner, NULL))
        owner->store->get_value(owner->connection, session_profile(session), rk_text_get(&name),
                                note_allowed, &allowed, NULL);
    rk_text_free(&name);
    return allowed;
}

static void order_read_clocks(move_order *order, const record *kept)
{
    order->timed = kept->control.initial > 0 &&
                   record_clocks(kept, kept->head, game_turn(order->game), order->left);
    order->increment = order->timed ? kept->control.increment : 0;
}

static move_order order_move(rk_session *session, const game *played)
{
    move_order order = {.game = played, .for_client = session->flags & RK_SESSION_REMOTE};
    if (session->flags & RK_SESSION_PACED)
        order.least_milliseconds =
            session->game && count_computers(session_setup(session)->players) == 2
                ? PACE_OF_EXHIBITION
                : PACE_OF_REPLY;
    const record *kept = session->game ? session_record(session) : NULL;
    if (!kept)
        return order;
    order.memory = game_file_memory(&session->game->file, game_turn(played));
    order_read_clocks(&order, kept);
    if (order.timed)
        session->clock.began = rk_now_milliseconds();
    return order;
}

/* Adds the journal to an order. One that an earlier game has yet to reach is waited for. */
static bool ask_seat(rk_session *session, seat *asked, move_order order, rk_side side,
                     rk_problem *problem)
{
    computers_turn *self = &session->turn;
    journal kept = {0};
    if (has_personality(session, side)) {
        self->awaits_finish = finish_is_due(session->app, journal_of(session, side));
        if (self->awaits_finish)
            return true;
        if (session->app->connection)
            journal_read(session->app, journal_of(session, side), &kept, NULL);
    }
    self->journal_revision = kept.revision;
    order.journal = rk_text_get(&kept.text);
    bool thinks = seat_ask(asked, &order, on_answer, session, problem);
    rk_text_free(&kept.text);
    return thinks;
}

static seat *seat_stand_in(rk_session *session, const rk_rules *rules, rk_problem *problem)
{
    arena memory = {0};
    rk_stored_player player = {usual_level(session->app, rules->component.name, &memory),
                               setting_specs[SETTING_PERSONALITY].fallback};
    seat *opened = seat_open(session->app, player, rules, session_seed(session), problem);
    arena_free(&memory);
    return opened;
}

static void claim_again(void *context)
{
    rk_session *session = context;
    turn_cancel(session);
    session_refresh(session, NULL);
    turn_begin(session);
}

/* While another server thinks, this one shows that, and keeps asking in case the other dies. */
static bool is_anothers_turn(rk_session *session, bool moving)
{
    computers_turn *self = &session->turn;
    if (!session_is_among_servers(session) ||
        hold_claim(session->app, hold_of(HOLD_OF_TURN, session->game->file.id), &self->claimed))
        return false;
    self->thinking = true;
    self->moving = moving;
    self->retry.due = claim_again;
    events_start_timer(&session->app->events, &self->retry, SAVE_RETRY_MILLISECONDS);
    return true;
}

static bool ask_for_move(rk_session *session, rk_stored_player player, const game *played,
                         rk_problem *problem)
{
    computers_turn *self = &session->turn;
    rk_side side = game_turn(played);
    bool is_engine = !self->replaced[side] && is_engine_spec(player.level);
    self->engine_barred = !self->seats[side] && is_engine && !may_run(session, player.level);
    if (self->engine_barred || is_anothers_turn(session, true))
        return true;
    if (!self->seats[side])
        self->seats[side] = self->replaced[side] ? seat_stand_in(session, played->rules, problem)
                                                 : seat_open(session->app, player, played->rules,
                                                             session_seed(session), problem);
    move_order order = order_move(session, played);
    self->thinking = self->moving =
        self->seats[side] && ask_seat(session, self->seats[side], order, side, problem);
    if (self->thinking || !is_engine)
        return self->thinking;
    replace_engine(session, problem);
    return true;
}

static bool ask_about_draw(rk_session *session, rk_problem *problem)
{
    computers_turn *self = &session->turn;
    if (is_anothers_turn(session, false))
        return true;
    const record *kept = session_record(session);
    rk_side side = asked_side(session, false);
    move_order order = {.game = &kept->line,
                        .milliseconds = DRAW_THOUGHT_MILLISECONDS,
                        .memory = game_file_memory(&session->game->file, side),
                        .for_client = session->flags & RK_SESSION_REMOTE,
                        .question = {.kind = ASK_DRAW, .side = side}};
    order_read_clocks(&order, kept);
    rk_stored_player judge = {0};
    if (has_personality(session, side))
        judge.personality = journal_of(session, side).personality;
    self->judge = seat_open(session->app, judge, kept->line.rules, session_seed(session), problem);
    self->thinking = self->judge && ask_seat(session, self->judge, order, side, problem);
    return self->thinking;
}

static bool is_offered_draw(const rk_session *session)
{
    const at_head *now = session->game ? &session_record(session)->now : NULL;
    return now && now->offer && session_seats_computer(session, rk_other(now->offered_by));
}

void turn_begin(rk_session *session)
{
    computers_turn *self = &session->turn;
    bool gone = session->game && session->game->deleted && session->flags & RK_SESSION_REMOTE;
    if (self->thinking || gone)
        return;
    mode *bottom = mode_at_bottom(session);
    const game *played = bottom->board ? bottom->board : &session_record(session)->line;
    rk_stored_player player;
    rk_problem cause = {.voice = app_voice(session->app)};
    self->retry = (event_timer){.due = land, .context = session};
    bool asked = is_offered_draw(session) ? ask_about_draw(session, &cause)
                                          : !bottom->kind->computer_to_move(bottom, &player) ||
                                                ask_for_move(session, player, played, &cause);
    if (!asked) {
        turn_cancel(session); /* so that another server may try */
        session_set_news(session, NEWS_SCRIPT_FAILED, cause.detail);
    }
    session_changed(session);
}
