/* What the controller tells whoever draws: where each square is, and what lies over it. */
#include "legal.h"

#include <rookery/support/grid.h>

static rk_squares only(rk_square square)
{
    return square == RK_NO_SQUARE ? 0 : rk_bit(square);
}

static void add_reach(board_overlay *overlay, const board_controller *board)
{
    for (uint32_t i = 0; i < board->view->legal_count; i++) {
        const rk_legal_move *action = &board->view->legal[i];
        if (action->pass || action->from != board->picked || action->to == action->from)
            continue;
        overlay->dots |= (only(action->to) | only(action->also_to)) & ~action->captures;
        overlay->rings |= action->captures;
        if (action->captures && !rk_has(action->captures, action->to)) {
            overlay->strikes |= only(action->to);
            overlay->prey |= action->captures;
        }
    }
    overlay->dots &= ~overlay->picked;
}

static void add_aim(board_overlay *overlay, const board_controller *board)
{
    rk_square aim = board->hover == RK_NO_SQUARE && board->focused ? board->cursor : board->hover;
    const rk_legal_move *action = find_legal_move(board->view, board->picked, aim);
    if (board->option_count > 0) {
        action = board->options[board->option];
        aim = action->to;
    }
    if (action) {
        overlay->target = only(aim);
        overlay->doomed = action->captures;
    }
}

board_overlay board_overlay_of(const board_controller *board)
{
    board_overlay overlay = {
        .picked = only(board->picked),
        .cursor = board->focused ? rk_bit(board->cursor) : 0,
    };
    if (overlay.picked && board->show_moves) {
        add_reach(&overlay, board);
        add_aim(&overlay, board);
    }
    return overlay;
}

rk_squares board_prey_of(const board_controller *board, rk_square strike)
{
    const rk_legal_move *action = find_legal_move(board->view, board->picked, strike);
    return action ? action->captures : 0;
}

rk_square board_square_at(const board_controller *board, int row, int column)
{
    rk_grid grid = RK_GRID(board->view);
    if (board->bottom == RK_WHITE)
        return rk_grid_square(grid, column, grid.ranks - 1 - row);
    return rk_grid_square(grid, grid.files - 1 - column, row);
}

board_place board_place_of(const board_controller *board, rk_square square)
{
    rk_grid grid = RK_GRID(board->view);
    int file = rk_grid_file(grid, square);
    int rank = rk_grid_rank(grid, square);
    if (board->bottom == RK_WHITE)
        return (board_place){.row = grid.ranks - 1 - rank, .column = file};
    return (board_place){.row = rank, .column = grid.files - 1 - file};
}

const char *board_row_label(const board_controller *board, int row)
{
    const rk_view *view = board->view;
    return view->look.rank_labels[rk_grid_rank(RK_GRID(view), board_square_at(board, row, 0))];
}

const char *board_column_label(const board_controller *board, int column)
{
    const rk_view *view = board->view;
    return view->look.file_labels[rk_grid_file(RK_GRID(view), board_square_at(board, 0, column))];
}

bool board_is_light(const board_controller *board, rk_square square)
{
    rk_grid grid = RK_GRID(board->view);
    int files_from_corner = grid.files - 1 - rk_grid_file(grid, square);
    return (files_from_corner + rk_grid_rank(grid, square)) % 2 == 0;
}
