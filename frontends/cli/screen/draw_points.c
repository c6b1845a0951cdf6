/* A board whose pieces are tiles that stand where its lines cross. */
#include "draw.h"
#include "pieces.h"
#include "square_look.h"

#include <rookery/support/diagram.h>

static void draw_wood(const canvas *on, const grid *points)
{
    area wood = points->place;
    canvas_fill(on, wood, (ink){COLOUR_WOOD_LINE, COLOUR_WOOD, A_NORMAL}, " ");
    if (points->style == GRID_SEAMED && on->unicode && on->depth != NO_COLOURS) {
        canvas_seam(on, area_cut_top(&wood, 1), COLOUR_DEFAULT, COLOUR_WOOD);
        canvas_seam(on, area_cut_bottom(&wood, 1), COLOUR_WOOD, COLOUR_DEFAULT);
    }
}

static const char *stroke_at(const rk_lattice *lattice, int x, int y)
{
    static const char *const joints[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    bool last_row = y == ((int)lattice->view->ranks - 1) * lattice->step_y;
    bool last_column = x == ((int)lattice->view->files - 1) * lattice->step_x;
    switch (rk_lattice_stroke(lattice, x, y)) {
    case '+':
        return joints[last_row ? 2 : y > 0][last_column ? 2 : x > 0];
    case '-':
        return "─";
    case '|':
        return "│";
    case '/':
        return "╱";
    case '\\':
        return "╲";
    default:
        return " ";
    }
}

static void draw_lines(const canvas *on, const grid *points, const rk_lattice *lattice)
{
    area first = grid_middle(points, 0, 0);
    area last = grid_middle(points, (int)lattice->view->ranks - 1, (int)lattice->view->files - 1);
    ink pen = {COLOUR_WOOD_LINE, COLOUR_WOOD, on->depth == NO_COLOURS ? A_DIM : A_NORMAL};
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++)
            canvas_put(on, x, y, pen, stroke_at(lattice, x - first.x, y - first.y));
}

/* The cells either side of `middle` say what the point's colour says. The cursor comes first, and
 * the last move last. */
static void draw_flanks(const canvas *on, area middle, const square_look *look)
{
    const char *pair = look->cursor || !flanks_of(look) ? edges_of(look) : flanks_of(look);
    char signs[2][2] = {{(char)(pair ? pair[0] : ' ')}, {(char)(pair ? pair[1] : ' ')}};
    bool spare = !look->cursor && !look->picked && !look->ring;
    bool star = look->marks & RK_MARK_GOAL;
    const char *left = spare && star && look->content ? "★" : signs[0];
    const char *right =
        spare && look->shape.sign && (look->content || star) ? look->shape.sign : signs[1];

    ink pen = {COLOUR_SIGN, colour_of(look), A_NORMAL};
    if (on->depth == NO_COLOURS && look->cursor)
        pen.attributes = A_REVERSE;
    if (*left != ' ' || pen.back != COLOUR_WOOD)
        canvas_put(on, middle.x - 1, middle.y, pen, left);
    if (*right != ' ' || pen.back != COLOUR_WOOD)
        canvas_put(on, middle.x + middle.width, middle.y, pen, right);
}

/* Half blocks round the corners off, where a point has the rows for that. */
static void draw_tile(const canvas *on, area middle, bool tall, colour marked)
{
    area row = {middle.x - 1, middle.y, middle.width + 2, 1};
    ink rim = {marked == COLOUR_WOOD ? piece_ground(on) : marked, COLOUR_WOOD, A_NORMAL};
    canvas_fill(on, row, (ink){COLOUR_SIGN, rim.front, A_NORMAL}, " ");
    if (!on->unicode || on->depth == NO_COLOURS)
        return;
    if (!tall) {
        canvas_put(on, row.x, row.y, rim, "▐");
        canvas_put(on, row.x + row.width - 1, row.y, rim, "▌");
        return;
    }
    canvas_write(on, row.x, row.y - 1, row.width, rim, middle.width > 1 ? "▗▄▄▖" : "▗▄▖");
    canvas_write(on, row.x, row.y + 1, row.width, rim, middle.width > 1 ? "▝▀▀▘" : "▝▀▘");
}

static void draw_piece(const canvas *on, area middle, bool tall, const scene *shown,
                       const square_look *look)
{
    const rk_view_square *piece = look->content;
    rk_short_text symbol = piece_symbol(on, shown, piece->kind, piece->side, WIDEST_SYMBOL);
    middle.width = canvas_measure(on, symbol.text);
    draw_tile(on, middle, tall, colour_of(look));
    canvas_write(on, middle.x, middle.y, middle.width, piece_ink(on, piece->side, piece_ground(on)),
                 symbol.text);
    draw_flanks(on, middle, look);
}

static void draw_empty_point(const canvas *on, area middle, const char *joint,
                             const square_look *look)
{
    ink pen = {COLOUR_SIGN, colour_of(look), A_NORMAL};
    const char *sign = look->shape.sign;
    if (look->marks & RK_MARK_GOAL) {
        sign = "★";
    } else if (look->dot) {
        sign = look->strike ? "◆" : "●";
        pen.front = pen.back == COLOUR_WOOD ? COLOUR_WOOD_DOT : COLOUR_SIGN;
    } else if (!sign && look->marks & RK_MARK_LAST_CAPTURE) {
        sign = "x";
    }
    if (sign || pen.back != COLOUR_WOOD)
        canvas_put(on, middle.x, middle.y, pen, sign ? sign : joint);
    draw_flanks(on, middle, look);
}

void draw_points(const canvas *on, const grid *points, const scene *shown)
{
    const board_controller *board = shown->board;
    board_overlay overlay = board_overlay_of(board);
    rk_lattice lattice = {board->view, board->bottom, points->step_x, points->step_y};
    draw_wood(on, points);
    draw_lines(on, points, &lattice);
    for (int row = 0; row < (int)board->view->ranks; row++) {
        for (int column = 0; column < (int)board->view->files; column++) {
            square_look look = look_of(shown, &overlay, board_square_at(board, row, column));
            area middle = grid_middle(points, row, column);
            const char *joint = stroke_at(&lattice, column * points->step_x, row * points->step_y);
            if (look.content)
                draw_piece(on, middle, points->step_y >= 3, shown, &look);
            else
                draw_empty_point(on, middle, joint, &look);
        }
    }
}
