#include "shapes.h"

#include <stdlib.h>

uint32_t shape_count(const scene *shown)
{
    const rk_view *view = shown->board->view;
    return view->arrow_count + view->shape_count + (shown->sketch.from != RK_NO_SQUARE);
}

shape shape_at(const scene *shown, uint32_t index)
{
    static const colour tints[] = {[RK_TONE_PLAIN] = COLOUR_POINTED,
                                   [RK_TONE_GOOD] = COLOUR_GREEN,
                                   [RK_TONE_BAD] = COLOUR_RED};
    const rk_view *view = shown->board->view;
    if (index < view->arrow_count) {
        /* The first matters most. */
        const rk_arrow *arrow = &view->arrows[view->arrow_count - 1 - index];
        return (shape){arrow->from, arrow->to, tints[arrow->tone]};
    }
    index -= view->arrow_count;
    rk_shape drawn = index < view->shape_count ? view->shapes[index] : shown->sketch;
    return (shape){drawn.from, drawn.to, colour_of_brush(drawn.colour)};
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

board_place way_between(const board_controller *board, rk_square from, rk_square to)
{
    board_place start = board_place_of(board, from);
    board_place end = board_place_of(board, to);
    return (board_place){end.row - start.row, end.column - start.column};
}

/* Only an arrow along a rank, a file or a diagonal passes over squares. */
static bool passes_over(const board_controller *board, shape arrow, rk_square square)
{
    board_place before = way_between(board, arrow.from, square);
    board_place after = way_between(board, square, arrow.to);
    bool straight = before.row == 0 || before.column == 0 || abs(before.row) == abs(before.column);
    return straight && before.row * after.column == before.column * after.row &&
           before.row * after.row + before.column * after.column > 0;
}

static const char *direction_of(const board_controller *board, shape arrow)
{
    static const char *const signs[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    board_place way = way_between(board, arrow.from, arrow.to);
    return signs[1 + sign_of(way.row)][1 + sign_of(way.column)];
}

shape_part shape_part_on(const scene *shown, rk_square square)
{
    const board_controller *board = shown->board;
    bool pointed = board->view->squares[square].marks & RK_MARK_POINTED;
    shape_part part = {.circled = pointed, .tint = pointed ? COLOUR_POINTED : COLOUR_DEFAULT};
    int starts = 0, ends = 0;
    for (uint32_t i = 0; i < shape_count(shown); i++) {
        shape next = shape_at(shown, i);
        bool end = square == next.from || square == next.to;
        if (end)
            part.tint = next.tint;
        if (next.from == next.to) {
            part.circled |= end;
            continue;
        }
        if (end || (ends == 0 && passes_over(board, next, square)))
            part.sign = direction_of(board, next);
        starts += square == next.from;
        ends += end;
    }
    if (starts > 1)
        part.sign = "+";
    return part;
}
