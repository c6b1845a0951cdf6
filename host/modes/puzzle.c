#include "modes/puzzle.h"

#include "base/names.h"
#include "modes/advice.h"
#include "modes/general.h"
#include "modes/review.h"
#include "modes/verdicts.h"

typedef enum last_try { TRY_NONE, TRY_REPEATED, TRY_WRONG, TRY_RIGHT } last_try;
typedef enum help { HELP_NONE, HELP_PIECE, HELP_MOVE } help;

typedef struct puzzle {
    mode base;
    reviewed_move mistake;
    game board; /* up to the mistake, and then a try that is being judged or was right */
    tutor_job *judging;
    last_try result;
    char tried[RK_MOVE_TEXT_SIZE];
    rk_advice answer; /* to the last try */
    help help;
} puzzle;

static bool hint(acting *act)
{
    puzzle *self = (puzzle *)act->mode;
    self->help = self->help == HELP_NONE ? HELP_PIECE : HELP_MOVE;
    self->result = TRY_NONE;
    if (self->help == HELP_MOVE)
        review_reveal(act->session, self->mistake.ply);
    act->call->ply = RK_LATEST_PLY;
    return true;
}

static bool dismiss(acting *act)
{
    act->call->ply = ((puzzle *)act->mode)->mistake.ply;
    mode_leave(act->mode);
    return true;
}

static bool go_on(acting *act)
{
    dismiss(act);
    act->call->ply = review_find_mistake(act->session, act->call->ply);
    return true;
}

static void conclude(puzzle *self, last_try result, const rk_advice *answer)
{
    self->result = result;
    self->answer = *answer;
    if (result == TRY_RIGHT)
        review_reveal(self->base.session, self->mistake.ply);
    else
        game_rewind(&self->board, self->mistake.ply - 1);
}

static void on_judged(void *context, tutor_job *asked)
{
    puzzle *self = context;
    const rk_judgement *judgement = &asked->judgements[0];
    last_try result = is_fault(judgement->verdict) ? TRY_WRONG : TRY_RIGHT;
    conclude(self, tutor_job_succeeded(asked, NULL) ? result : TRY_NONE, &judgement->fault);
    tutor_job_release(asked);
    self->judging = NULL;
    report_step(context, NULL);
}

/* The review has settled two moves already, and a second look must not contradict it. */
static bool judge_try(puzzle *self, rk_move move, rk_problem *problem)
{
    const rk_judgement *known = self->mistake.judgement;
    if (move == known->better) {
        conclude(self, TRY_RIGHT, &known->remedy);
    } else if (move == self->mistake.move) {
        conclude(self, TRY_REPEATED, &known->fault);
    } else {
        self->result = TRY_NONE;
        self->judging = tutor_job_start(self->base.session->app, &self->board, TOPIC_LAST_MOVE,
                                        on_judged, self, problem);
        if (!self->judging)
            game_rewind(&self->board, self->mistake.ply - 1);
        return self->judging != NULL;
    }
    return true;
}

static bool takes_try(acting *act)
{
    const puzzle *self = (puzzle *)act->mode;
    if (self->judging)
        return RK_FAIL(act->problem, "not_your_turn",
                       "The tutor is still looking at your last try.");
    return self->result != TRY_RIGHT ||
           RK_FAIL(act->problem, "game_over", "This puzzle is solved. Go back to the review.");
}

/* Any legal move is a try, which the card answers. Any good move solves it. */
static bool try_text(acting *act, const char *text)
{
    puzzle *self = (puzzle *)act->mode;
    const rk_rules *rules = self->board.rules;
    rk_move move;
    if (!position_read_move(rules, &self->mistake.before, text, &move, act->problem) ||
        !game_play(&self->board, move, act->problem))
        return false;
    position_title_move(rules, &self->mistake.before, move, rk_voice_of(act->problem), self->tried);
    act->call->ply = RK_LATEST_PLY;
    return judge_try(self, move, act->problem);
}

static bool play_try(acting *act)
{
    return try_text(act, act->call->subject ? act->call->subject : "");
}

static bool can_pass(acting *act)
{
    return pass_is_legal(act) && takes_try(act);
}

static bool pass(acting *act)
{
    char text[RK_MOVE_TEXT_SIZE];
    write_pass(act, text);
    return try_text(act, text);
}

static void describe_try(const puzzle *self, card *draft)
{
    if (self->result == TRY_RIGHT)
        RK_SAY(&draft->feedback, draft->voice, "Solved!");
    else if (self->result == TRY_REPEATED)
        RK_SAY(&draft->feedback, draft->voice, "That is the move from the game.");
    else
        RK_SAY(&draft->feedback, draft->voice, "There is a better move than {1}.", self->tried);
    if (self->answer.text[0])
        rk_text_printf(&draft->feedback, " %s", self->answer.text);
    draft->shown.tone = self->result == TRY_RIGHT ? RK_TONE_GOOD : RK_TONE_BAD;
}

static void describe_help(const puzzle *self, card *draft)
{
    const rk_rules *rules = self->board.rules;
    const reviewed_move *mistake = &self->mistake;
    rk_move better = mistake->judgement->better;
    rk_square from = position_describe(rules, &mistake->before, better).from;
    view_mark(draft->view, rk_bit(from), RK_MARK_POINTED);
    if (self->help == HELP_MOVE)
        card_draw_move(draft, rules, &mistake->before, better, RK_TONE_GOOD);
    if (self->result != TRY_NONE)
        return;
    if (self->help == HELP_MOVE)
        RK_SAY(&draft->feedback, draft->voice, "Try {1}.", mistake->better);
    else if (position_describe(rules, &mistake->before, better).pass)
        RK_SAY(&draft->feedback, draft->voice, "No piece has to move.");
    else
        RK_SAY(&draft->feedback, draft->voice, "Look at the piece on {1}.",
               rk_square_title(rules, from, draft->voice).text);
}

static void describe(mode *base, card *draft)
{
    const puzzle *self = (puzzle *)base;
    bool solved = self->result == TRY_RIGHT;
    bool open = !solved && !self->judging;
    draft->view->bottom = self->mistake.side;
    draft->shown.kind = RK_CARD_LESSON;
    draft->shown.busy = self->judging != NULL;
    RK_SAY(&draft->title, draft->voice, "Try again");
    RK_SAY(&draft->text, draft->voice, "{1} played {2} here. Find a better move.",
           rk_side_title(self->board.rules, self->mistake.side, draft->voice),
           self->mistake.written);
    if (self->result != TRY_NONE)
        describe_try(self, draft);
    if (open && self->help != HELP_NONE)
        describe_help(self, draft);
    if (open && self->help != HELP_MOVE)
        card_add_button(draft, "hint", RK_N("Hint"), RK_BUTTON_PLAIN, hint);
    uint32_t ply = self->mistake.ply;
    bool goes_on = solved && review_find_mistake(base->session, ply) > ply;
    if (goes_on)
        card_add_button(draft, "next-mistake", RK_N("Next mistake"), RK_BUTTON_MAIN, go_on);
    card_add_button(draft, "back", RK_N("Back to the review"),
                    solved && !goes_on ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN, dismiss);
}

static void release(mode *base)
{
    tutor_job_release(((puzzle *)base)->judging);
    game_free(&((puzzle *)base)->board);
}

static const action puzzle_actions[] = {{{.name = "move"}, takes_try, .run = play_try},
                                        {PASS_ACTION, can_pass, pass, .exists = has_pass},
                                        {.run = NULL}};

static const mode_kind puzzle_kind = {
    (const action *const[]){general_actions, puzzle_actions, idle_actions, NULL}, describe,
    .release = release};

bool puzzle_open(rk_session *session, const tutor_job *review, uint32_t ply, rk_problem *problem)
{
    puzzle *self = mode_enter(session, &puzzle_kind, sizeof *self, problem);
    if (!self)
        return false;
    if (!game_copy(&self->board, &review->game)) {
        mode_leave(&self->base);
        return rk_out_of_memory(problem);
    }
    self->mistake = review_move_at(review, ply);
    game_rewind(&self->board, ply - 1);
    self->base.board = &self->board;
    return true;
}
