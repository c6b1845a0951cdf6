/* What the tutor points at and a person draws: framed squares, stars, arrows and circles. */
#include "layers.h"

#include <math.h>

enum { STAR_POINTS = 5 };

/* For a pen whose unit is a square. No bright colour stands out on every ground by itself. */
static void fill_with_edge(const board_scene *scene, cairo_t *pen)
{
    cairo_close_path(pen);
    cairo_fill_preserve(pen);
    GdkRGBA edge = colour_of(scene->theme->edge);
    gdk_cairo_set_source_rgba(pen, &edge);
    cairo_set_line_width(pen, 0.02);
    cairo_set_dash(pen, NULL, 0, 0);
    cairo_stroke(pen);
}

static void draw_star(const board_scene *scene, graphene_rect_t bounds)
{
    cairo_t *pen = pen_on(scene, bounds, 0xffc928ff);
    double half = bounds.size.width / 2;
    cairo_translate(pen, bounds.origin.x + half, bounds.origin.y + half * 1.08);
    cairo_scale(pen, half, half);
    for (int corner = 0; corner < 2 * STAR_POINTS; corner++) {
        cairo_line_to(pen, 0, corner % 2 ? -0.44 : -0.92);
        cairo_rotate(pen, G_PI / STAR_POINTS);
    }
    cairo_close_path(pen);
    cairo_fill_preserve(pen);
    cairo_set_source_rgb(pen, 0.45, 0.29, 0);
    cairo_set_line_width(pen, 0.09);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(pen);
    cairo_destroy(pen);
}

void layer_pointed(const board_scene *scene)
{
    for (rk_squares left = scene->squares; left;) {
        rk_square square = rk_take_first(&left);
        if (!(scene->view->squares[square].marks & RK_MARK_POINTED))
            continue;
        graphene_rect_t bounds = board_bounds_of(scene->widget, square);
        float side = bounds.size.width;
        GskRoundedRect spot = spot_of(scene, square);
        GskRoundedRect frame =
            scene->view->look.points ? spot : rounded(part_of(bounds, 3, 3, 94), side * 0.12F);
        draw_rounded(scene, spot, 0x4a9be866);
        draw_frame(scene, frame, side * 0.035F, scene->theme->pointed);
    }
}

/* On a piece, a star moves into the corner. */
void layer_goals(const board_scene *scene)
{
    for (rk_squares left = scene->squares; left;) {
        rk_square square = rk_take_first(&left);
        const rk_view_square *content = &scene->view->squares[square];
        graphene_rect_t bounds = board_bounds_of(scene->widget, square);
        if (content->marks & RK_MARK_GOAL)
            draw_star(scene, content->kind == RK_NO_PIECE ? part_of(bounds, 16, 16, 68)
                                                          : part_of(bounds, 1, 1, 42));
    }
}

/* Its picture covers only the squares that it crosses, which spares most of the work. */
static void draw_arrow(const board_scene *scene, rk_square start, rk_square end,
                       board_colour colour)
{
    static const double tail = 0.28, shaft = 0.08, barb = 0.23, head = 0.4; /* in squares */
    graphene_rect_t from = board_bounds_of(scene->widget, start);
    graphene_rect_t to = board_bounds_of(scene->widget, end);
    double side = scene->widget->side;
    double across = to.origin.x - from.origin.x, down = to.origin.y - from.origin.y;
    double tip = hypot(across, down) / side;
    const double outline[][2] = {{tail, -shaft}, {tip - head, -shaft}, {tip - head, -barb},
                                 {tip, 0},       {tip - head, barb},   {tip - head, shaft},
                                 {tail, shaft}};

    graphene_rect_union(&from, &to, &to);
    cairo_t *pen = pen_on(scene, to, colour);
    cairo_translate(pen, from.origin.x + side / 2, from.origin.y + side / 2);
    cairo_rotate(pen, atan2(down, across));
    cairo_scale(pen, side, side);
    for (size_t i = 0; i < RK_COUNT(outline); i++)
        cairo_line_to(pen, outline[i][0], outline[i][1]);
    fill_with_edge(scene, pen);
    cairo_destroy(pen);
}

void draw_strike(const board_scene *scene, rk_square strike)
{
    static const double reach = 0.24, dashes[] = {0.1, 0.08}; /* in squares */
    double side = scene->widget->side;
    graphene_rect_t from = board_bounds_of(scene->widget, strike), all = from;
    rk_squares prey = board_prey_of(scene->widget->board, strike);
    for (rk_squares left = prey; left;) {
        graphene_rect_t victim = board_bounds_of(scene->widget, rk_take_first(&left));
        graphene_rect_union(&all, &victim, &all);
    }
    cairo_t *pen = pen_on(scene, all, scene->theme->taken);
    cairo_translate(pen, from.origin.x + side / 2, from.origin.y + side / 2);
    cairo_scale(pen, side, side);
    while (prey) {
        graphene_point_t to = board_bounds_of(scene->widget, rk_take_first(&prey)).origin;
        cairo_move_to(pen, 0, 0);
        cairo_line_to(pen, (to.x - from.origin.x) / side, (to.y - from.origin.y) / side);
    }
    cairo_set_line_width(pen, 0.04);
    cairo_set_dash(pen, dashes, RK_COUNT(dashes), 0);
    cairo_stroke(pen);
    for (int corner = 0; corner < 4; corner++) {
        cairo_line_to(pen, 0, reach);
        cairo_rotate(pen, G_PI / 2);
    }
    fill_with_edge(scene, pen);
    cairo_destroy(pen);
}

void layer_arrows(const board_scene *scene)
{
    static const board_colour colours[] = {
        [RK_TONE_PLAIN] = 0x1f63b5c0, [RK_TONE_GOOD] = 0x15843bc8, [RK_TONE_BAD] = 0xd32a1ec0};
    for (uint32_t i = 0; i < scene->view->arrow_count; i++) {
        const rk_arrow *arrow = &scene->view->arrows[i];
        if (arrow->from != arrow->to)
            draw_arrow(scene, arrow->from, arrow->to, colours[arrow->tone]);
    }
}

static void draw_shape(const board_scene *scene, rk_shape shape)
{
    static const board_colour colours[] = {[RK_SHAPE_GREEN] = 0x15843bd0,
                                           [RK_SHAPE_RED] = 0xc4201ad0,
                                           [RK_SHAPE_YELLOW] = 0xf09a00e0,
                                           [RK_SHAPE_BLUE] = 0x123f9ed0};
    if (shape.from != shape.to) {
        draw_arrow(scene, shape.from, shape.to, colours[shape.colour]);
        return;
    }
    graphene_rect_t ring = part_of(board_bounds_of(scene->widget, shape.to), 2, 2, 96);
    float side = ring.size.width;
    draw_frame(scene, rounded(ring, side / 2), side * 0.075F, scene->theme->edge);
    graphene_rect_inset(&ring, 1, 1);
    draw_frame(scene, rounded(ring, side / 2 - 1), side * 0.075F - 2, colours[shape.colour] | 0xff);
}

void layer_shapes(const board_scene *scene)
{
    for (uint32_t i = 0; i < scene->view->shape_count; i++)
        draw_shape(scene, scene->view->shapes[i]);
    rk_shape sketch = scene->widget->sketch;
    if (sketch.from != RK_NO_SQUARE && sketch.to != RK_NO_SQUARE)
        draw_shape(scene, sketch);
}
