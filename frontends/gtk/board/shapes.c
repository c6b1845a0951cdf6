/* The shapes of which the layers are made. */
#include "layers.h"

GdkRGBA colour_of(board_colour colour)
{
    return (GdkRGBA){(float)(colour >> 24) / 255, (float)(colour >> 16 & 255) / 255,
                     (float)(colour >> 8 & 255) / 255, (float)(colour & 255) / 255};
}

GskRoundedRect rounded(graphene_rect_t bounds, float radius)
{
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &bounds, radius);
    return outline;
}

graphene_rect_t part_of(graphene_rect_t bounds, float left, float top, float size)
{
    float unit = bounds.size.width / 100;
    return GRAPHENE_RECT_INIT(bounds.origin.x + left * unit, bounds.origin.y + top * unit,
                              size * unit, size * unit);
}

GskRoundedRect spot_of(const board_scene *scene, rk_square square)
{
    graphene_rect_t bounds = board_bounds_of(scene->widget, square);
    if (!scene->view->look.points)
        return rounded(bounds, 0);
    /* It has to show around the largest piece. */
    bool empty = scene->view->squares[square].kind == RK_NO_PIECE;
    bounds = empty ? part_of(bounds, 17, 17, 66) : part_of(bounds, -5, -5, 110);
    return rounded(bounds, bounds.size.width / 2);
}

void draw_fill(const board_scene *scene, graphene_rect_t bounds, board_colour colour)
{
    GdkRGBA rgba = colour_of(colour);
    gtk_snapshot_append_color(scene->snapshot, &rgba, &bounds);
}

void draw_rounded(const board_scene *scene, GskRoundedRect outline, board_colour colour)
{
    gtk_snapshot_push_rounded_clip(scene->snapshot, &outline);
    draw_fill(scene, outline.bounds, colour);
    gtk_snapshot_pop(scene->snapshot);
}

void draw_disc(const board_scene *scene, graphene_rect_t bounds, board_colour colour)
{
    draw_rounded(scene, rounded(bounds, bounds.size.width / 2), colour);
}

static float whole_width(float width)
{
    return (float)((int)width + 1);
}

void draw_frame(const board_scene *scene, GskRoundedRect outline, float width, board_colour colour)
{
    GdkRGBA rgba = colour_of(colour);
    width = whole_width(width);
    gtk_snapshot_append_border(scene->snapshot, &outline, (float[]){width, width, width, width},
                               (GdkRGBA[]){rgba, rgba, rgba, rgba});
}

void draw_cursor(const board_scene *scene, graphene_rect_t bounds)
{
    float width = MAX(2, bounds.size.width * 0.055F);
    draw_frame(scene, rounded(bounds, 0), width * 1.4F + 0.5F, COLOUR_WHITE);
    draw_frame(scene, rounded(bounds, 0), width, 0x0b8a35ff);
}

void draw_piece(const board_scene *scene, graphene_rect_t bounds, int32_t kind, rk_side side)
{
    if (kind != RK_NO_PIECE)
        piece_art_draw(scene->widget->art, scene->snapshot, scene->view, kind, side, &bounds,
                       gtk_widget_get_scale_factor(GTK_WIDGET(scene->widget)));
}

cairo_t *pen_on(const board_scene *scene, graphene_rect_t bounds, board_colour colour)
{
    cairo_t *pen = gtk_snapshot_append_cairo(scene->snapshot, &bounds);
    GdkRGBA rgba = colour_of(colour);
    gdk_cairo_set_source_rgba(pen, &rgba);
    return pen;
}

/* A pen for which `bounds` runs from -1 to 1 both ways. */
static cairo_t *take_pen(const board_scene *scene, graphene_rect_t bounds, board_colour colour,
                         double width)
{
    cairo_t *pen = pen_on(scene, bounds, colour);
    double half = bounds.size.width / 2;
    cairo_translate(pen, bounds.origin.x + half, bounds.origin.y + half);
    cairo_scale(pen, half, half);
    cairo_set_line_width(pen, width);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    return pen;
}

static void add_line(cairo_t *pen, double x, double y, double to_x, double to_y)
{
    cairo_move_to(pen, x, y);
    cairo_line_to(pen, to_x, to_y);
}

static void finish(cairo_t *pen)
{
    cairo_stroke(pen);
    cairo_destroy(pen);
}

void draw_cross(const board_scene *scene, graphene_rect_t bounds, board_colour colour)
{
    cairo_t *pen = take_pen(scene, bounds, colour, 0.24);
    add_line(pen, -0.36, -0.36, 0.36, 0.36);
    add_line(pen, -0.36, 0.36, 0.36, -0.36);
    finish(pen);
}

void draw_snowflake(const board_scene *scene, graphene_rect_t bounds, board_colour colour)
{
    cairo_t *pen = take_pen(scene, bounds, colour, 0.11);
    for (int arm = 0; arm < 6; arm++) {
        add_line(pen, 0, 0, 0, 0.66);
        add_line(pen, 0, 0.4, -0.17, 0.55);
        add_line(pen, 0, 0.4, 0.17, 0.55);
        cairo_rotate(pen, G_PI / 3);
    }
    finish(pen);
}

void draw_exclamation(const board_scene *scene, graphene_rect_t bounds, board_colour colour)
{
    cairo_t *pen = take_pen(scene, bounds, colour, 0.27);
    add_line(pen, 0, -0.48, 0, 0.08);
    add_line(pen, 0, 0.48, 0, 0.49);
    finish(pen);
}
