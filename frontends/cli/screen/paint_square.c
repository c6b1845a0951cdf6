/* A square that is large enough for pictures: its piece, and the arrows and circles themselves. */
#include "pieces.h"
#include "square_look.h"

static const double CIRCLE_RADIUS = 0.52, CIRCLE_HOLE = 0.35, DOT_RADIUS = 0.17, STAR_RADIUS = 0.38;
static const double CORNERS_RADIUS = 0.5;

static spot way_to(const board_controller *board, rk_square from, rk_square to)
{
    board_place way = way_between(board, from, to);
    return (spot){way.column, way.row};
}

static bool lies_to_one_side(double from, double to)
{
    return from * to > 0;
}

static void add_arrows(dots *picture, const scene *shown, rk_square square,
                       void (*add)(dots *, const dot_arrow *))
{
    const board_controller *board = shown->board;
    for (uint32_t i = 0; i < shape_count(shown); i++) {
        shape next = shape_at(shown, i);
        /* It leaves most of a piece in sight. */
        bool takes = board->view->squares[next.to].kind != RK_NO_PIECE;
        dot_arrow arrow = {way_to(board, square, next.from), way_to(board, square, next.to),
                           takes ? 0.08 : -0.2, next.tint};
        if (next.from != next.to && !lies_to_one_side(arrow.from.x, arrow.to.x) &&
            !lies_to_one_side(arrow.from.y, arrow.to.y))
            add(picture, &arrow);
    }
}

/* Behind a piece it is filled, since little of a ring would show. So is the tutor's, unless it
 * might hide a star or an arrow. */
static void add_circles(dots *picture, const scene *shown, rk_square square,
                        const square_look *look)
{
    double hole = look->content ? 0 : CIRCLE_HOLE;
    bool holds_more = look->marks & RK_MARK_GOAL || shape_count(shown) > 0;
    if (look->marks & RK_MARK_POINTED)
        dots_add_ring(picture, holds_more ? hole : 0, CIRCLE_RADIUS, COLOUR_POINTED);
    for (uint32_t i = 0; i < shape_count(shown); i++) {
        shape next = shape_at(shown, i);
        if (next.from == square && next.to == square)
            dots_add_ring(picture, hole, CIRCLE_RADIUS, next.tint);
    }
}

void paint_square(const canvas *on, area cells, const scene *shown, rk_square square,
                  const square_look *look)
{
    const rk_view_square *piece = look->content;
    bool star = look->marks & RK_MARK_GOAL;
    dots picture;
    dots_start(&picture, cells, colour_of(look));
    if (star)
        dots_add_ring(&picture, 0, piece ? CIRCLE_RADIUS : STAR_RADIUS, COLOUR_STAR);
    if (look->ring)
        dots_add_ring(&picture, CORNERS_RADIUS, 1, COLOUR_DOT);
    add_circles(&picture, shown, square, look);
    add_arrows(&picture, shown, square, dots_add_shaft);
    bool topmost = board_place_of(shown->board, square).row == 0;
    bool pictured = piece && piece_paint(&picture, shown, piece->kind, piece->side, topmost);
    add_arrows(&picture, shown, square, dots_add_head);
    if (look->strike && !star)
        dots_add_ring(&picture, 0, STAR_RADIUS, COLOUR_CHECK);
    else if (look->dot && !piece && !star)
        dots_add_ring(&picture, 0, DOT_RADIUS, COLOUR_DOT);
    dots_draw(&picture, on);

    area middle = area_middle(cells);
    colour behind = picture.at[cells.height][cells.width - 1];
    if (piece && !pictured)
        piece_write(on, cells, shown, piece->kind, piece->side, behind);
    else if (!piece && look->strike && !star)
        canvas_put(on, middle.x, middle.y, (ink){COLOUR_SIGN, behind, A_NORMAL}, "◆");
    else if (!piece && (star || look->marks & RK_MARK_LAST_CAPTURE))
        canvas_put(on, middle.x, middle.y, (ink){COLOUR_SIGN, behind, A_NORMAL}, star ? "★" : "x");
}
