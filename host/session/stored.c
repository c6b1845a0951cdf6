#include "session/stored.h"

#include "base/report.h"
#include "session/left_game.h"
#include "session/stored_form.h"
#include "session/turn.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static bool write_to_store(void *context, const rk_stored_game *stored, rk_problem *problem)
{
    const rk_session *self = context;
    app *owner = self->app;
    return app_connect(owner, problem) &&
           owner->store->save(owner->connection, stored, self->stored_revision, problem);
}

bool session_write(rk_session *self, rk_problem *problem)
{
    if (session_as_stored(self, write_to_store, self, problem))
        return true;
    if (!rk_problem_is(problem, "stale_revision") || !session_is_unsaved(self))
        return false;
    session_make_id(self);
    self->stored_revision = 0;
    session_set_news(self, NEWS_KEPT_APART, NULL);
    return session_as_stored(self, write_to_store, self, problem);
}

rk_session *session_resume(app *owner, const char *id, uint32_t flags, rk_problem *problem)
{
    rk_session *left = left_game_take(owner, id);
    rk_session *self = left ? left : session_load(owner, id, flags, problem);
    if (!self || (left && !session_reopen(left, flags, problem)))
        return NULL;
    if (!(flags & RK_SESSION_REMOTE)) {
        if (left)
            session_save(self, NULL);
        else
            owner->store->touch(owner->connection, id, NULL);
        if (!session_is_over(self))
            session_set_news(self, NEWS_RESUMED, NULL);
    }
    turn_begin(self);
    return self;
}

/* Takes over the moves that another process has stored. */
static bool reload(rk_session *self, rk_problem *problem)
{
    rk_session *fresh = session_load(self->app, self->id, self->flags, problem);
    if (!fresh)
        return false;
    turn_cancel(self);
    game mine = self->game;
    self->game = fresh->game;
    fresh->game = mine;
    pgn_annotations my_annotations = self->annotations;
    self->annotations = fresh->annotations;
    fresh->annotations = my_annotations;
    rk_text my_tags = self->tags;
    self->tags = fresh->tags;
    fresh->tags = my_tags;
    self->outcome = fresh->outcome;
    self->revision = self->stored_revision = fresh->revision;
    session_close(fresh);
    session_tell_guide(self, CHANGE_REWOUND);
    rk_text_free(&self->remark);
    session_set_trouble(self, NULL);
    session_set_news(self, NEWS_CHANGED_ELSEWHERE, NULL);
    watch_tell_later(self);
    return true;
}

void session_set_trouble(rk_session *self, const char *trouble)
{
    if (!trouble && !self->save_trouble)
        return;
    free(self->save_trouble);
    self->save_trouble = trouble ? strdup(trouble) : NULL;
    session_changed(self);
    events_stop_timer(&self->app->events, &self->save_again);
}

static void forget_store(rk_session *self)
{
    if (self->deleted)
        return;
    self->deleted = true;
    if (self->flags & RK_SESSION_REMOTE)
        turn_cancel(self);
    session_set_trouble(self, RK_TR(app_voice(self->app), "It has been deleted from the store."));
    watch_tell_later(self);
}

static bool fail_as_deleted(const rk_session *self, rk_problem *problem)
{
    return RK_FAIL(problem, "not_found", "The game {1} has been deleted.", self->id);
}

static void save_again(void *context)
{
    rk_session *self = context;
    session_save(self, NULL);
    turn_begin(self);
    if (!self->save_trouble)
        session_notify(self);
}

static void keep_trying(rk_session *self, const char *trouble)
{
    session_set_trouble(self, trouble);
    events_stop_timer(&self->app->events, &self->save_again);
    self->save_again = (event_timer){.due = save_again, .context = self};
    events_start_timer(&self->app->events, &self->save_again, SAVE_RETRY_MILLISECONDS);
}

/* Games that were left come first, so that this one is the profile's last. */
static bool write_in_turn(rk_session *self, rk_problem *problem)
{
    return (self->flags & RK_SESSION_REMOTE || unsaved_store(self->app, problem)) &&
           session_write(self, problem);
}

save_outcome session_save(rk_session *self, rk_problem *problem)
{
    if (self->flags & RK_SESSION_UNSTORED)
        return SAVE_ACCEPTED;
    bool remote = self->flags & RK_SESSION_REMOTE;
    rk_problem cause = {.voice = remote ? rk_voice_of(problem) : app_voice(self->app)};
    if (self->deleted ? fail_as_deleted(self, &cause) : write_in_turn(self, &cause)) {
        bool first = self->stored_revision == 0;
        self->stored_revision = self->revision;
        if (first)
            watch_session(self);
        session_set_trouble(self, NULL);
        return SAVE_ACCEPTED;
    }
    if (rk_problem_is(&cause, "stale_revision") && reload(self, &cause)) {
        RK_FAIL(problem, "stale_revision",
                "This game was changed elsewhere first, so your change was not made.");
        return SAVE_OVERTAKEN;
    }
    if (rk_problem_is(&cause, "not_found"))
        forget_store(self);
    else if (!remote)
        keep_trying(self, cause.detail);
    if (!remote)
        return SAVE_ACCEPTED;
    problem_pass_on(problem, &cause);
    return SAVE_REFUSED;
}

static bool catch_up(rk_session *self, rk_problem *problem)
{
    const app *owner = self->app;
    rk_problem cause = {.voice = rk_voice_of(problem)};
    int64_t stored;
    if (!owner->store->revision(owner->connection, self->id, &stored, &cause)) {
        if (rk_problem_is(&cause, "not_found"))
            forget_store(self);
        return problem_pass_on(problem, &cause);
    }
    /* Unsaved moves are never given up. The next try at saving keeps both games. */
    if (stored == self->stored_revision || session_is_unsaved(self))
        return true;
    if (!reload(self, problem))
        return false;
    turn_begin(self);
    return true;
}

bool session_refresh(rk_session *self, rk_problem *problem)
{
    if (self->deleted)
        return fail_as_deleted(self, problem);
    if (!session_follows_store(self))
        return true;

    /* Asked first, so that whatever is stored after it brings another look. */
    uint64_t edition = self->app->store->edition(self->app->connection);
    if (edition != self->store_edition && !catch_up(self, problem))
        return false;
    self->store_edition = edition;
    return true;
}

bool stored_game_delete(app *owner, const char *id, rk_problem *problem)
{
    if (!app_connect(owner, problem) || !owner->store->remove(owner->connection, id, problem))
        return false;
    for (rk_session *each = owner->sessions; each; each = each->next)
        if (strcmp(each->id, id) == 0)
            forget_store(each);
    return true;
}
