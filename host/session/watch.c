#include "session/watch.h"

#include "session/session.h"

#include <rookery/support/clock.h>

/* A round asks the store about every listening session, so a burst of saves shares one, and rounds
 * take only a small share of the time. */
enum { LEAST_REST = 1, MOST_REST = 50, REST_FOR_WORK = 5, SETTLING_MILLISECONDS = 50 };

static void catch_up(void *context)
{
    rk_session *session = context;
    session_refresh(session, NULL);
    events_stop_timer(&session->app->events, &session->catch_up);
    if (session->listener_is_behind)
        session_notify(session);
}

static void make_round(void *context)
{
    app *owner = context;
    store_watch *self = owner->watch;
    self->scheduled = false;
    int64_t began = rk_now_milliseconds();
    self->next_round = began + LEAST_REST;
    uint64_t edition = owner->connection ? owner->store->edition(owner->connection) : 0;
    if (edition == self->edition && !self->owed)
        return;
    self->edition = edition;
    self->owed = false;

    /* A listener may close any session. */
    for (rk_session *each = owner->sessions; each; each = self->upcoming) {
        self->upcoming = each->next;
        if (each->listener)
            catch_up(each);
    }
    if (self->listener)
        self->listener(self->context);
    int64_t now = rk_now_milliseconds(), rest = LEAST_REST + REST_FOR_WORK * (now - began);
    self->next_round = now + (rest < MOST_REST ? rest : MOST_REST);
}

static void schedule_round(app *owner)
{
    store_watch *self = owner->watch;
    if (self->scheduled)
        return;
    self->scheduled = true;
    self->soon = (event_timer){.due = make_round, .context = owner};
    int64_t wait = self->next_round - rk_now_milliseconds();
    events_start_timer(&owner->events, &self->soon, wait > 0 ? wait : 0);
}

static void on_holds_settled(void *context)
{
    app *owner = context;
    owner->watch->settling = false;
    people_changed(owner);
}

/* A process that is ending may not have let go of everything yet. */
static void on_store_written(void *context)
{
    app *owner = context;
    store_watch *self = owner->watch;
    if (owner->store->hear(owner->connection) && !self->settling) {
        self->settling = true;
        self->settled = (event_timer){.due = on_holds_settled, .context = owner};
        events_start_timer(&owner->events, &self->settled, SETTLING_MILLISECONDS);
    }
    schedule_round(owner);
}

static void owe_round(app *owner)
{
    owner->watch->owed = true;
    schedule_round(owner);
}

/* Where the store offers no descriptor, a change is still found by refresh() and by saving. */
static bool start_watching(app *owner)
{
    event_source *changes = &owner->watch->changes;
    if (changes->ready)
        return true;
    *changes = (event_source){owner->store->watch(owner->connection), on_store_written, owner};
    if (changes->descriptor < 0 || !events_watch(&owner->events, changes))
        changes->ready = NULL;
    return changes->ready != NULL;
}

void watch_store(app *owner)
{
    start_watching(owner);
}

/* Even a lesson may hear of a challenge. */
void watch_session(rk_session *session)
{
    app *owner = session->app;
    if (!people_stamp(session) || !(session->listener || seating_is_live(session)) ||
        !start_watching(owner))
        return;
    if (session->game && saver_follows_store(session->game) &&
        session->game->edition != owner->store->edition(owner->connection))
        watch_catch_up(session);
}

void watch_catch_up(rk_session *session)
{
    if (!session->listener && !session_is_seated(session))
        return;
    session->catch_up.due = catch_up;
    session->catch_up.context = session;
    events_start_timer(&session->app->events, &session->catch_up, 0);
}

void watch_tell_later(rk_session *session)
{
    if (!session->listener)
        return;
    session->listener_is_behind = true;
    watch_catch_up(session);
}

void watch_people(app *owner)
{
    owe_round(owner);
}

void watch_listen(app *owner, rk_people_listener *listener, void *context)
{
    owner->watch->listener = listener;
    owner->watch->context = context;
    if (listener && app_connect(owner, NULL))
        start_watching(owner);
}

/* Of a server's sessions, only the lessons warn of it. */
void watch_unsaved(app *owner)
{
    for (rk_session *each = owner->sessions; each; each = each->next)
        if (!(each->flags & RK_SESSION_REMOTE) || !each->game) {
            session_changed(each);
            watch_tell_later(each);
        }
}

void watch_forget(rk_session *session)
{
    events_stop_timer(&session->app->events, &session->catch_up);
    store_watch *self = session->app->watch;
    if (self->upcoming == session)
        self->upcoming = session->next;
}
