#include "session/turn.h"

#include "seats/move_job.h"
#include "session/stored.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <stdlib.h>

/* The least time that a paced move takes: long enough to see one's own move land first, and
 * between two computers long enough to follow. */
enum { PACE_OF_REPLY = 300, PACE_OF_EXHIBITION = 700 };

typedef struct turn {
    rk_session *session;
    move_job *choosing;
    int64_t due;
    event_timer pace;
} turn;

static void end_turn(turn *self)
{
    events_stop_timer(&self->session->app->events, &self->pace);
    move_job_release(self->choosing);
    session_changed(self->session);
    free(self);
}

static void keep(rk_text *kept, rk_text *fresh)
{
    rk_text_free(kept);
    *kept = *fresh;
    *fresh = (rk_text){0};
}

/* A move that the store would not take waits, and the computer seems to think on. */
static void keep_back(turn *self, const char *trouble)
{
    rk_session *session = self->session;
    session->turn = self;
    events_start_timer(&session->app->events, &self->pace, SAVE_RETRY_MILLISECONDS);
    if (!session->save_trouble) {
        session_set_trouble(session, trouble);
        session_notify(session);
    }
}

static void adopt_reply(rk_session *session, rk_side side, move_job *done)
{
    keep(&session->memory[side], &done->reply.memory);
    keep(&session->remark, &done->reply.remark);
    if (done->failed && !session->script_failure_told) {
        session->script_failure_told = true;
        session_set_news(session, NEWS_SCRIPT_FAILED, done->problem.detail);
    }
}

static void land(void *context)
{
    turn *self = context;
    rk_session *session = self->session;
    rk_move move = self->choosing->reply.move;
    rk_side side = game_turn(&session->game);
    rk_problem cause = {.voice = app_voice(session->app)};
    session->turn = NULL; /* makes room for the next */
    if (move == RK_NO_MOVE || session_apply(session, move, &cause)) {
        adopt_reply(session, side, self->choosing);
    } else if (rk_problem_is(&cause, "store_unavailable") || rk_problem_is(&cause, "bad_store")) {
        keep_back(self, cause.detail);
        return;
    }
    end_turn(self);
    session_notify(session);
}

static void on_chosen(void *context, move_job *done)
{
    (void)done;
    turn *self = context;
    int64_t early = self->due - rk_now_milliseconds();
    if (early > 0)
        events_start_timer(&self->session->app->events, &self->pace, early);
    else
        land(self);
}

int64_t turn_pace(const rk_session *session)
{
    if (!(session->flags & RK_SESSION_PACED))
        return 0;
    return count_computers(session->setup.players) == 2 ? PACE_OF_EXHIBITION : PACE_OF_REPLY;
}

void turn_begin(rk_session *session)
{
    bool gone = session->deleted && session->flags & RK_SESSION_REMOTE;
    if (session->turn || session->turn_held || gone || !session_awaits_computer(session))
        return;
    rk_side side = game_turn(&session->game);
    move_request request = {
        .game = &session->game,
        .player = session->setup.players[side],
        .seed = session->setup.seed,
        .memory = &session->memory[side],
    };
    turn *self = calloc(1, sizeof *self);
    move_job *started = self ? move_job_start(session->app, &request, on_chosen, self) : NULL;
    if (!started) {
        free(self);
        rk_problem problem = {.voice = app_voice(session->app)};
        rk_out_of_memory(&problem);
        session_set_news(session, NEWS_SCRIPT_FAILED, problem.detail);
        return;
    }
    *self = (turn){session, started, rk_now_milliseconds() + turn_pace(session),
                   .pace = {.due = land, .context = self}};
    session->turn = self;
    session_changed(session);
}

void turn_cancel(rk_session *session)
{
    if (session->turn)
        end_turn(session->turn);
    session->turn = NULL;
}
