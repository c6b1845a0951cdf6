/* What a panel says about the picked piece, and about the last try. */
#include "common/board.h"

#include <rookery/support/squares.h>
#include <rookery/support/words.h>

const char *board_piece_title(const rk_view *view, rk_square square)
{
    const rk_view_square *content = &view->squares[square];
    return view->look.styles[0].faces[content->side][content->kind].title;
}

void board_say_picked(rk_text *text, const board_controller *board)
{
    const rk_view *view = board->view;
    rk_square square = board->picked == RK_NO_SQUARE ? board->asked_about : board->picked;
    if (square == RK_NO_SQUARE)
        return;
    const rk_view_square *content = &view->squares[square];
    const char *help = view->pieces[content->kind].help;
    if (*content->note)
        rk_text_printf(text, "%s\n", content->note);
    if (*help)
        rk_say(text, NULL, NULL,
               RK_MESSAGE(square == board->picked ? "{1:^}: {2}" : "{3} {1}: {2}",
                          board_piece_title(view, square), help,
                          view->look.side_titles[content->side]));
}

static void say_squares(rk_text *text, const rk_view *view, rk_squares squares)
{
    while (squares) {
        rk_text_add(text, view->squares[rk_take_first(&squares)].title);
        rk_text_add(text, squares ? " " : "");
    }
}

void board_say_strikes(rk_text *text, const board_controller *board)
{
    for (rk_squares left = board_overlay_of(board).strikes; left;) {
        rk_squares prey = board_prey_of(board, rk_first(left)), alike = 0;
        for (rk_squares rest = left; rest;) {
            rk_square strike = rk_take_first(&rest);
            alike |= board_prey_of(board, strike) == prey ? rk_bit(strike) : 0;
        }
        left &= ~alike;
        say_squares(text, board->view, alike);
        rk_text_add(text, " × ");
        say_squares(text, board->view, prey);
        rk_text_add(text, left ? ", " : "");
    }
}

const char *board_feedback(const board_controller *board, const rk_problem *refusal)
{
    const rk_view_card *card = &board->view->card;
    bool gone_on = board->picked != RK_NO_SQUARE || *refusal->detail;
    return card->kind == RK_CARD_LESSON && card->tone == RK_TONE_BAD && gone_on ? ""
                                                                                : card->feedback;
}

void board_say_spot_move(rk_text *text, const board_controller *board)
{
    const rk_legal_move *action = board_spot_move(board);
    if (action)
        rk_say(text, NULL, NULL,
               RK_MESSAGE("{1:^}", *action->title ? action->title : action->written));
}
