/* The squares and what is marked on them. Each colour comes with a shape: a frame, a badge, a dot,
 * a ring or a cross. */
#include "layers.h"

#include <adwaita.h>

enum {
    LAST_MOVE = RK_MARK_LAST_FROM | RK_MARK_LAST_TO,
    IN_DANGER = RK_MARK_CHECK | RK_MARK_ENDANGERED,
    LEAST_LABEL_SIZE = 9
};

static board_colour shade_of(const board_scene *scene, rk_square square)
{
    bool night = adw_style_manager_get_dark(adw_style_manager_get_default());
    if (board_is_light(scene->widget->board, square))
        return night ? 0xe2d0b0ff : 0xefdfc2ff;
    return night ? 0xa67c57ff : 0xb58a63ff;
}

/* What a square's state lays over its shade, and the ink that can be read on that. */
typedef struct square_look {
    board_colour tint, ink;
} square_look;

static square_look look_of(const board_scene *scene, rk_square square)
{
    uint32_t marks = scene->view->squares[square].marks;
    if (rk_has(scene->overlay.picked, square))
        return (square_look){0x3a7d4b99, COLOUR_WHITE};
    if (rk_has(scene->overlay.target, square))
        return (square_look){0x3a7d4b66, COLOUR_WHITE};
    if (marks & RK_MARK_FROZEN)
        return (square_look){0x8ecbf5b3, 0x17456eff};
    if (marks & LAST_MOVE)
        return (square_look){0xf7dc3a94, 0x5c4410ff};
    return (square_look){0, board_is_light(scene->widget->board, square) ? 0x74502eff : 0xfff6e5ff};
}

static void draw_glow(const board_scene *scene, graphene_rect_t bounds)
{
    GskColorStop stops[] = {
        {0.15F, colour_of(0xf21d0dff)},
        {0.45F, colour_of(0xe8281acc)},
        {0.85F, colour_of(0xe8281a26)},
    };
    graphene_point_t centre;
    graphene_rect_get_center(&bounds, &centre);
    float radius = bounds.size.width * 0.7F;
    gtk_snapshot_append_radial_gradient(scene->snapshot, &bounds, &centre, radius, radius, 0, 1,
                                        stops, G_N_ELEMENTS(stops));
}

static void draw_square(const board_scene *scene, rk_square square)
{
    graphene_rect_t bounds = board_bounds_of(scene->widget, square);
    uint32_t marks = scene->view->squares[square].marks;
    board_colour tint = look_of(scene, square).tint;
    draw_fill(scene, bounds, shade_of(scene, square));
    if (tint)
        draw_fill(scene, bounds, tint);
    if (marks & IN_DANGER)
        draw_glow(scene, bounds);
    if (rk_has(scene->overlay.picked, square))
        draw_frame(scene, rounded(bounds, 0), bounds.size.width * 0.035F, COLOUR_REACH);
    else if (marks & LAST_MOVE)
        draw_frame(scene, rounded(bounds, 0), bounds.size.width * 0.025F, 0x8a6a0066);
}

void layer_squares(const board_scene *scene)
{
    GskRoundedRect outline = rounded(scene->widget->area, CORNER_RADIUS);
    gtk_snapshot_push_rounded_clip(scene->snapshot, &outline);
    for (rk_squares left = scene->squares; left;)
        draw_square(scene, rk_take_first(&left));
    gtk_snapshot_pop(scene->snapshot);
}

/* A rank is named at the top left of its square, and a file at the bottom right. */
static void draw_label(const board_scene *scene, PangoLayout *layout, rk_square square, bool file)
{
    pango_layout_set_text(layout, &rk_square_name(square).text[file ? 0 : 1], 1);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    int baseline = PANGO_PIXELS(pango_layout_get_baseline(layout));
    int side = (int)scene->widget->side;
    int margin = MAX(2, side / 20);
    int x = file ? side - margin - ink.x - ink.width : margin - ink.x;
    int y = file ? side - margin * 3 / 2 - baseline : margin - ink.y;

    graphene_point_t corner = board_bounds_of(scene->widget, square).origin;
    GdkRGBA colour = colour_of(look_of(scene, square).ink);
    gtk_snapshot_save(scene->snapshot);
    gtk_snapshot_translate(scene->snapshot,
                           &GRAPHENE_POINT_INIT(corner.x + (float)x, corner.y + (float)y));
    gtk_snapshot_append_layout(scene->snapshot, layout, &colour);
    gtk_snapshot_restore(scene->snapshot);
}

void layer_labels(const board_scene *scene)
{
    BoardWidget *self = scene->widget;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(
        font, MAX(LEAST_LABEL_SIZE, (int)(self->side * 0.16F)) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    int last_row = (int)scene->view->ranks - 1;
    for (int row = 0; row <= last_row; row++)
        draw_label(scene, layout, board_square_at(self->board, row, 0), false);
    for (int column = 0; column < (int)scene->view->files; column++)
        draw_label(scene, layout, board_square_at(self->board, last_row, column), true);
}

void layer_reach(const board_scene *scene)
{
    const board_overlay *overlay = &scene->overlay;
    for (rk_squares left = overlay->dots | overlay->rings; left;) {
        rk_square square = rk_take_first(&left);
        graphene_rect_t bounds = board_bounds_of(scene->widget, square);
        float side = bounds.size.width;
        if (scene->view->squares[square].kind == RK_NO_PIECE)
            draw_disc(scene, part_of(bounds, 36, 36, 28), COLOUR_REACH);
        else
            draw_frame(scene, rounded(part_of(bounds, 2, 2, 96), side * 0.48F), side * 0.075F,
                       rk_has(overlay->doomed, square) ? COLOUR_DANGER : COLOUR_REACH);
    }
}

static graphene_rect_t draw_badge(const board_scene *scene, graphene_rect_t bounds,
                                  board_colour colour)
{
    draw_disc(scene, bounds, COLOUR_WHITE);
    draw_disc(scene, part_of(bounds, 5, 5, 90), colour);
    return bounds;
}

static void draw_signs(const board_scene *scene, rk_square square)
{
    graphene_rect_t bounds = board_bounds_of(scene->widget, square);
    uint32_t marks = scene->view->squares[square].marks;
    if ((marks & RK_MARK_LAST_CAPTURE) && !rk_has(scene->overlay.dots, square))
        draw_cross(scene, part_of(bounds, 25, 25, 50), 0xd32a1ec0);

    /* A piece may have several badges, which stack down its right side. */
    graphene_rect_t badge = part_of(bounds, 67, 2, 31);
    if (rk_has(scene->overlay.doomed, square)) {
        draw_cross(scene, draw_badge(scene, badge, COLOUR_DANGER), COLOUR_WHITE);
        badge.origin.y += badge.size.height;
    }
    if (marks & IN_DANGER) {
        draw_exclamation(scene, draw_badge(scene, badge, 0xa3150bff), COLOUR_WHITE);
        badge.origin.y += badge.size.height;
    }
    if (marks & RK_MARK_FROZEN)
        draw_snowflake(scene, draw_badge(scene, badge, 0x1f6fb5ff), COLOUR_WHITE);
}

void layer_signs(const board_scene *scene)
{
    for (rk_squares left = scene->squares; left;)
        draw_signs(scene, rk_take_first(&left));
}

void layer_cursor(const board_scene *scene)
{
    if (scene->overlay.cursor && scene->widget->board->option_count == 0)
        draw_cursor(scene, board_bounds_of(scene->widget, rk_first(scene->overlay.cursor)));
}
