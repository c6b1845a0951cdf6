#include "square_look.h"

#include <rookery/support/squares.h>

enum { IN_DANGER = RK_MARK_CHECK | RK_MARK_ENDANGERED };

square_look look_of(const scene *shown, const board_overlay *overlay, rk_square square)
{
    const board_controller *board = shown->board;
    const rk_view_square *content = &board->view->squares[square];
    square_look look = {
        .content = content->kind == RK_NO_PIECE ? NULL : content,
        .marks = content->marks,
        .shape = shape_part_on(shown, square),
        .point = board->view->look.points,
        .light = board_is_light(board, square),
        .picked = rk_has(overlay->picked, square),
        .cursor = rk_has(overlay->cursor, square),
        .dot = rk_has(overlay->dots, square),
        .strike = rk_has(overlay->strikes, square),
        .ring = rk_has(overlay->rings, square),
        .doomed = rk_has(overlay->doomed, square),
        .target = rk_has(overlay->target, square),
    };
    if (board->dragging && board->hover != RK_NO_SQUARE) {
        if (square == board->hover)
            look.content = &board->view->squares[board->picked];
        else if (look.picked)
            look.content = NULL;
    }
    return look;
}

colour colour_of(const square_look *look)
{
    if (look->cursor)
        return COLOUR_CURSOR;
    if (look->picked || look->target)
        return COLOUR_PICKED;
    if (look->marks & (IN_DANGER | RK_MARK_WRONG))
        return COLOUR_CHECK;
    if (look->shape.tint != COLOUR_DEFAULT)
        return look->shape.tint;
    if (look->point)
        return look->marks & LAST_MOVE ? COLOUR_WOOD_LAST_MOVE : COLOUR_WOOD;
    if (look->marks & LAST_MOVE)
        return look->light ? COLOUR_LIGHT_LAST_MOVE : COLOUR_DARK_LAST_MOVE;
    return look->light ? COLOUR_LIGHT_SQUARE : COLOUR_DARK_SQUARE;
}

const char *flanks_of(const square_look *look)
{
    if (look->doomed)
        return "xx";
    if (look->ring)
        return "()";
    if (look->picked)
        return "><";
    if (look->marks & RK_MARK_WRONG)
        return "xx";
    if (look->marks & IN_DANGER)
        return "!!";
    if (look->marks & RK_MARK_FROZEN)
        return "**";
    return look->shape.circled ? "()" : NULL;
}

const char *edges_of(const square_look *look)
{
    if (look->cursor)
        return "[]";
    return look->marks & LAST_MOVE ? "''" : NULL;
}
