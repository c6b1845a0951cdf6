/* Hints, the coach, reviews and puzzles, as a board comes to see them. */
#include "host/fixture.h"

#include "session/session.h"

#define BEFORE_THE_BLUNDER "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"

/* A session as a board holds it. */
typedef struct board {
    rk_host *host;
    rk_session *session;
    const rk_voice *voice;
    const rk_view *view;
    uint32_t ply;
    int calls;
} board;

static const rk_view *look(board *self)
{
    self->host->free_view(self->view);
    self->view = self->host->view(self->session, self->ply, self->voice);
    assert_non_null(self->view);
    return self->view;
}

static const rk_view *settle(board *self)
{
    while (look(self)->card.busy || self->view->thinking)
        await_calls(self->host, &self->calls, self->calls + 1);
    return self->view;
}

static void sit_down(board *self, void **state, rk_game_request request)
{
    *self = (board){.host = *state, .ply = RK_LATEST_PLY};
    request.opponent = request.white ? NULL : "human";
    self->session = start_game(self->host, request);
    self->host->listen(self->session, count_call, &self->calls);
}

static void leave(board *self)
{
    self->host->free_view(self->view);
    self->host->close_session(self->session);
}

static void press(board *self, const char *button)
{
    rk_problem problem = {.voice = self->voice};
    if (!self->host->press(self->session, button, &self->ply, &problem))
        fail_msg("%s", problem.detail);
}

static const rk_view *press_and_settle(board *self, const char *button)
{
    press(self, button);
    return settle(self);
}

static void assert_no_button(board *self, const char *button)
{
    rk_problem problem = {0};
    assert_false(self->host->press(self->session, button, &self->ply, &problem));
    assert_string_equal(problem.code, "not_found");
}

static void assert_nothing_lands(board *self)
{
    int calls = self->calls;
    await_quiet(self->host);
    assert_int_equal(self->calls, calls);
    assert_int_equal(look(self)->card.kind, RK_CARD_NONE);
    assert_int_equal(self->view->judgement_count, 0);
}

static void a_hint_comes_in_three_steps(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){.fen = BEFORE_THE_BLUNDER});
    assert_no_button(&self, "more");
    assert_no_button(&self, "review");
    play_all(self.session, MOVES("Nf6"));
    const rk_view *view = press_and_settle(&self, "hint");
    assert_int_equal(view->card.kind, RK_CARD_ADVICE);
    assert_null(strstr(view->card.text, "h5"));
    assert_int_equal(view->arrow_count, 0);
    assert_contains(press_and_settle(&self, "more")->card.text, "h5");
    view = press_and_settle(&self, "hint");
    assert_contains(view->card.text, "Qxf7#");
    assert_true(view->arrow_count > 0);
    assert_no_button(&self, "more");
    assert_int_equal(press_and_settle(&self, "close")->card.kind, RK_CARD_NONE);
    leave(&self);
}

static void nothing_lands_after_the_game_has_moved_on(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){0});
    press(&self, "hint");
    play_all(self.session, MOVES("e4", "e5"));
    assert_nothing_lands(&self);
    press(&self, "review");
    assert_true(self.host->undo(self.session, NULL));
    assert_nothing_lands(&self);
    press(&self, "review");
    press(&self, "cancel");
    assert_nothing_lands(&self);
    press(&self, "review");
    leave(&self);
    await_quiet(self.host);
    assert_int_equal(self.calls, 0);
}

static void the_coach_holds_the_computer_after_a_blunder(void **state)
{
    board self;
    sit_down(&self, state,
             (rk_game_request){.fen = BEFORE_THE_BLUNDER, .white = "normal", .black = "human"});
    press(&self, "coach-on");
    play_all(self.session, MOVES("Nf6"));
    const rk_view *view = settle(&self);
    assert_int_equal(view->move_count, 1);
    assert_contains(view->card.text, "f7");
    assert_int_equal(press_and_settle(&self, "take-back")->move_count, 0);

    play_all(self.session, MOVES("g6"));
    assert_int_equal(settle(&self)->move_count, 2);
    assert_int_equal(self.view->card.kind, RK_CARD_NONE);
    assert_true(self.host->undo(self.session, NULL));

    play_all(self.session, MOVES("Nf6"));
    settle(&self);
    assert_int_equal(press_and_settle(&self, "play-on")->move_count, 2);
    leave(&self);
}

static void between_two_people_the_coach_keeps_the_reason_until_asked(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){.fen = BEFORE_THE_BLUNDER});
    press(&self, "coach-on");
    play_all(self.session, MOVES("Nf6"));
    const rk_view *view = settle(&self);
    assert_contains(view->card.title, "Nf6 is a blunder");
    assert_null(strstr(view->card.text, "f7"));
    assert_true(view->arrow_count == 0 && !view->can_move);
    assert_false(self.host->play(self.session, "Qxf7#", NULL));
    assert_contains(press_and_settle(&self, "why")->card.text, "f7");
    assert_int_equal(press_and_settle(&self, "take-back")->move_count, 0);

    play_all(self.session, MOVES("g6"));
    assert_true(settle(&self)->can_move);
    play_all(self.session, MOVES("Qxe5+"));
    assert_contains(settle(&self)->card.title, "Qxe5+ is a blunder");
    assert_true(press_and_settle(&self, "play-on")->can_move);
    leave(&self);
}

static void the_coach_setting_does_not_hold_a_servers_game(void **state)
{
    settings_put(&((app *)*state)->settings, SETTING_COACH, strdup("true"), NULL);
    for (uint32_t flags = 0; flags <= RK_SESSION_REMOTE; flags += RK_SESSION_REMOTE) {
        board self;
        sit_down(&self, state,
                 (rk_game_request){
                     .flags = flags, .fen = BEFORE_THE_BLUNDER, .white = "easy", .black = "human"});
        play_all(self.session, MOVES("Nf6"));
        assert_int_equal(settle(&self)->move_count, flags ? 2 : 1);
        leave(&self);
    }
}

static void review_the_blunder(board *self, void **state)
{
    sit_down(self, state, (rk_game_request){.fen = BEFORE_THE_BLUNDER});
    play_all(self->session, MOVES("Nf6", "Qxf7#"));
    assert_true(menu_action(look(self), "review")->main);
    press(self, "review");
    assert_int_equal(look(self)->card.total, 2);
    assert_contains(settle(self)->card.text, "Black made 1 blunder");
    assert_int_equal(self->calls, 2);
    press_and_settle(self, "next-mistake");
}

static void a_review_judges_and_annotates(void **state)
{
    board self;
    review_the_blunder(&self, state);
    assert_int_equal(self.ply, 1);
    assert_contains(self.view->card.title, "3...Nf6??");
    assert_int_equal(self.view->judgements[0].verdict, RK_BLUNDER);
    assert_true(self.view->judgements[0].chances > 0.9);
    assert_true(self.view->judgements[0].accuracy < 0.2 &&
                self.view->judgements[1].accuracy > 0.99);
    char *annotated = self.host->pgn(self.session);
    assert_contains(annotated, "Nf6 $4 {");
    press(&self, "close");
    char *plain = self.host->pgn(self.session);
    assert_contains(plain, "Nf6 4. Qxf7#");
    free(annotated);
    free(plain);
    leave(&self);
}

static bool has_arrow(const rk_view *view, const char *from, rk_tone tone)
{
    for (uint32_t i = 0; i < view->arrow_count; i++)
        if (view->arrows[i].tone == tone &&
            strcmp(view->squares[view->arrows[i].from].title, from) == 0)
            return true;
    return false;
}

static void the_better_move_is_kept_back_and_then_drawn_where_it_could_be_played(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){.fen = "6k1/5ppp/8/8/8/8/1r3PPP/R5K1 w - - 0 1"});
    play_all(self.session, MOVES("h3"));
    press_and_settle(&self, "review");
    const rk_view *view = press_and_settle(&self, "next-mistake");
    assert_null(strstr(view->card.text, "Ra8"));
    assert_false(has_arrow(view, "a1", RK_TONE_GOOD));
    assert_string_equal(view->card.buttons[0].name, "retry");
    assert_int_equal(view->card.buttons[0].role, RK_BUTTON_MAIN);

    view = press_and_settle(&self, "answer");
    assert_int_equal(view->ply, 0);
    assert_contains(view->card.title, "Ra8+ instead of 1. h3??");
    assert_true(has_arrow(view, "a1", RK_TONE_GOOD) && has_arrow(view, "h2", RK_TONE_BAD));
    view = press_and_settle(&self, "played");
    assert_contains(view->card.text, "Better: Ra8+");
    assert_false(has_arrow(view, "a1", RK_TONE_GOOD));
    leave(&self);
}

static void a_solved_mistake_leads_to_the_next(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){.fen = BEFORE_THE_BLUNDER});
    play_all(self.session, MOVES("Nf6", "a3"));
    press_and_settle(&self, "review");
    press_and_settle(&self, "next-mistake");
    press_and_settle(&self, "retry");
    assert_no_button(&self, "next-mistake");
    play_all(self.session, MOVES("g6"));
    settle(&self);
    assert_contains(press_and_settle(&self, "next-mistake")->card.title, "4. a3??");
    assert_null(strstr(self.view->card.text, "Better:"));
    assert_contains(press_and_settle(&self, "next-mistake")->card.text, "Better:");
    leave(&self);
}

static void a_second_review_judges_only_the_new_moves(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){0});
    play_all(self.session, MOVES("e4", "e5", "Qh5"));
    press_and_settle(&self, "review");
    press(&self, "close");
    press(&self, "review");
    assert_false(look(&self)->card.busy);
    play_all(self.session, MOVES("Ke7"));
    press(&self, "review");
    assert_true(look(&self)->card.busy);
    assert_int_equal(self.view->card.done, 3);
    assert_int_equal(settle(&self)->judgements[3].verdict, RK_BLUNDER);
    leave(&self);
}

static void a_puzzle_takes_any_good_move_and_leaves_the_game_alone(void **state)
{
    board self;
    review_the_blunder(&self, state);
    int64_t revision = self.view->revision;
    for (const char *const *good = MOVES("g6", "Qe7"); *good; good++) {
        const rk_view *view = press_and_settle(&self, "retry");
        assert_true(view->card.kind == RK_CARD_LESSON && view->can_move);
        assert_false(menu_action(view, "undo")->enabled);
        assert_int_equal(view->bottom, RK_BLACK);
        play_all(self.session, MOVES("a6"));
        assert_int_equal(settle(&self)->card.tone, RK_TONE_BAD);
        assert_contains(self.view->card.feedback, "f7");
        assert_string_equal(self.view->fen, BEFORE_THE_BLUNDER);
        play_all(self.session, MOVES(*good));
        assert_int_equal(settle(&self)->card.tone, RK_TONE_GOOD);
        assert_false(self.host->play(self.session, "a6", NULL));
        assert_int_equal(press_and_settle(&self, "back")->ply, 1);
    }
    assert_int_equal(self.view->revision, revision);
    assert_int_equal(self.view->result, RK_WHITE_WINS);
    leave(&self);
}

static void another_language_can_ask_again(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){.fen = BEFORE_THE_BLUNDER});
    assert_contains(press_and_settle(&self, "threat")->card.text, "mate");
    assert_no_button(&self, "translate");
    self.voice = self.host->voice(self.host, "ko");
    assert_string_equal(look(&self)->card.title, "위협");
    assert_null(strstr(press_and_settle(&self, "translate")->card.text, "mate"));
    leave(&self);
}

static void expect_the_mate(void *context, const char *json, const rk_problem *problem)
{
    assert_null(problem);
    assert_contains(json, "\"Qxf7#\"");
    ++*(int *)context;
}

static void an_answer_outlives_its_session_unless_cancelled(void **state)
{
    board self;
    sit_down(&self, state, (rk_game_request){.fen = BEFORE_THE_BLUNDER});
    play_all(self.session, MOVES("Nf6"));
    int answers = 0;
    rk_jobs(self.host)->cancel(
        rk_jobs(self.host)->ask(self.session, RK_ASK_REVIEW, expect_the_mate, &answers, NULL));
    assert_non_null(
        rk_jobs(self.host)->ask(self.session, RK_ASK_HINT, expect_the_mate, &answers, NULL));
    leave(&self);
    await_calls(self.host, &answers, 1);
    await_quiet(self.host);
    assert_int_equal(answers, 1);
}

static void without_a_tutor_nothing_is_offered(void **state)
{
    for (loaded_component **link = &((app *)*state)->plugins.components; *link;)
        if ((*link)->component->kind == RK_KIND_TUTOR)
            *link = (*link)->next;
        else
            link = &(*link)->next;
    board self;
    sit_down(&self, state, (rk_game_request){.white = "human", .black = "easy"});
    press(&self, "coach-on");
    play_all(self.session, MOVES("e4"));
    assert_int_equal(settle(&self)->move_count, 2);
    for (uint32_t i = 0; i < self.view->menu_count; i++)
        assert_int_not_equal(self.view->menu[i].group, RK_GROUP_TUTOR);
    rk_problem problem = {0};
    assert_null(
        rk_jobs(self.host)->ask(self.session, RK_ASK_HINT, expect_the_mate, NULL, &problem));
    assert_contains(problem.detail, "No tutor");
    leave(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_hint_comes_in_three_steps),
        HOST_TEST(nothing_lands_after_the_game_has_moved_on),
        HOST_TEST(the_coach_holds_the_computer_after_a_blunder),
        HOST_TEST(between_two_people_the_coach_keeps_the_reason_until_asked),
        HOST_TEST(the_coach_setting_does_not_hold_a_servers_game),
        HOST_TEST(a_review_judges_and_annotates),
        HOST_TEST(the_better_move_is_kept_back_and_then_drawn_where_it_could_be_played),
        HOST_TEST(a_solved_mistake_leads_to_the_next),
        HOST_TEST(a_second_review_judges_only_the_new_moves),
        HOST_TEST(a_puzzle_takes_any_good_move_and_leaves_the_game_alone),
        HOST_TEST(another_language_can_ask_again),
        HOST_TEST(an_answer_outlives_its_session_unless_cancelled),
        HOST_TEST(without_a_tutor_nothing_is_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
