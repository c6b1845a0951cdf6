#include "modes/puzzles/feedback.h"

#include <rookery/support/words.h>

/* The board's moves from that ply to the one before `end`. */
static rk_text write_moves(const game *board, uint32_t ply, uint32_t end, const rk_voice *voice)
{
    rk_text moves = {0};
    rk_position position;
    game_position_at(board, ply, &position);
    for (; ply < end; ply++) {
        char written[RK_MOVE_TEXT_SIZE];
        position_title_move(board->rules, &position, board->moves[ply], voice, written);
        rk_text_printf(&moves, "%s%s", moves.length > 0 ? ", " : "", written);
        position_advance(board->rules, &position, board->moves[ply]);
    }
    return moves;
}

static void say_right_try(const solving *self, card *draft)
{
    const game *board = &self->board;
    uint32_t first = self->result == TRY_ON ? board->ply - 1 : self->first_ply;
    rk_text moves = write_moves(board, first, board->ply, draft->voice);
    if (self->result == TRY_ON)
        RK_SAY(&draft->feedback, draft->voice, "Right. {1} answers {2}. Go on.",
               rk_side_title(board->rules, rk_other(self->side), draft->voice),
               rk_text_get(&moves));
    else if (self->result == TRY_SOLVED)
        RK_SAY(&draft->feedback, draft->voice, "Solved!");
    else if (self->length > 1 || !self->words[0]) /* the reason names the first move */
        RK_SAY(&draft->feedback, draft->voice, "The solution: {1}.", rk_text_get(&moves));
    draft->shown.tone = self->result == TRY_GIVEN_UP ? RK_TONE_PLAIN : RK_TONE_GOOD;
    rk_text_free(&moves);
}

static void say_wrong_try(const solving *self, card *draft)
{
    static const char *const sentences[] = {
        [TRY_REPEATED] = RK_N("That is the move from the game."),
        [TRY_WRONG] = RK_N("There is a better move than {1}."),
        [TRY_WEAKER] = RK_N("{1} is not bad, but there is a better move."),
        [TRY_SLOWER] = RK_N("{1} wins too, but there is a faster way."),
    };
    char tried[RK_MOVE_TEXT_SIZE];
    position_title_move(self->board.rules, &self->board.position, self->tried, draft->voice, tried);
    RK_SAY(&draft->feedback, draft->voice, sentences[self->result], tried);
    draft->shown.tone = self->result == TRY_SLOWER ? RK_TONE_PLAIN : RK_TONE_BAD;
}

/* Its marks stay after a wrong try. */
static void describe_help(const solving *self, card *draft)
{
    const rk_rules *rules = self->board.rules;
    const rk_position *position = &self->board.position;
    rk_move next = self->solution[self->board.ply - self->first_ply];
    rk_move_info about = position_describe(rules, position, next);
    view_mark(draft->view, rk_bit(about.from), RK_MARK_POINTED);
    if (self->help == HELP_MOVE)
        card_draw_move(draft, rules, position, next, RK_TONE_GOOD);
    if (self->result != TRY_NONE)
        return;
    char written[RK_MOVE_TEXT_SIZE];
    position_title_move(rules, position, next, draft->voice, written);
    if (self->help == HELP_MOVE)
        RK_SAY(&draft->feedback, draft->voice, "Try {1}.", written);
    else if (about.pass)
        RK_SAY(&draft->feedback, draft->voice, "No piece has to move.");
    else
        RK_SAY(&draft->feedback, draft->voice, "Look at the piece on {1}.",
               rk_square_title(rules, about.from, draft->voice).text);
}

void feedback_describe(const solving *self, card *draft)
{
    if (self->result >= TRY_ON)
        say_right_try(self, draft);
    else if (self->result != TRY_NONE)
        say_wrong_try(self, draft);
    if (self->words[0] && (self->result != TRY_NONE || self->help == HELP_IDEA))
        rk_text_printf(&draft->feedback, "%s%s", draft->feedback.length > 0 ? " " : "",
                       self->words);
    if (self->help >= HELP_PIECE && !self->asking && !solving_is_over(self))
        describe_help(self, draft);
}
