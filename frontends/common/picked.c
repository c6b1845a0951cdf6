/* What a panel says about the picked piece. */
#include "common/board.h"

#include <rookery/support/words.h>

const char *board_piece_title(const rk_view *view, rk_square square)
{
    const rk_view_square *content = &view->squares[square];
    return view->look.styles[0].faces[content->side][content->kind].title;
}

void board_say_picked(rk_text *text, const board_controller *board)
{
    if (board->picked == RK_NO_SQUARE)
        return;
    const char *help = board->view->pieces[board->view->squares[board->picked].kind].help;
    if (*help)
        rk_say(text, NULL, NULL,
               RK_MESSAGE("{1:^}: {2}", board_piece_title(board->view, board->picked), help));
}

void board_say_spot_move(rk_text *text, const board_controller *board)
{
    const rk_legal_move *action = board_spot_move(board);
    if (action)
        rk_say(text, NULL, NULL,
               RK_MESSAGE("{1:^}", *action->title ? action->title : action->written));
}
