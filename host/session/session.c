#include "session/session.h"

#include "session/mode.h"
#include "session/watch.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* Between different boards, a change from elsewhere is simply the opponent's. */
static void follow_store(rk_session *self, saver_event event)
{
    turn_cancel(self);
    bool moved_on = event == SAVER_MOVED_ON;
    if (!moved_on || !seating_is_live(self))
        session_drop_cache(self);
    rk_text_free(&self->turn.remark);
    modes_tell(self, CHANGE_REWOUND);
    if (session_is_seated(self))
        seating_hear(self);
    else if (event != SAVER_TAKEN_BACK && !(moved_on && session_is_among_servers(self)))
        session_set_news(self, NEWS_CHANGED_ELSEWHERE, NULL);
    clock_reloaded(self);
    turn_begin(self);
}

static void on_saver_event(void *context, saver_event event)
{
    rk_session *self = context;
    if (event == SAVER_BEHIND) {
        watch_catch_up(self);
        return;
    }
    if (event == SAVER_KEPT_APART) {
        session_set_news(self, NEWS_KEPT_APART, NULL);
        self->rated = (rated_state){0};
        rated_forfeit(self, UNRATED_COPY);
    } else if (event != SAVER_TROUBLE) {
        follow_store(self, event);
    } else if (self->game->deleted && self->flags & RK_SESSION_REMOTE) {
        turn_cancel(self);
    }
    session_changed(self);
    watch_session(self);
    watch_tell_later(self);
}

rk_session *session_create(app *owner, saver *file, uint32_t flags, rk_problem *problem)
{
    rk_session *self = calloc(1, sizeof *self);
    if (!self) {
        saver_close(file);
        rk_out_of_memory(problem);
        return NULL;
    }
    *self = (rk_session){owner, owner->sessions, &owner->sessions, flags, .game = file};
    if (self->next)
        self->next->link = &self->next;
    owner->sessions = self;
    if (flags & RK_SESSION_REMOTE)
        workers_share(&owner->workers);
    if (file) {
        file->listener = on_saver_event;
        file->context = self;
    }
    session_changed(self);
    return self;
}

void session_close(rk_session *self)
{
    if (!self)
        return;
    self->listener = NULL;
    if (self->game)
        self->game->listener = NULL;
    clock_close(self);
    seating_close(self);
    free(self->inbox.first);
    while (self->mode)
        mode_leave(self->mode);
    turn_close(self);
    watch_forget(self);
    *self->link = self->next;
    if (self->next)
        self->next->link = self->link;
    saver_close(self->game);
    session_drop_cache(self);
    if (self->trees)
        self->trees->release(self->trees);
    free(self->news_detail);
    free(self);
}

void session_go_on(rk_session *self)
{
    clock_keep(self);
    seating_follow(self);
    seating_refresh(self);
    watch_session(self);
    clock_follow(self);
    turn_begin(self);
}

saving_policy saving_policy_of(uint32_t flags)
{
    if (flags & RK_SESSION_UNSTORED)
        return SAVE_NEVER;
    return flags & RK_SESSION_REMOTE ? SAVE_OR_REFUSE : SAVE_OR_WARN;
}

rk_outcome session_outcome(const rk_session *self)
{
    const record *kept = session_record(self);
    rk_outcome outcome = record_outcome(kept);
    rk_move moves[RK_MAX_MOVES];
    bool plays_on = self->flags & RK_SESSION_PLAYS_ON && outcome.result == RK_DRAW &&
                    kept->line.rules->moves(kept->line.rules, &kept->line.position, moves) > 0;
    return plays_on ? (rk_outcome){.result = RK_ONGOING} : outcome;
}

bool session_is_over(const rk_session *self)
{
    return self->game && session_outcome(self).result != RK_ONGOING;
}

bool session_seats_computer(const rk_session *self, rk_side side)
{
    return !(self->flags & SESSION_BY_HAND) && is_computer(&session_setup(self)->players[side]);
}

bool session_is_study(const rk_session *self)
{
    const game_setup *setup = session_setup(self);
    const record *kept = session_record(self);
    const node *last = record_node(kept, kept->head);
    bool played_on = kept->now.clock_started || last->child;
    bool came_ended = kept->head == kept->tagged_end && session_is_over(self);
    return setup->origin != RK_ORIGIN_PLAYED && count_computers(setup->players) == 0 &&
           !kept->control.initial && !played_on && !last->ending.reason &&
           (setup->origin == RK_ORIGIN_SET_UP || !came_ended);
}

const game *session_board(const rk_session *self)
{
    return self->mode->board ? self->mode->board : &session_record(self)->line;
}

const char *session_profile(const rk_session *self)
{
    if (self->flags & SESSION_GUEST)
        return "";
    if (self->seat.profile)
        return self->seat.profile;
    return self->game ? session_setup(self)->profile : self->mode->profile;
}

uint64_t session_seed(const rk_session *self)
{
    return self->game ? session_setup(self)->seed : self->mode->seed;
}

bool session_is_among_servers(const rk_session *self)
{
    return self->app->shared && self->flags & RK_SESSION_REMOTE && self->game &&
           saver_follows_store(self->game);
}

uint64_t people_stamp(const rk_session *self)
{
    const app *owner = self->app;
    if (!owner->connection || self->flags & (RK_SESSION_UNSTORED | SESSION_BY_HAND))
        return 0;
    return rk_mix(owner->store->edition(owner->connection), owner->people_changes) | 1;
}

bool session_refresh(rk_session *self, rk_problem *problem)
{
    uint64_t stamp = people_stamp(self);
    if (self->game && !saver_refresh(self->game, problem))
        return false;
    self->refreshed = stamp;
    bool news = self->rated.edition && rated_refresh(self); /* a view has shown it */
    news |= seating_refresh(self);
    news |= self->inbox.stamp && inbox_refresh(self);
    if (news) {
        session_changed(self);
        watch_tell_later(self);
    }
    return true;
}

void session_changed(rk_session *self)
{
    self->stamp = ++self->app->last_stamp;
}

void session_drop_cache(rk_session *self)
{
    if (self->cache)
        self->cache->release(self->cache);
    self->cache = NULL;
}

void session_set_news(rk_session *self, session_news news, const char *detail)
{
    free(self->news_detail);
    self->news = news;
    self->news_count++;
    self->news_detail = detail ? strdup(detail) : NULL;
    session_changed(self);
}

void session_listen(rk_session *self, rk_session_listener *listener, void *context)
{
    self->listener = listener;
    self->listener_context = context;
    self->listener_is_behind = false;
    seating_follow(self);
    watch_session(self);
}

void session_notify(rk_session *self)
{
    self->listener_is_behind = false;
    if (self->listener)
        self->listener(self->listener_context, self);
}
