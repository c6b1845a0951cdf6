#include "modes/lesson.h"

#include "modes/aside.h"
#include "modes/general.h"
#include "modes/lesson_stars.h"
#include "modes/puzzles/training.h"
#include "saving/profile_values.h"

#include <string.h>

typedef struct lesson_mode {
    mode base;
    const rk_teacher *teacher;
    course *course; /* held while there is a lesson */
    rk_lesson *lesson;
    rk_text id;
    uint32_t count;  /* of its steps */
    rk_text next_id; /* at its end: the lesson to go on with, or empty */
    game board;      /* the step's moves */
    rk_text level;   /* that is to move, or empty */
    bool wants_move; /* of the learner */

    progress progress;
    bool catching_up; /* on skipped steps, so those that are done are passed over */
    bool leads;       /* it was unfinished when it was opened, so the course goes on from it */
    course_standing standing; /* once it is finished */
    rk_text stored_next;
    rk_text trouble; /* why the progress is not stored */
} lesson_mode;

static void find_next(lesson_mode *self)
{
    lesson_list list;
    const listed_lesson *own = NULL;
    if (lesson_list_read(&list, self->base.session->app, self->base.profile, NULL, NULL))
        own = lesson_list_find(&list, rk_text_get(&self->id), NULL);
    const listed_lesson *next = own ? lesson_list_after(&list, own) : NULL;
    self->standing = own ? standing_after(&list, own) : (course_standing){0};
    rk_text_cut(&self->next_id, 0);
    rk_text_add(&self->next_id, next ? next->id : "");
    lesson_list_free(&list);
}

/* A solved step is not asked again. A finished lesson rests at step 0. */
static uint32_t step_to_go_on_with(const lesson_mode *self, const rk_step *step)
{
    const progress *reached = &self->progress;
    uint32_t at = step->ended ? self->count : step->index + step->solved;
    if (step->solved && !reached->finished)
        at = progress_first_undone(reached, at, self->count);
    if (at >= self->count && !reached->finished)
        at = progress_first_undone(reached, 0, self->count);
    return at < self->count ? at : 0;
}

static void mark_step(lesson_mode *self, uint32_t index, char letter)
{
    progress *reached = &self->progress;
    if (index < self->count && reached->steps[index] != STEP_DONE)
        reached->steps[index] = letter;
    reached->finished |= progress_first_undone(reached, 0, self->count) == self->count;
}

static bool store_next(lesson_mode *self, const rk_step *step, rk_problem *cause)
{
    bool over = step->ended || self->progress.finished;
    const char *next = rk_text_get(over ? &self->next_id : &self->id);
    if (!self->leads || strcmp(next, rk_text_get(&self->stored_next)) == 0)
        return true;
    if (!progress_write_next(self->base.session->app, self->base.profile, next, cause))
        return false;
    rk_text_cut(&self->stored_next, 0);
    rk_text_add(&self->stored_next, next);
    return true;
}

/* Stores what differs from `before`. The lesson goes on while the store fails. */
static void store_progress(lesson_mode *self, const rk_step *step, const progress *before)
{
    progress *reached = &self->progress;
    if (step->solved)
        mark_step(self, step->index, STEP_DONE);
    reached->step = step_to_go_on_with(self, step);
    if (step->ended || reached->finished != before->finished)
        find_next(self);

    app *owner = self->base.session->app;
    rk_problem cause = {.voice = app_voice(owner)};
    bool failing = self->trouble.length > 0 || values_trouble(owner, self->base.profile);
    if (failing)
        rk_text_cut(&self->stored_next, 0);
    bool changed = reached->step != before->step || reached->finished != before->finished ||
                   memcmp(reached->steps, before->steps, RK_MAX_STEPS) != 0 || failing;
    bool stored = (!changed || progress_write(owner, self->base.profile, rk_text_get(&self->id),
                                              *reached, &cause)) &&
                  store_next(self, step, &cause);
    rk_text_cut(&self->trouble, 0);
    if (!stored)
        rk_text_add(&self->trouble, cause.detail);
}

/* After the teacher has taken a move or a button: shows and stores the step that it has come to,
 * and lets the computer answer. */
static bool follow(lesson_mode *self, progress before, rk_problem *problem)
{
    rk_session *session = self->base.session;
    turn_close(session);
    session_set_news(session, NEWS_NONE, NULL);
    self->base.revision++;
    const rk_step *step = self->teacher->show(self->lesson, rk_voice_of(problem));
    if (!step)
        return rk_out_of_memory(problem);
    game_free(&self->board);
    game_init(&self->board, step->rules, &step->start);
    for (uint32_t i = 0; i < step->move_count; i++)
        if (!game_play(&self->board, step->moves[i], problem))
            return false;
    rk_text_cut(&self->level, 0);
    rk_text_add(&self->level, step->task == RK_TASK_OPPONENT ? step->level : "");
    self->wants_move = step->task == RK_TASK_MOVE;
    if (step->tone == RK_TONE_BAD)
        progress_count_wrong_try(session->app, self->base.profile, rk_text_get(&self->id));
    if (step->tone != RK_TONE_PLAIN)
        sound_cue(session, step->tone == RK_TONE_GOOD ? RK_SOUND_RIGHT : RK_SOUND_WRONG);
    store_progress(self, step, &before);
    turn_begin(session);
    return true;
}

static bool go_to(lesson_mode *self, uint32_t index, rk_problem *problem)
{
    rk_lesson *lesson =
        self->teacher->start(self->course->lessons, rk_text_get(&self->id), index, problem);
    if (!lesson)
        return false;
    self->teacher->end(self->lesson);
    self->lesson = lesson;
    return true;
}

static void end_lesson(lesson_mode *self)
{
    if (!self->lesson)
        return;
    self->teacher->end(self->lesson);
    course_release(self->course);
}

/* A finished lesson opens at its end, unless it is being taken again. */
static bool take_up(lesson_mode *self, const listed_lesson *entry, rk_problem *problem)
{
    const course *from = entry->course;
    const progress *reached = &entry->progress;
    uint32_t index = reached->finished && reached->step == 0 ? entry->steps : reached->step;
    rk_lesson *lesson = from->teacher->start(from->lessons, entry->id, index, problem);
    if (!lesson)
        return false;
    end_lesson(self);
    self->teacher = from->teacher;
    self->course = course_hold(from);
    self->lesson = lesson;
    self->count = entry->steps;
    self->progress = *reached;
    self->leads = !reached->finished;
    self->catching_up = self->leads && reached->steps[reached->step] == STEP_SKIPPED;
    rk_text_cut(&self->trouble, 0);
    rk_text_cut(&self->stored_next, 0);
    rk_text_cut(&self->id, 0);
    rk_text_add(&self->id, entry->id);
    return follow(self, self->progress, problem);
}

/* Puts the lesson of that id, or for NULL the next, in place of the one that is running. On
 * failure that one goes on. */
static bool begin(lesson_mode *self, const char *id, rk_problem *problem)
{
    lesson_list list;
    const listed_lesson *entry = NULL;
    if (lesson_list_read(&list, self->base.session->app, self->base.profile, NULL, problem))
        entry = lesson_list_find(&list, id, problem);
    bool begun = entry && take_up(self, entry, problem);
    lesson_list_free(&list);
    return begun;
}

static bool next_lesson(acting *act)
{
    lesson_mode *self = (lesson_mode *)act->mode;
    act->call->ply = RK_LATEST_PLY;
    return begin(self, rk_text_get(&self->next_id), act->problem);
}

/* From the end: to the first skipped step, or with none, to the start. */
static bool go_over_again(acting *act)
{
    lesson_mode *self = (lesson_mode *)act->mode;
    act->call->ply = RK_LATEST_PLY;
    self->catching_up = !self->progress.finished;
    self->leads = self->catching_up;
    return go_to(self, self->progress.step, act->problem) &&
           follow(self, self->progress, act->problem);
}

/* After a button was pressed on the step `left`. */
static bool leave_step(lesson_mode *self, const rk_step *left, rk_problem *problem)
{
    const rk_step *now = self->teacher->show(self->lesson, rk_voice_of(problem));
    if (!now)
        return rk_out_of_memory(problem);
    self->catching_up &= now->index >= left->index;
    if (!now->ended && now->index <= left->index)
        return true;
    mark_step(self, left->index, left->has_task && !left->solved ? STEP_SKIPPED : STEP_DONE);
    if (now->ended && self->progress.finished)
        sound_cue(self->base.session, RK_SOUND_END);
    if (!self->catching_up)
        return true;
    return go_to(self, progress_first_undone(&self->progress, left->index + 1, self->count),
                 problem);
}

static bool press(acting *act)
{
    lesson_mode *self = (lesson_mode *)act->mode;
    act->call->ply = RK_LATEST_PLY;
    const rk_step *shown = self->teacher->show(self->lesson, rk_voice_of(act->problem));
    if (!shown)
        return rk_out_of_memory(act->problem);
    rk_step left = *shown;
    progress before = self->progress;
    return self->teacher->press(self->lesson, act->call->name, act->problem) &&
           leave_step(self, &left, act->problem) && follow(self, before, act->problem);
}

static bool play_text(lesson_mode *self, const char *text, rk_problem *problem)
{
    rk_session *session = self->base.session;
    uint32_t sounds = session->sound.count;
    bool moves = self->wants_move || self->level.length > 0;
    if (!self->teacher->play(self->lesson, text ? text : "", problem) ||
        !follow(self, self->progress, problem))
        return false;
    if (session->sound.count == sounds) /* the task goes on */
        sound_cue_move(session, moves ? self->board.ply : 0);
    return true;
}

static bool takes_move(acting *act)
{
    return !act->session->turn.thinking ||
           RK_FAIL(act->problem, "not_your_turn", "It is the computer's turn.");
}

static bool play_move(acting *act)
{
    act->call->ply = RK_LATEST_PLY;
    return play_text((lesson_mode *)act->mode, act->call->subject, act->problem);
}

static bool can_pass(acting *act)
{
    const lesson_mode *self = (lesson_mode *)act->mode;
    return pass_is_legal(act) &&
           (self->wants_move || RK_FAIL(act->problem, "no_pass", "You cannot pass now."));
}

static bool pass(acting *act)
{
    char text[RK_MOVE_TEXT_SIZE];
    write_pass(act, text);
    act->call->ply = RK_LATEST_PLY;
    return play_text((lesson_mode *)act->mode, text, act->problem);
}

static bool computer_to_move(mode *base, rk_stored_player *player)
{
    const rk_text *level = &((lesson_mode *)base)->level;
    *player = (rk_stored_player){rk_text_get(level), ""};
    return level->length > 0;
}

static bool take_move(mode *base, rk_move move, int64_t used, rk_problem *problem)
{
    (void)used;
    char text[RK_MOVE_TEXT_SIZE];
    position_write_move(base->board->rules, &base->board->position, move, RK_NOTATION_UCI, text);
    return play_text((lesson_mode *)base, text, problem);
}

static void write_ending(const lesson_mode *self, card *draft)
{
    bool finished = self->progress.finished;
    if (finished) {
        draft->shown.done = self->count;
        standing_write(self->standing, self->leads, draft);
    } else {
        draft->shown.done = progress_count(&self->progress, self->count, STEP_DONE);
        RK_SAY(&draft->text, draft->voice,
               "You have done {1} of {2} steps. Solve what you skipped to finish this lesson.",
               rk_number(draft->shown.done).text, rk_number(self->count).text);
    }
    if (self->next_id.length > 0)
        card_add_button(draft, "next-lesson", RK_N("Next lesson"), RK_BUTTON_MAIN, next_lesson);
    card_add_button(draft, "again", finished ? RK_N("Start again") : RK_N("Try the skipped steps"),
                    RK_BUTTON_PLAIN, go_over_again);
}

static void write_card(const lesson_mode *self, const rk_step *step, card *draft)
{
    draft->shown = (rk_view_card){
        .kind = RK_CARD_LESSON,
        .lesson = rk_text_get(&self->id),
        .tone = step->tone,
        .done = step->index,
        .total = step->count,
    };
    rk_text_add(&draft->title, step->title ? step->title : "");
    rk_text_add(&draft->text, step->text ? step->text : "");
    rk_text_add(&draft->feedback, step->feedback ? step->feedback : "");
    if (step->ended)
        write_ending(self, draft);
    for (uint32_t i = 0; i < step->button_count && !step->ended; i++)
        card_add_own_button(draft, &step->buttons[i], press);
}

static void describe(mode *base, card *draft)
{
    const lesson_mode *self = (lesson_mode *)base;
    rk_view *view = draft->view;
    const rk_step *step = self->teacher->show(self->lesson, draft->voice);
    draft->memory->failed |= !step;
    if (!step)
        return;
    write_card(self, step, draft);
    aside_warn(base, rk_text_get(&self->trouble), draft);
    view->bottom = step->bottom;
    view->can_move &= step->task == RK_TASK_MOVE;
    if (view->ply < view->move_count)
        return;
    view->can_point = step->task == RK_TASK_SQUARE;
    view_mark(view, step->pointed, RK_MARK_POINTED);
    view_mark(view, step->goals, RK_MARK_GOAL);
    view_mark(view, step->wrong, RK_MARK_WRONG);
    card_add_arrows(draft, step->arrows, step->arrow_count);
    view_set_shapes(view, draft->memory, step->shapes, step->shape_count);
}

static void release(mode *base)
{
    lesson_mode *self = (lesson_mode *)base;
    end_lesson(self);
    game_free(&self->board);
    rk_text_free(&self->id);
    rk_text_free(&self->next_id);
    rk_text_free(&self->stored_next);
    rk_text_free(&self->level);
    rk_text_free(&self->trouble);
}

static const action lesson_actions[] = {
    {{.name = "move"}, takes_move, .run = play_move},
    {PASS_ACTION, can_pass, pass, .exists = has_pass},
    {.run = NULL},
};

static const mode_kind lesson_kind = {
    (const action *const[]){COMMON_ACTIONS, lesson_actions, aside_actions, idle_actions, NULL},
    describe,
    NULL,
    computer_to_move,
    take_move,
    release,
};

rk_session *lesson_session(app *owner, const char *id, const char *profile, uint32_t flags,
                           rk_problem *problem)
{
    if (is_training_place(id))
        return training_session(owner, id, profile, flags, problem);
    lesson_mode *self = aside_open(owner, &lesson_kind, sizeof *self, profile, flags, problem);
    if (!self)
        return NULL;
    self->base.board = &self->board;
    if (begin(self, id, problem))
        return self->base.session;
    session_close(self->base.session);
    return NULL;
}

void lesson_try_from(rk_session *session, uint32_t step)
{
    lesson_mode *self = mode_find(session, &lesson_kind);
    self->catching_up = false;
    if (go_to(self, step, NULL))
        follow(self, self->progress, NULL);
}
