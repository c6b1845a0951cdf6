#include "arrows.h"

#include <stdlib.h>

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static board_place way_between(const board_controller *board, rk_square from, rk_square to)
{
    board_place start = board_place_of(board, from);
    board_place end = board_place_of(board, to);
    return (board_place){end.row - start.row, end.column - start.column};
}

/* Only an arrow along a rank, a file or a diagonal passes over squares. */
static bool passes_over(const board_controller *board, const rk_arrow *arrow, rk_square square)
{
    board_place before = way_between(board, arrow->from, square);
    board_place after = way_between(board, square, arrow->to);
    bool straight = before.row == 0 || before.column == 0 || abs(before.row) == abs(before.column);
    return straight && before.row * after.column == before.column * after.row &&
           before.row * after.row + before.column * after.column > 0;
}

arrow_part arrow_part_on(const board_controller *board, rk_square square)
{
    static const char *const signs[3][3] = {{"↖", "↑", "↗"}, {"←", "✗", "→"}, {"↙", "↓", "↘"}};
    const rk_view *view = board->view;
    arrow_part part = {0};
    int starting_here = 0;
    for (uint32_t i = 0; i < view->arrow_count; i++) {
        const rk_arrow *arrow = &view->arrows[i];
        bool end = square == arrow->from || square == arrow->to;
        if (!end && (part.end || !passes_over(board, arrow, square)))
            continue;
        board_place way = way_between(board, arrow->from, arrow->to);
        part = (arrow_part){signs[1 + sign_of(way.row)][1 + sign_of(way.column)], arrow->tone, end};
        starting_here += square == arrow->from;
    }
    if (starting_here > 1)
        part.sign = "+";
    return part;
}
