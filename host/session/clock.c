#include "session/clock.h"

#include "session/changes.h"
#include "session/watch.h"

#include <rookery/support/clock.h>
#include <rookery/support/squares.h>

/* A board warns in the last eighth of the time, but within these bounds. */
enum { LOW_DIVISOR = 8, LEAST_LOW = 10000, MOST_LOW = 60000 };

/* A program that only peeks at a game does not disturb one that has it open. */
enum { LEAST_TIME_TO_STORE = 250 };

static rk_side side_to_move(const rk_session *session)
{
    return game_turn(&session_record(session)->line);
}

static bool read_head(const rk_session *session, int64_t left[2])
{
    const record *kept = session_record(session);
    return kept->control.initial > 0 &&
           record_clocks(kept, kept->head, side_to_move(session), left);
}

static int64_t time_at_turn(const rk_session *session)
{
    int64_t left[2];
    return read_head(session, left) ? left[side_to_move(session)] : 0;
}

static bool runs_for_person(const rk_session *session)
{
    return session->clock.running && !session_seats_computer(session, side_to_move(session));
}

int64_t clock_used(const rk_session *session)
{
    if (!session->clock.running)
        return 0;
    int64_t used = rk_now_milliseconds() - session->clock.began;
    return used < time_at_turn(session) ? used : time_at_turn(session);
}

bool clock_check(rk_session *session, rk_problem *problem)
{
    if (!runs_for_person(session) || clock_used(session) < time_at_turn(session))
        return true;
    watch_tell_later(session); /* the action that found the flag down may well be refused */
    return session_flag(session, problem);
}

static void on_flag(void *context)
{
    rk_session *session = context;
    /* A move that another process has stored may have come in time. */
    if (!session_refresh(session, NULL) && session->flags & RK_SESSION_REMOTE &&
        session->game->deleted)
        return;
    if (!clock_check(session, NULL) && runs_for_person(session) &&
        clock_used(session) == time_at_turn(session))
        events_start_timer(&session->app->events, &session->clock.flag, SAVE_RETRY_MILLISECONDS);
    session_notify(session);
}

static int64_t shared_now(const rk_session *session)
{
    return session->app->store->now(session->app->connection);
}

static bool is_shared(const rk_session *session)
{
    return session_is_seated(session) || session_is_among_servers(session);
}

static bool is_kept(const rk_session *session)
{
    return !is_shared(session) || session->clock.kept || session->seat.news.clock_kept;
}

hold_name clock_hold(const rk_session *session)
{
    return hold_of(HOLD_OF_CLOCK, session->game->file.id);
}

bool clock_mark_turn(const rk_session *session, edit *mark)
{
    bool needed = is_shared(session) && session_record(session)->control.initial &&
                  saver_follows_store(session->game);
    if (needed)
        *mark = (edit){EDIT_USED, .since = shared_now(session)};
    return needed;
}

/* If the store refuses, this process at least knows. */
static void wind_up(rk_session *session)
{
    at_head *now = &session_record(session)->now;
    edit mark;
    if (!now->clock_started || !clock_mark_turn(session, &mark))
        return;
    mark.number = now->used;
    now->since = mark.since;
    saver_change(session->game, &mark, 1, NULL);
}

void clock_keep(rk_session *session)
{
    if (!session->game)
        return;
    bool keeps = session->flags & RK_SESSION_REMOTE && is_shared(session) &&
                 session_record(session)->control.initial && saver_follows_store(session->game) &&
                 !session_is_over(session);
    if (keeps && !session->clock.kept && !session->game->gathered &&
        !hold_has_other(session->app, clock_hold(session), false))
        wind_up(session);
    hold_set(session->app, clock_hold(session), &session->clock.kept, keeps);
}

static void start(rk_session *session, int64_t used)
{
    running_clock *self = &session->clock;
    const record *kept = session_record(session);
    int64_t left[2];
    events_stop_timer(&session->app->events, &self->flag);
    *self = (running_clock){
        .running = kept->now.clock_started && kept->head != ROOT && read_head(session, left) &&
                   !(session->flags & SESSION_BY_HAND) && !session_is_over(session) &&
                   is_kept(session),
        .ply = kept->line.ply,
        .began = rk_now_milliseconds() - used,
        .flag = {.due = on_flag, .context = session},
        .kept = self->kept,
    };
    if (runs_for_person(session))
        events_start_timer(&session->app->events, &self->flag, time_at_turn(session) - used);
}

void clock_follow(rk_session *session)
{
    if (!session->game)
        return;
    const at_head *now = &session_record(session)->now;
    /* Servers mark the turn in any game, and their clock stops with the last of them. */
    bool ran = now->since &&
               (is_shared(session) ? is_kept(session)
                                   : hold_has_other(session->app, clock_hold(session), false));
    int64_t run = ran ? shared_now(session) - now->since : 0;
    start(session, now->used + (run > 0 ? run : 0));
}

void clock_reloaded(rk_session *session)
{
    if (is_shared(session)) {
        clock_keep(session);
        clock_follow(session);
        return;
    }
    const record *kept = session_record(session);
    int64_t used = session->clock.ply == kept->line.ply ? clock_used(session) : 0;
    start(session, used > kept->now.used ? used : kept->now.used);
}

static bool runs_on_elsewhere(const rk_session *session)
{
    return is_shared(session)
               ? hold_has_other(session->app, clock_hold(session), session->clock.kept)
               : saver_next_twin(session->game, NULL) != NULL;
}

void clock_close(rk_session *session)
{
    events_stop_timer(&session->app->events, &session->clock.flag);
    int64_t used =
        runs_for_person(session) && !runs_on_elsewhere(session) ? clock_used(session) : 0;
    if (used > 0 && used >= session_record(session)->now.used + LEAST_TIME_TO_STORE)
        saver_change(session->game, &(edit){EDIT_USED, .number = (int32_t)used}, 1, NULL);
    if (session->clock.kept)
        hold_set(session->app, clock_hold(session), &session->clock.kept, false);
}

int32_t clock_after_move(const rk_session *session, int64_t used)
{
    int64_t left[2];
    if (!read_head(session, left))
        return NO_CLOCK;
    int64_t rest = left[side_to_move(session)] - (session->clock.running ? used : 0);
    rest = (rest > 1 ? rest : 1) + session_record(session)->control.increment;
    return rest < INT32_MAX ? (int32_t)rest : INT32_MAX;
}

rk_view_clock clock_read(const rk_session *session, uint32_t ply, rk_side turn)
{
    const record *kept = session_record(session);
    bool live = session->clock.running || ply == kept->line.ply;
    int64_t low = kept->control.initial / LOW_DIVISOR;
    rk_view_clock read = {
        .running = runs_for_person(session) || (session->clock.running && session->turn.moving),
        .side = live ? side_to_move(session) : turn,
        .read_at = rk_now_milliseconds(),
        .low = low < LEAST_LOW  ? LEAST_LOW
               : low > MOST_LOW ? MOST_LOW
                                : low,
    };
    read.shown =
        record_clocks(kept, live ? kept->head : record_node_at(kept, ply), read.side, read.left);
    if (!read.shown)
        return (rk_view_clock){0};
    if (read.running)
        read.left[read.side] -= clock_used(session);
    else if (live && record_node(kept, kept->head)->ending.reason == END_TIMEOUT)
        read.left[read.side] = 0;
    else if (live && kept->now.used <= read.left[read.side])
        read.left[read.side] -= kept->now.used;
    return read;
}
