/* The squares, what stands on them, and a sign for everything that a colour says. */
#include "arrows.h"
#include "draw.h"
#include "pieces.h"

/* What one square shows, from the view and the controller together. */
typedef struct square_look {
    const rk_view_square *content; /* NULL if it shows no piece */
    uint32_t marks;
    arrow_part arrow;
    bool light, picked, cursor, dot, ring, doomed, target;
} square_look;

enum { LAST_MOVE = RK_MARK_LAST_FROM | RK_MARK_LAST_TO };
enum { IN_DANGER = RK_MARK_CHECK | RK_MARK_ENDANGERED };

static square_look look_of(const board_controller *board, const board_overlay *overlay,
                           rk_square square)
{
    const rk_view_square *content = &board->view->squares[square];
    square_look look = {
        .content = content->kind == RK_NO_PIECE ? NULL : content,
        .marks = content->marks,
        .arrow = arrow_part_on(board, square),
        .light = board_is_light(board, square),
        .picked = rk_has(overlay->picked, square),
        .cursor = rk_has(overlay->cursor, square),
        .dot = rk_has(overlay->dots, square),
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

static colour colour_of(const square_look *look)
{
    if (look->cursor)
        return COLOUR_CURSOR;
    if (look->picked || look->target)
        return COLOUR_PICKED;
    if (look->marks & IN_DANGER)
        return COLOUR_CHECK;
    if (look->arrow.end && look->arrow.tone != RK_TONE_PLAIN)
        return look->arrow.tone == RK_TONE_GOOD ? COLOUR_GOOD_ARROW : COLOUR_BAD_ARROW;
    if (look->arrow.end || look->marks & RK_MARK_POINTED)
        return COLOUR_POINTED;
    if (look->marks & LAST_MOVE)
        return look->light ? COLOUR_LIGHT_LAST_MOVE : COLOUR_DARK_LAST_MOVE;
    return look->light ? COLOUR_LIGHT_SQUARE : COLOUR_DARK_SQUARE;
}

/* The two characters that stand either side of the piece, or NULL. */
static const char *flanks_of(const square_look *look)
{
    if (look->doomed)
        return "xx";
    if (look->ring)
        return "()";
    if (look->picked)
        return "><";
    if (look->marks & IN_DANGER)
        return "!!";
    if (look->marks & RK_MARK_FROZEN)
        return "**";
    return look->marks & RK_MARK_POINTED ? "{}" : NULL;
}

/* The same for the edges of a square that is one row high. */
static const char *edges_of(const square_look *look)
{
    if (look->cursor)
        return "[]";
    return look->marks & LAST_MOVE ? "''" : NULL;
}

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
    static const char *const ring[] = {"╭", "╮", "╰", "╯"};
    static const char *const last_move[] = {"'", "'", ".", "."};
    bool ringed = look->ring && on->unicode;
    if (ringed) {
        canvas_fill(on, (area){square.x, square.y, 1, square.height}, pen, "│");
        canvas_fill(on, (area){square.x + square.width - 1, square.y, 1, square.height}, pen, "│");
    }
    if (!ringed || look->doomed)
        put_pair(on, square, 0, pen, flanks_of(look));

    if (look->cursor)
        put_corners(on, square, pen, on->unicode ? cursor : plain_cursor);
    else if (ringed)
        put_corners(on, square, pen, ring);
    else if (look->marks & LAST_MOVE)
        put_corners(on, square, pen, last_move);
}

static void draw_signs(const canvas *on, area square, ink pen, const square_look *look)
{
    if (square.height >= 3) {
        draw_tall_signs(on, square, pen, look);
        return;
    }
    /* Where there is room for only one pair, the cursor comes first and the last move last. */
    bool roomy = square.width >= 5;
    put_pair(on, square, 0, pen, edges_of(look));
    if (roomy || !look->cursor)
        put_pair(on, square, roomy ? 1 : 0, pen, flanks_of(look));
}

static void draw_dot(const canvas *on, area square, ink pen)
{
    /* In black it can pass for a pawn, but green would not stand out on a marked square. */
    if (pen.back == COLOUR_LIGHT_SQUARE || pen.back == COLOUR_DARK_SQUARE)
        pen.front = COLOUR_DOT;
    int x = square.x + square.width / 2;
    int y = square.y + square.height / 2;
    if (square.height == 4) {
        canvas_write(on, x - 1, y - 1, 3, pen, "▗▄▖");
        canvas_write(on, x - 1, y, 3, pen, "▝▀▘");
    } else if (square.height > 4) {
        canvas_write(on, x - 1, y, 3, pen, "▐█▌");
    } else {
        canvas_put(on, x, y, pen, "●");
    }
}

static void put_star(const canvas *on, int x, int y, ink pen)
{
    pen.front = COLOUR_STAR;
    canvas_put(on, x, y, pen, "★");
}

/* A star or an arrow whose place in the middle is taken stands beside it, if there is room. */
static void draw_displaced(const canvas *on, area square, ink pen, const square_look *look)
{
    bool tall = square.height >= 3;
    if (look->cursor || (!tall && square.width < 5 && flanks_of(look)))
        return;
    bool star = look->marks & RK_MARK_GOAL;
    int inset = !tall && square.width >= 5 && !flanks_of(look);
    if (star && look->content)
        put_star(on, square.x + inset, square.y, pen);
    if (look->arrow.sign && (look->content || star))
        canvas_put(on, square.x + square.width - 1 - inset, square.y, pen, look->arrow.sign);
}

static void draw_square(const canvas *on, area square, const rk_view *view, const square_look *look)
{
    ink pen = {COLOUR_SIGN, colour_of(look), A_NORMAL};
    if (on->depth == NO_COLOURS && look->cursor)
        pen.attributes = A_REVERSE;
    bool shaded = on->depth == NO_COLOURS && !look->light;
    canvas_fill(on, square, pen, shaded ? "░" : " ");
    bool star = look->marks & RK_MARK_GOAL;
    area middle = {square.x + square.width / 2, square.y + square.height / 2, 1, 1};
    if (shaded && (look->content || look->dot || star || look->arrow.sign))
        canvas_fill(on, area_centred(square, 3, 1), pen, " ");

    if (look->content)
        piece_draw(on, square, &view->pieces[look->content->kind], look->content->side, pen.back);
    else if (star)
        put_star(on, middle.x, middle.y, pen);
    else if (look->dot)
        draw_dot(on, square, pen);
    else if (look->arrow.sign)
        canvas_put(on, middle.x, middle.y, pen, look->arrow.sign);
    else if (look->marks & RK_MARK_LAST_CAPTURE)
        canvas_put(on, middle.x, middle.y, pen, "x");
    draw_signs(on, square, pen, look);
    draw_displaced(on, square, pen, look);
}

/* The row above a square, or below the last one. COLOUR_DEFAULT is what lies off the board. */
static void draw_seam(const canvas *on, area seam, colour above, colour below)
{
    /* Always the lower half block: in many fonts the upper one stops short of the cell's top. */
    ink pen =
        below == COLOUR_DEFAULT ? (ink){above, below, A_REVERSE} : (ink){below, above, A_NORMAL};
    canvas_fill(on, seam, pen, "▄");
}

static void draw_file(const canvas *on, const grid *squares, const board_controller *board,
                      const board_overlay *overlay, int column)
{
    int ranks = (int)board->view->ranks;
    colour above = COLOUR_DEFAULT;
    for (int row = 0; row <= ranks; row++) {
        area square = grid_square(squares, row, column);
        colour here = COLOUR_DEFAULT;
        if (row < ranks) {
            square_look look = look_of(board, overlay, board_square_at(board, row, column));
            draw_square(on, square, board->view, &look);
            here = colour_of(&look);
        }
        if (squares->style == GRID_SEAMED)
            draw_seam(on, (area){square.x, square.y - 1, square.width, 1}, above, here);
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
    for (int row = 0; row < (int)board->view->ranks; row++) {
        area square = grid_square(squares, row, 0);
        rk_short_text name = rk_square_name(board_square_at(board, row, 0));
        canvas_put(on, squares->place.x - 2, square.y + square.height / 2, INK_PLAIN,
                   &name.text[1]);
    }
    for (int column = 0; column < (int)board->view->files; column++) {
        area square = grid_square(squares, 0, column);
        rk_short_text name = rk_square_name(board_square_at(board, 0, column));
        name.text[1] = '\0';
        canvas_put(on, square.x + square.width / 2, squares->place.y + squares->place.height,
                   INK_PLAIN, name.text);
    }
}

void draw_board(const canvas *on, const grid *squares, const board_controller *board)
{
    board_overlay overlay = board_overlay_of(board);
    if (squares->style == GRID_RULED)
        draw_rules(on, squares);
    for (int column = 0; column < (int)board->view->files; column++)
        draw_file(on, squares, board, &overlay, column);
    draw_labels(on, squares, board);
}
