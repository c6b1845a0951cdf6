#include "modes/puzzles/solving.h"

#include "modes/advice.h"
#include "modes/general.h"
#include "modes/puzzles/feedback.h"
#include "modes/verdicts.h"

#include <rookery/support/utf8.h>

#include <string.h>

void solving_release(mode *base)
{
    solving *self = (solving *)base;
    tutor_job_release(self->asking);
    game_free(&self->board);
}

void solving_begin(solving *self, game *board, const rk_move *solution, uint32_t length,
                   rk_move mistake)
{
    solving_release(&self->base);
    *self = (solving){self->base,       self->on_change,   *board, board->ply, game_turn(board),
                      .length = length, .mistake = mistake};
    memcpy(self->solution, solution, length * sizeof *solution);
    self->base.board = &self->board;
    self->base.revision++;
}

bool solving_is_over(const solving *self)
{
    return self->result >= TRY_SOLVED;
}

static uint32_t plies_done(const solving *self)
{
    return self->board.ply - self->first_ply;
}

static void tell_change(solving *self)
{
    self->base.revision++;
    self->on_change(self);
}

static void on_explained(void *context, tutor_job *asked)
{
    solving *self = context;
    bool over = solving_is_over(self);
    rk_copy(self->words, sizeof self->words, over ? asked->idea.why.text : asked->idea.hint.text);
    if (!over && !self->words[0])
        self->help = HELP_PIECE;
    tutor_job_release(asked);
    self->asking = NULL;
    self->base.revision++;
    report_step(context, NULL);
}

/* Asks what the moves from that ply on are for, with what is left of the solution. Without a tutor
 * there are no words. */
static bool explain(solving *self, uint32_t ply, const rk_voice *voice)
{
    game whole;
    bool copied = game_copy(&whole, &self->board);
    for (uint32_t i = plies_done(self); copied && !solving_is_over(self) && i < self->length; i++)
        copied = game_play(&whole, self->solution[i], NULL);
    self->words[0] = '\0';
    if (copied)
        self->asking = tutor_job_explain(self->base.session->app, &whole, ply, on_explained, self,
                                         &(rk_problem){.voice = voice});
    game_free(&whole);
    return self->asking != NULL;
}

static void end(solving *self, last_try result, const rk_voice *voice)
{
    self->result = result;
    explain(self, self->first_ply, voice);
}

static void take_back(solving *self, last_try result)
{
    self->result = result;
    self->slipped |= result != TRY_SLOWER;
    game_rewind(&self->board, self->board.ply - 1);
}

/* How many of the solver's moves the solution takes to win the game, counting the one that was just
 * tried in its place; INT32_MAX if it wins less than that. */
static int32_t moves_to_win(const solving *self)
{
    uint32_t done = plies_done(self) - 1;
    rk_position position;
    game_position_at(&self->board, self->board.ply - 1, &position);
    for (uint32_t i = done; i < self->length; i++)
        position_advance(self->board.rules, &position, self->solution[i]);
    rk_outcome outcome;
    self->board.rules->outcome(self->board.rules, &position, 1, &outcome);
    return outcome.result == rk_win_for(self->side) ? (int32_t)(self->length - done + 1) / 2
                                                    : INT32_MAX;
}

/* A second look must not contradict the review about the move from the game. */
static last_try weigh(const solving *self, const rk_judgement *judgement)
{
    if (self->tried == self->mistake)
        return TRY_REPEATED;
    int32_t wins_in = rk_moves_to_win(judgement->score);
    if (wins_in > 0)
        return self->mistake || wins_in <= moves_to_win(self) ? TRY_SOLVED : TRY_SLOWER;
    if (judgement->verdict == RK_UNJUDGED || is_fault(judgement->verdict))
        return TRY_WRONG;
    return self->mistake ? TRY_SOLVED : TRY_WEAKER;
}

static void conclude(solving *self, const rk_judgement *judgement, const rk_voice *voice)
{
    last_try result = weigh(self, judgement);
    if (result == TRY_SOLVED) {
        end(self, result, voice);
        return;
    }
    take_back(self, result);
    if (result <= TRY_WRONG && is_fault(judgement->verdict))
        rk_copy(self->words, sizeof self->words, judgement->fault.text);
}

static void sound_try(const solving *self)
{
    if (self->result == TRY_NONE)
        sound_cue_move(self->base.session, self->board.ply);
    else if (self->result != TRY_SLOWER)
        sound_cue(self->base.session, self->result >= TRY_ON ? RK_SOUND_RIGHT : RK_SOUND_WRONG);
}

static void on_judged(void *context, tutor_job *asked)
{
    solving *self = context;
    self->asking = NULL;
    conclude(self, &asked->judgements[0], asked->voice);
    tutor_job_release(asked);
    sound_try(self);
    tell_change(self);
    report_step(context, NULL);
}

/* The try is on the board. Any move that wins the game solves the puzzle. */
static bool answer_try(solving *self, rk_problem *problem)
{
    const rk_voice *voice = rk_voice_of(problem);
    bool right = self->tried == self->solution[plies_done(self) - 1];
    if (game_outcome(&self->board).result == rk_win_for(self->side) ||
        (right && plies_done(self) == self->length)) {
        end(self, TRY_SOLVED, voice);
    } else if (!right) {
        self->asking = tutor_job_start(self->base.session->app, &self->board, TOPIC_LAST_MOVE,
                                       on_judged, self, &(rk_problem){.voice = voice});
        if (!self->asking)
            conclude(self, &(rk_judgement){0}, voice);
    } else if (game_play(&self->board, self->solution[plies_done(self)], problem)) {
        self->result = TRY_ON;
        self->help = HELP_NONE;
    } else {
        game_rewind(&self->board, self->board.ply - 1);
        return false;
    }
    return true;
}

static bool takes_try(acting *act)
{
    const solving *self = (solving *)act->mode;
    if (solving_is_over(self))
        return RK_FAIL(act->problem, "game_over",
                       "This puzzle is over. Go on with one of the buttons.");
    return !self->asking ||
           RK_FAIL(act->problem, "not_your_turn", "The tutor is still looking at your last try.");
}

/* Any legal move is a try, which the card answers. */
static bool try_text(acting *act, const char *text)
{
    solving *self = (solving *)act->mode;
    rk_move move;
    if (!position_read_move(self->board.rules, &self->board.position, text, &move, act->problem) ||
        !game_play(&self->board, move, act->problem))
        return false;
    act->call->ply = RK_LATEST_PLY;
    self->tried = move;
    self->result = TRY_NONE;
    self->words[0] = '\0';
    bool answered = answer_try(self, act->problem);
    sound_try(self);
    tell_change(self);
    return answered;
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

static bool hint(acting *act)
{
    solving *self = (solving *)act->mode;
    act->call->ply = RK_LATEST_PLY;
    self->result = TRY_NONE;
    self->slipped = true;
    self->help++;
    if (self->help == HELP_IDEA && !explain(self, self->board.ply, rk_voice_of(act->problem)))
        self->help = HELP_PIECE;
    tell_change(self);
    return true;
}

static bool give_up(acting *act)
{
    solving *self = (solving *)act->mode;
    act->call->ply = RK_LATEST_PLY;
    uint32_t ply = self->board.ply;
    while (plies_done(self) < self->length)
        if (!game_play(&self->board, self->solution[plies_done(self)], act->problem)) {
            game_rewind(&self->board, ply);
            return false;
        }
    self->slipped = true;
    end(self, TRY_GIVEN_UP, rk_voice_of(act->problem));
    tell_change(self);
    return true;
}

void solving_describe(const solving *self, card *draft)
{
    draft->view->bottom = self->side;
    draft->shown.kind = RK_CARD_LESSON;
    draft->shown.busy = self->asking != NULL;
    feedback_describe(self, draft);
    if (solving_is_over(self) || self->asking)
        return;
    if (self->help != HELP_MOVE)
        card_add_button(draft, "hint", RK_N("Hint"), RK_BUTTON_PLAIN, hint);
    card_add_button(draft, "solution", RK_N("Solution"), RK_BUTTON_PLAIN, give_up);
}

const action solving_actions[] = {
    {{.name = "move"}, takes_try, .run = play_try},
    {PASS_ACTION, can_pass, pass, .exists = has_pass},
    {.run = NULL},
};
