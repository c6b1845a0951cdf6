/* Finds the square that the pointer means. */
#include "study.h"

#include <rookery/support/squares.h>

static bool can_move_from(const rk_view *view, rk_square square)
{
    for (uint32_t i = 0; i < view->legal_count; i++)
        if (view->legal[i].from == square && !view->legal[i].pass)
            return true;
    return false;
}

static bool is_destination(const board_controller *board, rk_square square)
{
    const rk_view *view = board->view;
    for (const rk_legal_move *action = view->legal; action < view->legal + view->legal_count;
         action++)
        if (action->from == board->picked && square != board->picked &&
            (action->to == square || action->also_to == square))
            return true;
    return false;
}

/* A terminal does not tell which half of a cell was hit. Where two squares share a row, the one
 * that makes sense is taken. Returns false where a guess could play the wrong move. */
static bool settle_seam(const board_controller *board, rk_square above, rk_square below,
                        rk_square *square)
{
    if (board->view->can_point)
        return false;
    if (board->held && (above == board->picked || below == board->picked)) {
        *square = board->picked;
        return true;
    }
    bool moves = is_destination(board, above) || is_destination(board, below);
    bool above_fits = is_destination(board, above) || can_move_from(board->view, above);
    bool below_fits = is_destination(board, below) || can_move_from(board->view, below);
    *square = above_fits ? above : below;
    return !(moves && above_fits && below_fits);
}

static bool find_square(const screen *self, int x, int y, rk_square *square)
{
    const board_controller *board = &self->table.board;
    const grid *squares = &self->layout.board;
    x -= squares->place.x;
    y -= squares->place.y;
    *square = RK_NO_SQUARE;
    if (x < 0 || y < 0 || x >= squares->place.width || y >= squares->place.height)
        return true;

    y += grid_trim(squares);
    int row = y / squares->step_y;
    int column = x / squares->step_x;
    *square = board_square_at(board, row, column);
    if (squares->style == GRID_FLAT || y % squares->step_y != 0 || row == 0)
        return true;
    rk_square above = board_square_at(board, row - 1, column);
    if (*square != RK_NO_SQUARE)
        return settle_seam(board, above, *square, square);
    *square = above;
    return true;
}

void screen_point(screen *self, const event *input)
{
    game_table *table = &self->table;
    board_controller *board = &table->board;
    rk_square square = RK_NO_SQUARE;
    bool clear = find_square(self, input->x, input->y, &square);
    if (study_take_pointer(self, input, square))
        return;
    if (input->kind == EVENT_RELEASE)
        table_follow(table, board_release(board, clear ? square : board->picked));
    else if (clear && input->kind == EVENT_PRESS)
        table_follow(table, board_press(board, square));
    else if (clear)
        board_hover(board, square);
    if (input->kind == EVENT_RELEASE)
        board_hover(board, RK_NO_SQUARE);
}
