/* The controller's state, and what the pointer and the keys do to it. */
#include "legal.h"

#include <rookery/support/grid.h>
#include <rookery/support/utf8.h>

#include <stdio.h>
#include <string.h>

static board_intent intend(board_intent_kind kind, rk_square square)
{
    return (board_intent){.kind = kind, .square = square};
}

static board_intent no_intent(void)
{
    return intend(BOARD_NO_INTENT, RK_NO_SQUARE);
}

void board_let_go(board_controller *board)
{
    board->picked = board->asked_about = RK_NO_SQUARE;
    board->held = board->dragging = board->repicked = false;
    board->option_count = board->option = 0;
}

void board_start(board_controller *board, const rk_view *view)
{
    board->view = view;
    board->bottom = view->bottom;
    board->hover = RK_NO_SQUARE;
    board_let_go(board);

    /* The middle of the player's second rank, near where most games begin. */
    int row = view->ranks > 1 ? (int)view->ranks - 2 : 0;
    rk_grid grid = RK_GRID(view);
    board->cursor =
        rk_grid_square(grid, grid.files / 2, rk_grid_rank(grid, board_square_at(board, row, 0)));
}

void board_show(board_controller *board, const rk_view *view)
{
    bool same_position = view->ply == board->view->ply && strcmp(view->fen, board->view->fen) == 0;
    if (!same_position || (!view->can_move && board->picked != RK_NO_SQUARE))
        board_let_go(board);
    if (view->bottom != board->view->bottom)
        board->bottom = view->bottom;

    /* One position always lists its actions in the same order. */
    for (uint32_t i = 0; i < board->option_count; i++)
        board->options[i] = view->legal + (board->options[i] - board->view->legal);
    board->view = view;
}

void board_set_show_moves(board_controller *board, bool show_moves)
{
    board->show_moves = show_moves;
}

void board_set_focus(board_controller *board, bool focused)
{
    board->focused = focused;
}

void board_flip(board_controller *board)
{
    board->bottom = rk_other(board->bottom);
    board->hover = RK_NO_SQUARE;
}

static board_intent play(board_controller *board, const rk_legal_move *action)
{
    board_intent intent = intend(BOARD_MOVE, action->to);
    rk_copy(intent.move, sizeof intent.move, action->uci);
    board_let_go(board);
    return intent;
}

/* Only the rules can say why a piece cannot go somewhere, so they are asked. */
static board_intent attempt(board_controller *board, rk_square to)
{
    board_intent intent = intend(BOARD_MOVE, to);
    rk_grid grid = RK_GRID(board->view);
    snprintf(intent.move, sizeof intent.move, "%.4s%.4s", rk_grid_name(grid, board->picked).text,
             rk_grid_name(grid, to).text);
    board_let_go(board);
    return intent;
}

static board_intent drop(board_controller *board, rk_square to)
{
    uint32_t count = find_legal_moves(board->view, board->picked, to, board->options);
    if (count == 0)
        return attempt(board, to);
    if (count == 1)
        return play(board, board->options[0]);
    board->held = board->dragging = false;
    board->option_count = count;
    return no_intent();
}

static board_intent pick(board_controller *board, rk_square square)
{
    const rk_view *view = board->view;
    const rk_view_square *content = &view->squares[square];
    bool has_help = content->kind != RK_NO_PIECE && *view->pieces[content->kind].help;
    bool enemy = content->side != (view->can_move ? view->turn : view->bottom);
    board->asked_about = has_help && (enemy || !view->can_move) ? square : RK_NO_SQUARE;
    if (has_help && enemy)
        return intend(BOARD_PICKED, square);
    if (!view->can_move)
        return intend(BOARD_NOT_PLAYABLE, square);
    if (content->kind == RK_NO_PIECE)
        return intend(BOARD_EMPTY, square);
    if (enemy)
        return intend(BOARD_ENEMY, square);
    board->picked = square;
    return intend(BOARD_PICKED, square);
}

static board_intent put_down(board_controller *board)
{
    rk_square square = board->picked;
    board_let_go(board);
    return intend(square == RK_NO_SQUARE ? BOARD_NO_INTENT : BOARD_PICKED, square);
}

static board_intent point(const rk_view *view, rk_square square)
{
    board_intent intent = intend(BOARD_MOVE, square);
    rk_copy(intent.move, sizeof intent.move, rk_grid_name(RK_GRID(view), square).text);
    return intent;
}

/* A friend is picked in place of the picked piece, unless a move goes there, as castling may. */
static board_intent pick_or_drop(board_controller *board, rk_square square)
{
    if (board->view->can_point)
        return point(board->view, square);
    if (board->picked == RK_NO_SQUARE)
        return pick(board, square);
    const rk_view_square *content = &board->view->squares[square];
    bool friendly = content->kind != RK_NO_PIECE && content->side == board->view->turn;
    if (friendly && !find_legal_move(board->view, board->picked, square))
        return pick(board, square);
    return drop(board, square);
}

board_intent board_press(board_controller *board, rk_square square)
{
    board->hover = square;
    if (square == RK_NO_SQUARE || board->option_count > 0)
        return put_down(board);
    board->cursor = square;
    board->repicked = square == board->picked;
    board_intent intent = pick_or_drop(board, square);
    board->held = intent.kind == BOARD_PICKED && board->picked == square;
    board->dragging = false;
    return intent;
}

board_intent board_release(board_controller *board, rk_square square)
{
    board->hover = square;
    if (!board->held)
        return no_intent();
    if (square == RK_NO_SQUARE || (square == board->picked && board->repicked))
        return put_down(board);
    board->held = board->dragging = false;
    if (square == board->picked)
        return no_intent();
    board->cursor = square;
    return drop(board, square);
}

void board_hover(board_controller *board, rk_square square)
{
    board->hover = square;
    if (board->held && square != board->picked)
        board->dragging = true;
}

board_intent board_choose(board_controller *board, uint32_t index)
{
    return index < board->option_count ? play(board, board->options[index]) : no_intent();
}

board_intent board_act_on_the_spot(board_controller *board)
{
    const rk_legal_move *action = board_spot_move(board);
    return action ? play(board, action) : no_intent();
}

static board_intent type_in_choice(board_controller *board, board_key key)
{
    if (key == BOARD_KEY_SELECT)
        return board_choose(board, board->option);
    bool back = key == BOARD_KEY_UP || key == BOARD_KEY_LEFT;
    board->option = (board->option + (back ? board->option_count - 1 : 1)) % board->option_count;
    return no_intent();
}

static void move_cursor(board_controller *board, board_key key)
{
    board_place place = board_place_of(board, board->cursor);
    place.row += (key == BOARD_KEY_DOWN) - (key == BOARD_KEY_UP);
    place.column += (key == BOARD_KEY_RIGHT) - (key == BOARD_KEY_LEFT);
    rk_square square = board_square_at(board, place.row, place.column);
    if (square != RK_NO_SQUARE)
        board->cursor = square;
}

board_intent board_type(board_controller *board, board_key key)
{
    board->hover = RK_NO_SQUARE;
    if (key == BOARD_KEY_ESCAPE)
        return put_down(board);
    if (board->option_count > 0)
        return type_in_choice(board, key);

    if (key == BOARD_KEY_TAB || !board->focused)
        board->focused = !board->focused;
    else if (key != BOARD_KEY_SELECT)
        move_cursor(board, key);
    else if (board->cursor == board->picked)
        return put_down(board);
    else
        return pick_or_drop(board, board->cursor);
    return no_intent();
}
