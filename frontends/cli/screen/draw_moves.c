/* The move list: a row for each move number, scrolled to the move that the board shows. */
#include "draw.h"

#include "common/study.h"

#include <stdio.h>

enum { NUMBER_WIDTH = 5, WIDEST_MOVE = 16 };

static int row_of(const rk_view *view, uint32_t index)
{
    return (int)(view->moves[index].number - view->moves[0].number);
}

move_signs signs_of(const rk_view *view, const rk_view_move *move, uint32_t ply)
{
    const char *text = signs_after(view, move, ply);
    return (move_signs){text, *text == '?' ? INK_TROUBLE : *text == '!' ? INK_GOOD : INK_PLAIN};
}

static void draw_move(canvas *on, area line, const rk_view *view, uint32_t index)
{
    const rk_view_move *played = &view->moves[index];
    if (played->side == RK_WHITE || index == 0) {
        char number[16];
        snprintf(number, sizeof number, "%3u.", played->number);
        canvas_write(on, line.x, line.y, NUMBER_WIDTH, INK_FAINT, number);
    }
    int width = smaller((line.width - NUMBER_WIDTH) / 2, WIDEST_MOVE);
    area cell = {line.x + NUMBER_WIDTH + (int)played->side * width, line.y, width, 1};
    ink pen = index + 1 == view->ply ? INK_SELECTED : INK_PLAIN;
    canvas_put(on, cell.x, cell.y, pen, " ");
    int written = canvas_write(on, cell.x + 1, cell.y, width - 2, pen, played->written);
    move_signs signs = signs_of(view, played, index + 1);
    written += canvas_write(on, cell.x + 1 + written, cell.y, width - 2 - written,
                            index + 1 == view->ply ? pen : signs.pen, signs.text);
    canvas_put(on, cell.x + 1 + written, cell.y, pen, " ");
    canvas_add_target(on, cell, TARGET_PLY, (int)index + 1);
}

void draw_moves(canvas *on, area place, const rk_view *view)
{
    int move_rows = view->move_count > 0 ? row_of(view, view->move_count - 1) + 1 : 0;
    int rows = move_rows + (view->result != RK_ONGOING);
    int shown_row = view->ply > 0 ? row_of(view, view->ply - 1) : 0;
    int first = clamped(shown_row - place.height / 2, 0, rows - place.height);

    for (uint32_t i = 0; i < view->move_count; i++) {
        int row = row_of(view, i) - first;
        if (row >= 0 && row < place.height)
            draw_move(on, (area){place.x, place.y + row, place.width, 1}, view, i);
    }
    if (rows > move_rows && move_rows - first < place.height)
        canvas_write(on, place.x + NUMBER_WIDTH + 1, place.y + move_rows - first, place.width,
                     INK_STRONG, view->result_title);
}
