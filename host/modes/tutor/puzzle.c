#include "modes/tutor/puzzle.h"

#include "modes/tutor/verdicts.h"
#include "view/card.h"
#include "view/names.h"

#include <rookery/support/words.h>

#include <stdlib.h>

typedef enum last_try { TRY_NONE, TRY_REPEATED, TRY_WRONG, TRY_RIGHT } last_try;
typedef enum help { HELP_NONE, HELP_PIECE, HELP_MOVE } help;

typedef struct puzzle {
    reviewed_move mistake;
    game board; /* up to the mistake, and then a try that is being judged or was right */
    consultation *judging;
    last_try result;
    char tried[RK_MOVE_TEXT_SIZE];
    rk_advice answer; /* to the last try */
    help help;
} puzzle;

void puzzle_close(counsel *self)
{
    if (!self->puzzle)
        return;
    consultation_release(self->puzzle->judging);
    game_free(&self->puzzle->board);
    free(self->puzzle);
    self->puzzle = NULL;
    self->session->stand_in = NULL;
}

bool puzzle_open(pressing *press)
{
    counsel *owner = press->counsel;
    puzzle *self = owner->puzzle = calloc(1, sizeof *self);
    if (!self || !game_copy(&self->board, &owner->review->game)) {
        puzzle_close(owner);
        return rk_out_of_memory(press->problem);
    }
    self->mistake = review_move_at(owner->review, press->ply);
    game_rewind(&self->board, press->ply - 1);
    owner->session->stand_in = &self->board;
    press->ply = RK_LATEST_PLY;
    return true;
}

bool puzzle_hint(pressing *press)
{
    puzzle *self = press->counsel->puzzle;
    self->help = self->help == HELP_NONE ? HELP_PIECE : HELP_MOVE;
    self->result = TRY_NONE;
    press->ply = RK_LATEST_PLY;
    return true;
}

bool puzzle_dismiss(pressing *press)
{
    press->ply = press->counsel->puzzle->mistake.ply;
    puzzle_close(press->counsel);
    return true;
}

static void conclude(puzzle *self, last_try result, const rk_advice *answer)
{
    self->result = result;
    self->answer = *answer;
    if (result != TRY_RIGHT)
        game_rewind(&self->board, self->mistake.ply - 1);
}

static void on_judged(void *context, consultation *asked)
{
    puzzle *self = ((counsel *)context)->puzzle;
    const rk_judgement *judgement = &asked->judgements[0];
    last_try result = is_fault(judgement->verdict) ? TRY_WRONG : TRY_RIGHT;
    conclude(self, consultation_succeeded(asked, NULL) ? result : TRY_NONE, &judgement->fault);
    consultation_release(asked);
    self->judging = NULL;
    counsel_report_step(context, NULL);
}

/* The review has settled two moves already, and a second look must not contradict it. */
static bool judge_try(counsel *owner, rk_move move, rk_problem *problem)
{
    puzzle *self = owner->puzzle;
    const rk_judgement *known = self->mistake.judgement;
    if (move == known->better) {
        conclude(self, TRY_RIGHT, &known->remedy);
    } else if (move == self->mistake.move) {
        conclude(self, TRY_REPEATED, &known->fault);
    } else {
        self->result = TRY_NONE;
        self->judging = consultation_start(owner->session->app, &self->board, TOPIC_LAST_MOVE,
                                           on_judged, owner, problem);
        if (!self->judging)
            game_rewind(&self->board, self->mistake.ply - 1);
        return self->judging != NULL;
    }
    return true;
}

bool puzzle_play(rk_session *session, const char *text, rk_problem *problem)
{
    counsel *owner = counsel_of(session);
    puzzle *self = owner->puzzle;
    if (self->judging)
        return RK_FAIL(problem, "not_your_turn", "The tutor is still looking at your last try.");
    if (self->result == TRY_RIGHT)
        return RK_FAIL(problem, "game_over", "This puzzle is solved. Go back to the review.");
    const rk_rules *rules = self->board.rules;
    rk_move move;
    if (!position_read_move(rules, &self->mistake.before, text, &move, problem) ||
        !game_play(&self->board, move, problem))
        return false;
    rules->write_move(rules, &self->mistake.before, move, RK_NOTATION_SAN, self->tried);
    session_changed(session);
    return judge_try(owner, move, problem);
}

static void describe_try(const puzzle *self, card_draft *card)
{
    if (self->result == TRY_RIGHT)
        RK_SAY(&card->feedback, card->voice, "Solved!");
    else if (self->result == TRY_REPEATED)
        RK_SAY(&card->feedback, card->voice, "That is the move from the game.");
    else
        RK_SAY(&card->feedback, card->voice, "There is a better move than {1}.", self->tried);
    if (self->answer.text[0])
        rk_text_printf(&card->feedback, " %s", self->answer.text);
    card->card.tone = self->result == TRY_RIGHT ? RK_TONE_GOOD : RK_TONE_BAD;
}

static void describe_help(const puzzle *self, card_draft *card)
{
    const rk_rules *rules = self->board.rules;
    const reviewed_move *mistake = &self->mistake;
    rk_move better = mistake->judgement->better;
    rk_square from = position_describe(rules, &mistake->before, better).from;
    view_mark(card->view, rk_bit(from), RK_MARK_POINTED);
    if (self->help == HELP_MOVE)
        card_draw_move(card, rules, &mistake->before, better, RK_TONE_GOOD);
    if (self->result != TRY_NONE)
        return;
    if (self->help == HELP_MOVE)
        RK_SAY(&card->feedback, card->voice, "Try {1}.", mistake->better);
    else
        RK_SAY(&card->feedback, card->voice, "Look at the piece on {1}.",
               rk_square_name(from).text);
}

void puzzle_describe(const counsel *owner, card_draft *card)
{
    const puzzle *self = owner->puzzle;
    bool solved = self->result == TRY_RIGHT;
    bool open = !solved && !self->judging;
    card->view->bottom = self->mistake.side;
    if (!open) {
        card->view->can_move = false;
        card->view->legal_count = 0;
    }
    card->card.kind = RK_CARD_LESSON;
    card->card.busy = self->judging != NULL;
    RK_SAY(&card->title, card->voice, "Try again");
    RK_SAY(&card->text, card->voice, "{1} played {2} here. Find a better move.",
           side_title(self->mistake.side, card->voice), self->mistake.san);
    if (self->result != TRY_NONE)
        describe_try(self, card);
    if (open && self->help != HELP_NONE)
        describe_help(self, card);
    if (open && self->help != HELP_MOVE)
        card_add_button(card, "hint", RK_N("Hint"), RK_BUTTON_PLAIN);
    card_add_button(card, "back", RK_N("Back to the review"),
                    solved ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN);
}
