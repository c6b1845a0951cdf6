/* What a panel says about the picked piece. */
#include "common/board.h"

#include <rookery/support/words.h>

void board_say_picked(rk_text *text, const board_controller *board)
{
    if (board->picked == RK_NO_SQUARE)
        return;
    const rk_piece_kind *piece = &board->view->pieces[board->view->squares[board->picked].kind];
    if (*piece->help)
        rk_say(text, NULL, NULL, RK_MESSAGE("{1:^}: {2}", piece->title, piece->help));
}

void board_say_spot_move(rk_text *text, const board_controller *board)
{
    const rk_legal_move *action = board_spot_move(board);
    if (action)
        rk_say(text, NULL, NULL, RK_MESSAGE("{1:^}", *action->title ? action->title : action->san));
}
