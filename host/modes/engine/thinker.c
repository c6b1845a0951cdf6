#include "modes/engine/thinker.h"

#include <rookery/chances.h>
#include <rookery/support/clock.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* In milliseconds. */
enum {
    USUAL_ALLOWANCE = 10000,
    MOST_ALLOWANCE = 30 * 60000,
    MOST_REMOTE_ALLOWANCE = 90000,
    UNTIL_FIRST_LINE = 15,
    BETWEEN_REPORTS = 200,
    UNTIL_FIRST_IDEAS = 200,
    BETWEEN_IDEAS = 1000
};
enum { DEEPER_FACTOR = 3, USUAL_LINES = 3 };

static bool is_remote(const thinker *self)
{
    return self->session->flags & RK_SESSION_REMOTE;
}

static bool is_searching(const thinker *self)
{
    return self->focus && (self->search || self->guest_thinks);
}

static void take_findings(thinker *self)
{
    findings found = self->search ? lines_job_findings(self->search) : self->guest_found;
    if (!is_searching(self) || !assessment_take(self->focus, &found, self->guest_thinks))
        return;
    double chances = rk_chances(self->game.rules, found.lines[0].score);
    self->chances = game_turn(&self->game) == RK_WHITE ? chances : 1 - chances;
    self->news = true;
}

/* One that is not `complete` goes on later, with the time that it has left. */
static void end_search(thinker *self, bool complete)
{
    if (!is_searching(self))
        return;
    take_findings(self);
    int64_t left = self->focus->time_left - (rk_now_milliseconds() - self->started_at);
    self->focus->time_left = complete ? 0 : left > 0 ? left : self->focus->found.count == 0;
    self->news |= self->focus->time_left == 0;
    lines_job_release(self->search);
    self->search = NULL;
    seat_stop(self->guest);
    self->guest_thinks = false;
}

static void dismiss_guest(thinker *self)
{
    seat_close(self->guest);
    self->guest = NULL;
}

static void blame_guest(thinker *self, const rk_problem *fault)
{
    self->guest_fault = *fault;
    self->guest_failed = self->news = true;
    dismiss_guest(self);
}

static void on_guest_done(void *context, const move_report *report)
{
    thinker *self = context;
    rk_problem fault = report->problem;
    end_search(self, true);
    if (!report->fault && self->guest_found.count > 0)
        return;
    if (!report->fault) {
        rk_text name = {0};
        engine_say_name(&name, rk_text_get(&self->guest_spec));
        RK_FAIL(&fault, "bad_engine", "{1} gives no lines.", rk_text_get(&name));
        rk_text_free(&name);
    }
    blame_guest(self, &fault);
    self->focus->time_left = self->focus->allowance;
}

/* However many analyses a server has open, it runs one guest. */
static bool claim_guest(thinker *self)
{
    for (rk_session *each = self->session->app->sessions; each; each = each->next) {
        thinker *other = each->thinker;
        if (other && other->guest_thinks)
            return false;
        if (other && other != self)
            dismiss_guest(other);
    }
    return true;
}

static bool ask_guest(thinker *self)
{
    if (self->guest_spec.length == 0 || self->guest_failed || !claim_guest(self))
        return false;
    app *owner = self->session->app;
    rk_problem fault = {.voice = app_voice(owner)};
    rk_stored_player player = {rk_text_get(&self->guest_spec), ""};
    if (!self->guest)
        self->guest = seat_open(owner, player, self->game.rules, 0, &fault);
    self->guest_found.count = 0;
    move_order order = {&self->game, (int32_t)self->focus->time_left, .lines = self->lines,
                        .found = &self->guest_found};
    self->guest_thinks = self->guest && seat_ask(self->guest, &order, on_guest_done, self, &fault);
    if (!self->guest_thinks)
        blame_guest(self, &fault);
    return self->guest_thinks;
}

/* What is no first look at a position waits for a core that nobody else wants. */
static void start_search(thinker *self)
{
    app *owner = self->session->app;
    assessment *focus = self->focus;
    self->started_at = rk_now_milliseconds();
    if (ask_guest(self) || (focus->found.count > 0 && workers_are_crowded(&owner->workers, 1)))
        return;
    int32_t threads = is_remote(self) ? 1 : settings_integer(&owner->settings, SETTING_THREADS);
    lines_order order = {self->lines, (uint32_t)threads, (uint32_t)focus->time_left,
                         self->table_owner};
    self->search = lines_job_search(owner, &self->game, order);
    if (!self->search) {
        focus->time_left = 0;
        self->news = true;
    }
}

/* Without a job, there is no tutor to give any. */
static void take_ideas(thinker *self)
{
    assessment *focus = self->focus;
    focus->explained = self->explaining ? lines_job_findings(self->explaining) : focus->found;
    for (uint32_t i = 0; i < focus->explained.count; i++)
        rk_copy(focus->ideas[i], sizeof focus->ideas[i],
                self->explaining ? self->explaining->ideas[i].why.text : "");
    lines_job_release(self->explaining);
    self->explaining = NULL;
    self->explain_at = rk_now_milliseconds() + BETWEEN_IDEAS;
    self->news = true;
}

static void start_explaining(thinker *self)
{
    app *owner = self->session->app;
    const assessment *focus = self->focus;
    bool can_wait = focus->time_left > 0 && focus->explained.count > 0;
    if ((focus->time_left > 0 && rk_now_milliseconds() < self->explain_at) ||
        (can_wait && workers_are_crowded(&owner->workers, 1)))
        return;
    self->explaining = lines_job_explain(owner, &self->game, &focus->found, focus->voice);
    if (!self->explaining)
        take_ideas(self);
}

static void go_on(thinker *self)
{
    const assessment *focus = self->focus;
    if (focus && focus->time_left > 0 && !is_searching(self))
        start_search(self);
    if (focus && !self->explaining && !assessment_is_explained(focus))
        start_explaining(self);
    bool has_work = focus && (focus->time_left > 0 || !assessment_is_explained(focus));
    if (has_work || self->news)
        events_start_timer(&self->session->app->events, &self->timer,
                           focus && focus->found.count > 0 ? BETWEEN_REPORTS : UNTIL_FIRST_LINE);
}

/* The workers and the guest are asked in turn, so boards hear of them at a pace that they can draw.
 */
static void on_timer(void *context)
{
    thinker *self = context;
    take_findings(self);
    if (self->search && self->search->finished)
        end_search(self, !self->search->gave_way);
    if (self->explaining && self->explaining->finished)
        take_ideas(self);
    bool news = self->news;
    self->news = false;
    go_on(self);
    if (news) {
        session_changed(self->session);
        session_notify(self->session);
    }
}

static void stop_explaining(thinker *self)
{
    lines_job_release(self->explaining);
    self->explaining = NULL;
}

static void look_away(thinker *self)
{
    end_search(self, false);
    stop_explaining(self);
    self->focus = NULL;
    self->news = false;
    events_stop_timer(&self->session->app->events, &self->timer);
}

assessment *thinker_assessment(thinker *self, uint32_t ply)
{
    return assessment_find(&self->known, game_key_at(session_board(self->session), ply), ply);
}

static void turn_to(thinker *self, const game *board, uint32_t ply)
{
    look_away(self);
    game_free(&self->game);
    if (!game_copy(&self->game, board))
        return;
    game_rewind(&self->game, ply);
    if (!is_final(game_outcome(&self->game)))
        self->focus = assessment_visit(&self->known, game_key_at(board, ply), ply, USUAL_ALLOWANCE);
    self->explain_at = rk_now_milliseconds() + UNTIL_FIRST_IDEAS;
}

void thinker_look(thinker *self, uint32_t ply, const rk_voice *voice)
{
    const game *board = session_board(self->session);
    if (!self->on)
        return;
    bool stays = self->focus && self->focus == thinker_assessment(self, ply);
    if (!stays)
        turn_to(self, board, ply);
    if (!self->focus)
        return;
    bool retold = assessment_set_voice(self->focus, voice);
    if (retold)
        stop_explaining(self);
    if (!stays || retold)
        go_on(self);
}

void thinker_go_deeper(thinker *self)
{
    assessment *focus = self->focus;
    if (!focus)
        return;
    int64_t most = is_remote(self) ? MOST_REMOTE_ALLOWANCE : MOST_ALLOWANCE;
    int64_t wanted = focus->allowance * DEEPER_FACTOR;
    focus->time_left = focus->allowance = wanted < most ? wanted : most;
    go_on(self);
}

void thinker_switch(thinker *self, bool on)
{
    look_away(self);
    dismiss_guest(self);
    self->on = on;
    self->guest_failed = false;
    if (on)
        rated_forfeit(self->session, UNRATED_ENGINE);
}

void say_guest_spec(rk_text *spec, const char *guest)
{
    if (*guest)
        rk_text_printf(spec, "%s%s", is_engine_spec(guest) ? "" : ENGINE_PREFIX, guest);
}

void thinker_configure(thinker *self, uint32_t lines, const char *guest)
{
    thinker_switch(self, lines > 0);
    memset(&self->known, 0, sizeof self->known);
    self->lines = lines > 0 ? lines : USUAL_LINES;
    rk_text_free(&self->guest_spec);
    say_guest_spec(&self->guest_spec, guest);
}

bool thinker_open(rk_session *session, rk_problem *problem)
{
    thinker *self = calloc(1, sizeof *self);
    if (!self)
        return rk_out_of_memory(problem);
    self->session = session;
    self->chances = 0.5;
    self->table_owner = system_random() | 1;
    self->timer = (event_timer){.due = on_timer, .context = self};
    const settings *chosen = &session->app->settings;
    thinker_configure(self, (uint32_t)settings_integer(chosen, SETTING_ANALYSIS_LINES),
                      settings_text(chosen, SETTING_ANALYSIS_ENGINE));
    session->thinker = self;
    return true;
}

void thinker_close(rk_session *session)
{
    thinker *self = session->thinker;
    if (!self)
        return;
    thinker_switch(self, false);
    game_free(&self->game);
    rk_text_free(&self->guest_spec);
    free(self);
    session->thinker = NULL;
}
