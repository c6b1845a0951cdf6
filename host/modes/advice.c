#include "modes/advice.h"

#include "modes/general.h"
#include "modes/review.h"

enum { HINT_STEPS = 3 };

void report_step(void *context, tutor_job *asked)
{
    (void)asked;
    rk_session *session = ((mode *)context)->session;
    session_changed(session);
    session_notify(session);
}

void card_offer_translation(card *draft, const tutor_job *answered, action_function *ask_again)
{
    /* Each language names itself here, so the titles differ just when the languages do. */
    const char *title = RK_N("In English");
    if (RK_TR(draft->voice, title) != RK_TR(answered->voice, title))
        card_add_button(draft, "translate", title, RK_BUTTON_PLAIN, ask_again);
}

bool card_check_answer(card *draft, const tutor_job *answered, action_function *close)
{
    rk_problem problem = {.voice = draft->voice};
    if (tutor_job_succeeded(answered, &problem))
        return true;
    rk_text_add(&draft->text, problem.detail);
    card_add_button(draft, "close", RK_N("Close"), RK_BUTTON_MAIN, close);
    return false;
}

void card_point(card *draft, const rk_advice *advice)
{
    uint32_t count = advice->arrow_count;
    view_mark(draft->view, advice->squares, RK_MARK_POINTED);
    card_add_arrows(draft, advice->arrows, count < RK_ADVICE_ARROWS ? count : RK_ADVICE_ARROWS);
}

void advice_close(play_mode *self)
{
    tutor_job_release(self->advice);
    self->advice = NULL;
    self->hint_step = 0;
}

static void let_play_go_on(play_mode *self)
{
    advice_close(self);
    turn_begin(self->base.session);
    session_changed(self->base.session);
}

static bool is_about(const play_mode *self, topic about)
{
    return self->advice && self->advice->topic == about;
}

static bool computer_is_next(const play_mode *self)
{
    const rk_session *session = self->base.session;
    return session_seats_computer(session, game_turn(&session_record(session)->line));
}

/* A person who answers before the coach has looked is not kept waiting. */
bool advice_holds_play(const play_mode *self)
{
    return is_about(self, TOPIC_LAST_MOVE) && !session_is_over(self->base.session) &&
           (self->advice->done || computer_is_next(self));
}

static void on_answer(void *context, tutor_job *asked)
{
    if (asked->topic == TOPIC_LAST_MOVE && asked->judgements[0].verdict != RK_BLUNDER)
        let_play_go_on(context);
    report_step(context, NULL);
}

static bool ask(play_mode *self, topic about, rk_problem *problem)
{
    rk_session *session = self->base.session;
    tutor_job *asked = tutor_job_start(session->app, &session_record(session)->line, about,
                                       on_answer, self, problem);
    if (!asked)
        return false;
    advice_close(self);
    self->advice = asked;
    rated_forfeit(session, about == TOPIC_HINT     ? UNRATED_HINT
                           : about == TOPIC_THREAT ? UNRATED_THREATS
                                                   : UNRATED_COACH);
    return true;
}

static bool hint(acting *act)
{
    play_mode *self = (play_mode *)act->mode;
    if (!is_about(self, TOPIC_HINT))
        return ask(self, TOPIC_HINT, act->problem);
    if (self->advice->done && self->hint_step + 1 < HINT_STEPS)
        self->hint_step++;
    return true;
}

static bool threat(acting *act)
{
    return ask((play_mode *)act->mode, TOPIC_THREAT, act->problem);
}

static bool translate(acting *act)
{
    play_mode *self = (play_mode *)act->mode;
    uint32_t step = self->hint_step;
    bool asked = ask(self, self->advice->topic, act->problem);
    self->hint_step = step;
    return asked;
}

static bool tell_why(acting *act)
{
    ((play_mode *)act->mode)->hint_step = 1;
    return true;
}

static bool take_back(acting *act)
{
    act->call->ply = RK_LATEST_PLY;
    return session_do(act->session, "undo", NULL, act->problem);
}

/* Also lets the computer answer a move that the coach warned of. */
static bool dismiss(acting *act)
{
    act->call->ply = RK_LATEST_PLY;
    let_play_go_on((play_mode *)act->mode);
    return true;
}

bool advice_switch_coach(rk_session *session, bool on, const rk_voice *voice)
{
    play_mode *self = mode_find(session, &play_kind);
    if (!self)
        return false;
    self->coach = on ? COACH_ON : COACH_OFF;
    self->coach_voice = voice;
    if (!on && is_about(self, TOPIC_LAST_MOVE))
        let_play_go_on(self);
    return true;
}

/* The setting is for people: a program that did not ask for the coach would wait for ever. */
bool advice_is_coached(const play_mode *self)
{
    const rk_session *session = self->base.session;
    if (session_is_seated(session))
        return false;
    if (self->coach != COACH_AS_SET)
        return self->coach == COACH_ON;
    bool for_a_program =
        session->flags & (RK_SESSION_REMOTE | SESSION_BY_HAND) || session->app->host.json;
    return !for_a_program && settings_boolean(&session->app->settings, SETTING_COACH);
}

void advice_coach(play_mode *self)
{
    const rk_voice *voice =
        self->coach_voice ? self->coach_voice : app_voice(self->base.session->app);
    if (advice_is_coached(self))
        ask(self, TOPIC_LAST_MOVE, &(rk_problem){.voice = voice});
}

static void describe_hint(const play_mode *self, card *draft)
{
    const game *played = &self->advice->game;
    const rk_hint *found = &self->advice->hint;
    const rk_advice *steps[HINT_STEPS] = {&found->idea, &found->piece, &found->why};
    rk_text_add(&draft->text, steps[self->hint_step]->text);
    card_point(draft, steps[self->hint_step]);
    if (self->hint_step + 1 == HINT_STEPS)
        card_draw_move(draft, played->rules, &played->position, found->move, RK_TONE_GOOD);
    else
        card_add_button(draft, "more",
                        self->hint_step == 0 ? RK_N("Which piece?") : RK_N("Show the move"),
                        RK_BUTTON_MAIN, hint);
}

static void describe_answer(const play_mode *self, card *draft)
{
    const tutor_job *asked = self->advice;
    bool is_hint = asked->topic == TOPIC_HINT;
    draft->shown.kind = RK_CARD_ADVICE;
    draft->shown.busy = !asked->done;
    rk_text_add(&draft->title, RK_TR(draft->voice, is_hint ? RK_N("Hint") : RK_N("Threats")));
    if (!asked->done) {
        RK_SAY(&draft->text, draft->voice, "Looking at the position…");
    } else if (!card_check_answer(draft, asked, dismiss)) {
        return;
    } else if (is_hint) {
        describe_hint(self, draft);
    } else {
        rk_text_add(&draft->text, asked->threat.why.text);
        card_point(draft, &asked->threat.why);
    }
    card_offer_translation(draft, asked, translate);
    card_add_button(draft, "close", RK_N("Close"), RK_BUTTON_PLAIN, dismiss);
}

/* It shows in every position, because the game waits for it. An opponent at the same board would
 * read the reason too, so there it has to be asked for. */
static void describe_warning(const play_mode *self, card *draft)
{
    rk_view *view = draft->view;
    const rk_advice *fault = &self->advice->judgements[0].fault;
    bool waits = advice_holds_play(self),
         discreet = waits && !computer_is_next(self) && self->hint_step == 0;
    draft->shown.kind = RK_CARD_ADVICE;
    draft->shown.tone = RK_TONE_BAD;
    RK_SAY(&draft->title, draft->voice, "Careful: {1} is a blunder", self->advice->last_title);
    rk_text_add(&draft->text, discreet ? RK_TR(draft->voice, "Can you see why?") : fault->text);
    card_add_button(draft, "take-back", RK_N("Take it back"), RK_BUTTON_MAIN, take_back);
    if (discreet)
        card_add_button(draft, "why", RK_N("Show why"), RK_BUTTON_PLAIN, tell_why);
    card_add_button(draft, "play-on", RK_N("Play on"), RK_BUTTON_PLAIN, dismiss);
    card_offer_translation(draft, self->advice, translate);
    if (view->ply < view->move_count)
        return;
    if (!discreet)
        card_point(draft, fault);
    if (waits)
        view->status = RK_TR(draft->voice, computer_is_next(self)
                                               ? RK_N("The computer waits for you to decide.")
                                               : RK_N("The game waits for you to decide."));
}

void advice_describe(const play_mode *self, card *draft)
{
    if (!is_about(self, TOPIC_LAST_MOVE)) {
        if (self->advice && draft->view->ply == draft->view->move_count)
            describe_answer(self, draft);
    } else if (self->advice->done) {
        describe_warning(self, draft);
    } else {
        /* A good move is not interrupted by a card: the computer only seems to think longer. */
        draft->view->thinking |= advice_holds_play(self);
        draft->shown.busy = !computer_is_next(self);
    }
}

bool advice_has_tutor(acting *act)
{
    const rk_session *session = act->session;
    return !(session->flags & SESSION_BY_HAND) &&
           has_adviser(session->app, session_record(session)->line.rules, NULL);
}

static bool can_advise(acting *act)
{
    return (advice_has_tutor(act) && play_takes_move(act)) || fail_as_no_action(act);
}

bool advice_can_review(acting *act)
{
    return (advice_has_tutor(act) && !advice_holds_play(mode_find(act->session, &play_kind)) &&
            moves_in_review(act->session) < session_record(act->session)->line.ply) ||
           fail_as_no_action(act);
}

bool advice_review(acting *act)
{
    if (!review_open(act->session, act->problem))
        return false;
    advice_close(mode_find(act->session, &play_kind));
    act->call->ply = 0;
    return true;
}

static bool is_over(acting *act)
{
    return session_is_over(act->session);
}

const action advice_actions[] = {
    {HINT_ACTION, can_advise, hint, .exists = advice_has_tutor, .aids = true},
    {{"threat", RK_N("Threats"), NULL, RK_N("Says what the other side threatens."), .key = "!",
      .shortcut = "<Control>t", .icon = "danger", .group = RK_GROUP_TUTOR, .pinned = true},
     can_advise,
     threat,
     .exists = advice_has_tutor,
     .aids = true},
    {{REVIEW_WORDS, .pinned = true},
     advice_can_review,
     advice_review,
     advice_has_tutor,
     .is_main = is_over,
     .aids = true},
    {.run = NULL},
};
