/* The squares, what stands on them, and a sign for everything that a colour says. */
#include "draw.h"
#include "pieces.h"
#include "square_look.h"

static void put_pair(const canvas *on, area square, int inset, ink pen, const char *pair)
{
    if (!pair)
        return;
    int y = square.y + square.height / 2;
    canvas_put(on, square.x + inset, y, pen, (char[]){pair[0], '\0'});
    canvas_put(on, square.x + square.width - 1 - inset, y, pen, (char[]){pair[1], '\0'});
}

static void put_corners(const canvas *on, area square, ink pen, const char *const corners[4])
{
    for (int i = 0; i < 4; i++)
        canvas_put(on, square.x + i % 2 * (square.width - 1),
                   square.y + i / 2 * (square.height - 1), pen, corners[i]);
}

static void draw_tall_signs(const canvas *on, area square, ink pen, const square_look *look)
{
    static const char *const cursor[] = {"┏", "┓", "┗", "┛"};
    static const char *const plain_cursor[] = {"[", "]", "[", "]"};
    bool painted = square_takes_pictures(on, square);
    if (!painted || !look->ring || look->doomed)
        put_pair(on, square, 0, pen, flanks_of(look));

    if (look->cursor)
        put_corners(on, square, pen, on->unicode ? cursor : plain_cursor);
    else if (look->marks & LAST_MOVE && !painted)
        put_corners(on, square, pen, (const char *const[]){"'", "'", ".", "."});
}

static void draw_signs(const canvas *on, area square, ink pen, const square_look *look, bool roomy)
{
    if (square.height >= 3) {
        draw_tall_signs(on, square, pen, look);
        return;
    }
    /* Where there is room for only one pair, the cursor comes first and the last move last. */
    put_pair(on, square, 0, pen, edges_of(look));
    if (roomy || !look->cursor)
        put_pair(on, square, roomy ? 1 : 0, pen, flanks_of(look));
}

static void draw_dot(const canvas *on, area middle, ink pen)
{
    /* In black it can pass for a pawn, but green would not stand out on a marked square. */
    if (pen.back == COLOUR_LIGHT_SQUARE || pen.back == COLOUR_DARK_SQUARE)
        pen.front = COLOUR_DOT;
    canvas_put(on, middle.x, middle.y, pen, "●");
}

static void put_star(const canvas *on, int x, int y, ink pen)
{
    pen.back = COLOUR_STAR;
    canvas_put(on, x, y, pen, "★");
}

/* A star or an arrow whose place in the middle is taken stands beside it, if there is room. */
static void draw_displaced(const canvas *on, area square, ink pen, const square_look *look,
                           bool roomy)
{
    bool tall = square.height >= 3;
    if (look->cursor || (!tall && !roomy && flanks_of(look)))
        return;
    bool star = look->marks & RK_MARK_GOAL;
    int inset = !tall && roomy && !flanks_of(look);
    if (star && look->content)
        put_star(on, square.x + inset, square.y, pen);
    if (look->shape.sign && (look->content || star))
        canvas_put(on, square.x + square.width - 1 - inset, square.y, pen, look->shape.sign);
}

static bool has_room_for_two_pairs(const canvas *on, area square, const scene *shown,
                                   const square_look *look)
{
    const rk_view_square *piece = look->content;
    int taken =
        piece ? canvas_measure(
                    on, piece_symbol(on, shown, piece->kind, piece->side, square.width - 2).text)
              : 1;
    return square.width >= taken + 4;
}

static void draw_square(const canvas *on, area square, const scene *shown, const square_look *look)
{
    ink pen = {COLOUR_SIGN, colour_of(look), A_NORMAL};
    if (on->depth == NO_COLOURS && look->cursor)
        pen.attributes = A_REVERSE;
    bool shaded = on->depth == NO_COLOURS && !look->light;
    canvas_fill(on, square, pen, shaded ? "░" : " ");
    bool star = look->marks & RK_MARK_GOAL;
    area middle = area_middle(square);
    if (shaded && (look->content || look->dot || star || look->shape.sign))
        canvas_fill(on, area_centred(square, 3, 1), pen, " ");

    if (look->content)
        piece_write(on, square, shown, look->content->kind, look->content->side, pen.back);
    else if (star)
        put_star(on, middle.x, middle.y, pen);
    else if (look->strike)
        canvas_put(on, middle.x, middle.y, (ink){COLOUR_SIGN, COLOUR_CHECK, A_NORMAL}, "◆");
    else if (look->dot)
        draw_dot(on, middle, pen);
    else if (look->shape.sign)
        canvas_put(on, middle.x, middle.y, pen, look->shape.sign);
    else if (look->marks & RK_MARK_LAST_CAPTURE)
        canvas_put(on, middle.x, middle.y, pen, "x");
    bool roomy = has_room_for_two_pairs(on, square, shown, look);
    draw_signs(on, square, pen, look, roomy);
    draw_displaced(on, square, pen, look, roomy);
}

/* Where the window has no room around the board, the coordinates stand in its corners. */
static void draw_corner_labels(const canvas *on, area square, const board_controller *board,
                               board_place place, colour back)
{
    enum { ROOM = 2 };
    ink pen = {COLOUR_LABEL, back, A_NORMAL};
    const char *file = board_column_label(board, place.column);
    if (place.column == 0)
        canvas_write(on, square.x, square.y, ROOM, pen, board_row_label(board, place.row));
    if (place.row == (int)board->view->ranks - 1)
        canvas_write(on, square.x + square.width - smaller(canvas_measure(on, file), ROOM),
                     square.y + square.height - 1, ROOM, pen, file);
}

/* Returns its colour. */
static colour draw_place(const canvas *on, const grid *squares, const scene *shown,
                         const board_overlay *overlay, board_place place)
{
    area cells = grid_square(squares, place.row, place.column);
    rk_square square = board_square_at(shown->board, place.row, place.column);
    square_look look = look_of(shown, overlay, square);
    if (!square_takes_pictures(on, cells)) {
        draw_square(on, cells, shown, &look);
        return colour_of(&look);
    }
    look.shape = (shape_part){0};
    paint_square(on, cells, shown, square, &look);
    if (squares->packed)
        draw_corner_labels(on, cells, shown->board, place, colour_of(&look));
    draw_tall_signs(on, cells, (ink){COLOUR_SIGN, colour_of(&look), A_NORMAL}, &look);
    return colour_of(&look);
}

static void draw_file(const canvas *on, const grid *squares, const scene *shown,
                      const board_overlay *overlay, int column)
{
    int ranks = (int)shown->board->view->ranks;
    colour above = COLOUR_DEFAULT;
    for (int row = 0; row <= ranks; row++) {
        area square = grid_square(squares, row, column);
        colour here = COLOUR_DEFAULT;
        if (row < ranks)
            here = draw_place(on, squares, shown, overlay, (board_place){row, column});
        if (squares->style == GRID_SEAMED)
            canvas_seam(on, (area){square.x, square.y - 1, square.width, 1}, above, here);
        above = here;
    }
}

static void draw_rules(const canvas *on, const grid *squares)
{
    static const char *const joints[3][3] = {{"╭", "┬", "╮"}, {"├", "┼", "┤"}, {"╰", "┴", "╯"}};
    area all = squares->place;
    canvas_fill(on, all, INK_FAINT, "│");
    for (int y = 0; y < all.height; y += squares->step_y) {
        canvas_fill(on, (area){all.x, all.y + y, all.width, 1}, INK_FAINT, "─");
        for (int x = 0; x < all.width; x += squares->step_x)
            canvas_put(on, all.x + x, all.y + y, INK_FAINT,
                       joints[(y > 0) + (y == all.height - 1)][(x > 0) + (x == all.width - 1)]);
    }
}

static void draw_labels(const canvas *on, const grid *squares, const board_controller *board)
{
    enum { ROOM = 2 };
    for (int row = 0; row < (int)board->view->ranks; row++) {
        const char *label = board_row_label(board, row);
        canvas_write(on, squares->place.x - 1 - smaller(canvas_measure(on, label), ROOM),
                     grid_middle(squares, row, 0).y, ROOM, INK_PLAIN, label);
    }
    for (int column = 0; column < (int)board->view->files; column++)
        canvas_write(on, grid_middle(squares, 0, column).x,
                     squares->place.y + squares->place.height, ROOM, INK_PLAIN,
                     board_column_label(board, column));
}

static void draw_squares(const canvas *on, const grid *squares, const scene *shown)
{
    board_overlay overlay = board_overlay_of(shown->board);
    if (squares->style == GRID_RULED)
        draw_rules(on, squares);
    for (int column = 0; column < (int)shown->board->view->files; column++)
        draw_file(on, squares, shown, &overlay, column);
}

void draw_board(const canvas *on, const grid *squares, const scene *shown)
{
    (shown->board->view->look.points ? draw_points : draw_squares)(on, squares, shown);
    if (!squares->packed)
        draw_labels(on, squares, shown->board);
}
