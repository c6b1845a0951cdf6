/* Tells listeners what other processes have stored. It sleeps until the store's descriptor wakes
 * it. */
#ifndef HOST_SESSION_WATCH_H
#define HOST_SESSION_WATCH_H

#include "base/events.h"

#include <rookery/people.h>

struct app;

/* Starts zeroed, and needs no closing: the descriptor is the store's. */
typedef struct store_watch {
    event_source changes;
    event_timer soon, settled;
    bool scheduled, settling;
    int64_t next_round;   /* the earliest */
    bool owed;            /* some session needs a look even if the store is unchanged */
    uint64_t edition;     /* of the store, at the last round */
    rk_session *upcoming; /* in the round that is under way */
    rk_people_listener *listener;
    void *context;
} store_watch;

/* For a server that must hear of the store even while no session listens. */
void watch_store(struct app *owner);

/* To be called when a session gets a listener, and when it is first stored. */
void watch_session(rk_session *session);

/* Has dispatch() call the session's listener, if it has one. */
void watch_tell_later(rk_session *session);

/* Has dispatch() refresh the session, and tell its listener of any news. */
void watch_catch_up(rk_session *session);

/* For the app's `on_people_changed`, and for whoever wants to hear of that. */
void watch_people(struct app *owner);
void watch_listen(struct app *owner, rk_people_listener *listener, void *context);

/* What waits among the unsaved has changed, which views warn of. */
void watch_unsaved(struct app *owner);

/* For a session that is being closed. */
void watch_forget(rk_session *session);

#endif
