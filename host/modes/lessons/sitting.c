#include "modes/lessons/sitting.h"

#include "session/turn.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

static void note_trouble(sitting *self, const rk_problem *cause)
{
    rk_text_cut(&self->trouble, 0);
    rk_text_add_harmless(&self->trouble, cause->detail);
}

static void stop_reply(sitting *self)
{
    events_stop_timer(&self->session->app->events, &self->pace);
    move_job_release(self->reply);
    self->reply = NULL;
}

static void land_reply(void *context)
{
    sitting *self = context;
    const rk_rules *rules = self->game.rules;
    rk_move move = self->reply->reply.move;
    rk_problem cause = self->reply->problem;
    stop_reply(self);
    char text[RK_MOVE_TEXT_SIZE];
    if (move != RK_NO_MOVE)
        rules->write_move(rules, &self->game.position, move, RK_NOTATION_UCI, text);
    if (move == RK_NO_MOVE || !self->teacher->play(self->lesson, text, &cause) ||
        !sitting_follow(self, &cause))
        note_trouble(self, &cause);
    session_changed(self->session);
    session_notify(self->session);
}

static void on_reply_chosen(void *context, move_job *done)
{
    (void)done;
    sitting *self = context;
    int64_t early = self->reply_due - rk_now_milliseconds();
    if (early > 0)
        events_start_timer(&self->session->app->events, &self->pace, early);
    else
        land_reply(self);
}

static bool start_reply(sitting *self, const char *level, rk_problem *problem)
{
    rk_session *session = self->session;
    move_request request = {
        .game = &self->game, .player.level = level, .seed = session->setup.seed};
    self->pace = (event_timer){.due = land_reply, .context = self};
    self->reply_due = rk_now_milliseconds() + turn_pace(session);
    self->reply = move_job_start(session->app, &request, on_reply_chosen, self);
    return self->reply || rk_out_of_memory(problem);
}

static void find_sequel(sitting *self)
{
    syllabus list;
    const syllabus_entry *own = NULL;
    if (syllabus_read(&list, self->session->app, self->session->setup.profile, NULL, NULL))
        own = syllabus_find(&list, rk_text_get(&self->id), NULL);
    const syllabus_entry *sequel = own ? syllabus_after(&list, own) : NULL;
    rk_text_cut(&self->sequel, 0);
    rk_text_add(&self->sequel, sequel ? sequel->summary.id : "");
    syllabus_free(&list);
}

static void say_not_saved(rk_text *words, const char *cause, const rk_voice *voice)
{
    RK_SAY(words, voice, "Your progress is not being saved. {1}", cause);
}

/* A finished lesson is taken again from its start. The lesson goes on while the store fails. */
static void store_progress(sitting *self, const rk_step *step)
{
    bool finished = step->finished;
    progress reached = {finished ? 0 : step->index, finished || self->progress.finished};
    if (self->progress_is_stored && !finished && reached.step == self->progress.step)
        return;
    if (finished)
        find_sequel(self);

    app *owner = self->session->app;
    const char *profile = self->session->setup.profile;
    const char *id = rk_text_get(&self->id);
    rk_problem cause = {.voice = app_voice(owner)};
    bool moved_on = reached.step != self->progress.step || finished || self->trouble.length > 0;
    self->progress = reached;
    self->progress_is_stored =
        (!moved_on || progress_write(owner, profile, id, reached, &cause)) &&
        progress_write_next(owner, profile, finished ? rk_text_get(&self->sequel) : id, &cause);
    rk_text_cut(&self->trouble, 0);
    if (!self->progress_is_stored)
        say_not_saved(&self->trouble, cause.detail, cause.voice);
}

void sitting_warn(const sitting *self, rk_text *words, const rk_voice *voice)
{
    const char *waiting = progress_trouble(self->session->app, self->session->setup.profile);
    if (self->trouble.length > 0)
        rk_text_add(words, rk_text_get(&self->trouble));
    else if (waiting)
        say_not_saved(words, waiting, voice);
}

static bool replay(sitting *self, const rk_step *step, rk_problem *problem)
{
    game_free(&self->game);
    game_init(&self->game, step->rules, &step->start);
    self->session->stand_in = &self->game;
    for (uint32_t i = 0; i < step->move_count; i++)
        if (!game_play(&self->game, step->moves[i], problem))
            return false;
    return true;
}

bool sitting_follow(sitting *self, rk_problem *problem)
{
    stop_reply(self);
    self->session->revision++;
    session_changed(self->session);
    const rk_step *step = self->teacher->show(self->lesson, rk_voice_of(problem));
    if (!step)
        return rk_out_of_memory(problem);
    if (!replay(self, step, problem) ||
        (step->task == RK_TASK_OPPONENT && !start_reply(self, step->level, problem)))
        return false;
    store_progress(self, step);
    return true;
}

static bool take_up(sitting *self, const syllabus_entry *entry, rk_problem *problem)
{
    const course *from = entry->course;
    rk_lesson *lesson =
        from->teacher->start(from->lessons, entry->summary.id, entry->progress.step, problem);
    if (!lesson)
        return false;
    if (self->lesson)
        self->teacher->end(self->lesson);
    self->teacher = from->teacher;
    self->lesson = lesson;
    self->progress = entry->progress;
    self->progress_is_stored = false;
    rk_text_cut(&self->trouble, 0);
    rk_text_cut(&self->id, 0);
    rk_text_add(&self->id, entry->summary.id);
    return sitting_follow(self, problem);
}

bool sitting_begin(sitting *self, const char *id, rk_problem *problem)
{
    syllabus list;
    const syllabus_entry *entry = NULL;
    if (syllabus_read(&list, self->session->app, self->session->setup.profile, NULL, problem))
        entry = syllabus_find(&list, id, problem);
    bool begun = entry && take_up(self, entry, problem);
    syllabus_free(&list);
    return begun;
}

void sitting_end(sitting *self)
{
    stop_reply(self);
    if (self->lesson)
        self->teacher->end(self->lesson);
    game_free(&self->game);
    rk_text_free(&self->id);
    rk_text_free(&self->sequel);
    rk_text_free(&self->trouble);
}
