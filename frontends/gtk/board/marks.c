/* The squares and what is marked on them. Each colour comes with a shape: a frame, a badge, a dot,
 * a ring or a cross. */
#include "layers.h"
#include "study/signs.h"

enum {
    LAST_MOVE = RK_MARK_LAST_FROM | RK_MARK_LAST_TO,
    IN_DANGER = RK_MARK_CHECK | RK_MARK_ENDANGERED
};

static board_colour shade_of(const board_scene *scene, rk_square square)
{
    return board_is_light(scene->widget->board, square) ? scene->grounds.light
                                                        : scene->grounds.dark;
}

/* What a square's state lays over its shade, or 0. */
static board_colour tint_of(const board_scene *scene, rk_square square)
{
    uint32_t marks = scene->view->squares[square].marks;
    if (rk_has(scene->overlay.picked, square))
        return 0x5fae7299;
    if (rk_has(scene->overlay.target, square))
        return 0x5fae7266;
    if (marks & RK_MARK_FROZEN)
        return 0x8ecbf5b3;
    return marks & LAST_MOVE ? scene->theme->last : 0;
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

void layer_ground(const board_scene *scene)
{
    GskRoundedRect outline = rounded(board_outline(scene->widget), CORNER_RADIUS);
    gtk_snapshot_push_rounded_clip(scene->snapshot, &outline);
    if (scene->view->look.points) {
        draw_fill(scene, outline.bounds, scene->grounds.plain);
    } else {
        for (rk_squares left = scene->squares; left;) {
            rk_square square = rk_take_first(&left);
            draw_fill(scene, board_bounds_of(scene->widget, square), shade_of(scene, square));
        }
    }
    gtk_snapshot_pop(scene->snapshot);
}

static void draw_state(const board_scene *scene, rk_square square)
{
    GskRoundedRect spot = spot_of(scene, square);
    float side = scene->widget->side;
    bool points = scene->view->look.points;
    uint32_t marks = scene->view->squares[square].marks;
    board_colour tint = tint_of(scene, square);
    if (tint)
        draw_rounded(scene, spot, tint);
    if ((marks & IN_DANGER) && points)
        draw_rounded(scene, spot, 0xe8281acc);
    else if (marks & IN_DANGER)
        draw_glow(scene, spot.bounds);
    if (rk_has(scene->overlay.picked, square))
        draw_frame(scene, spot, side * 0.035F, scene->theme->reach);
    else if (marks & RK_MARK_WRONG)
        draw_frame(scene, spot, side * 0.06F, scene->theme->taken);
    else if (marks & LAST_MOVE) /* yellow alone is faint on a light square */
        draw_frame(scene, spot, side * 0.012F, scene->theme->edge);
}

void layer_states(const board_scene *scene)
{
    GskRoundedRect outline = rounded(board_outline(scene->widget), CORNER_RADIUS);
    gtk_snapshot_push_rounded_clip(scene->snapshot, &outline);
    for (rk_squares left = scene->squares; left;)
        draw_state(scene, rk_take_first(&left));
    gtk_snapshot_pop(scene->snapshot);
}

/* Where a label goes, from the top left of its square: a rank's just there, and a file's at the
 * bottom right. Among points, both are on the rim, in line with their lines. */
static graphene_point_t label_offset(const board_scene *scene, PangoLayout *layout,
                                     rk_square square, bool file)
{
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    int baseline = PANGO_PIXELS(pango_layout_get_baseline(layout));
    int side = (int)scene->widget->side;
    int rim = (int)scene->widget->rim;
    bool framed = scene->view->squares[square].marks & RK_MARK_POINTED && !scene->view->look.points;
    int margin = MAX(2, side / (framed ? 9 : 20));
    int x = file ? side - margin - ink.x - ink.width : margin - ink.x;
    int y = file ? side - margin * 3 / 2 - baseline : margin - ink.y;
    if (scene->view->look.points) {
        x = ((file ? side : margin - rim) - ink.width) / 2 - ink.x;
        y = file ? side + rim * 2 / 3 - baseline : (side - ink.height) / 2 - ink.y;
    }
    return GRAPHENE_POINT_INIT((float)x, (float)y);
}

static void draw_label(const board_scene *scene, PangoLayout *layout, rk_square square, bool file)
{
    const board_controller *board = scene->widget->board;
    board_place at = board_place_of(board, square);
    const char *text = file ? board_column_label(board, at.column) : board_row_label(board, at.row);
    pango_layout_set_text(layout, text, -1);

    graphene_point_t corner = board_bounds_of(scene->widget, square).origin;
    graphene_point_t offset = label_offset(scene, layout, square, file);
    GdkRGBA colour = colour_of(scene->theme->ink);
    gtk_snapshot_save(scene->snapshot);
    gtk_snapshot_translate(scene->snapshot,
                           &GRAPHENE_POINT_INIT(corner.x + offset.x, corner.y + offset.y));
    gtk_snapshot_append_layout(scene->snapshot, layout, &colour);
    gtk_snapshot_restore(scene->snapshot);
}

void layer_labels(const board_scene *scene)
{
    BoardWidget *self = scene->widget;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    int size = (int)(self->side * (scene->view->look.points ? 0.2F : 0.16F) *
                     (scene->large_text ? 1.4F : 1));
    pango_font_description_set_absolute_size(font, MAX(LEAST_LABEL_SIZE, size) * PANGO_SCALE);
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
    for (rk_squares left = overlay->strikes; left;)
        draw_strike(scene, rk_take_first(&left));
    for (rk_squares left = (overlay->dots | overlay->rings) & ~overlay->strikes; left;) {
        rk_square square = rk_take_first(&left);
        graphene_rect_t bounds = board_bounds_of(scene->widget, square);
        float side = bounds.size.width;
        bool points = scene->view->look.points;
        GskRoundedRect ring =
            points ? spot_of(scene, square) : rounded(part_of(bounds, 2, 2, 96), side * 0.48F);
        if (scene->view->squares[square].kind == RK_NO_PIECE)
            draw_disc(scene, part_of(bounds, 36, 36, 28), scene->theme->reach);
        else
            draw_frame(scene, ring, side * 0.075F,
                       rk_has(overlay->doomed | overlay->prey, square) ? scene->theme->taken
                                                                       : scene->theme->reach);
    }
}

static graphene_rect_t draw_badge(const board_scene *scene, graphene_rect_t bounds,
                                  board_colour colour)
{
    draw_disc(scene, bounds, COLOUR_WHITE);
    draw_disc(scene, part_of(bounds, 5, 5, 90), colour);
    return bounds;
}

/* "??" or "!" on the piece that has just moved. */
static void draw_verdict(const board_scene *scene, graphene_rect_t badge)
{
    move_signs signs = signs_of_last_move(scene->view);
    if (signs.ink == INK_PLAIN)
        return;
    draw_badge(scene, badge, ink_colour(signs.ink, false));
    g_autofree char *markup =
        g_strdup_printf("<span font='bold %dpx'>%.*s</span>", (int)(badge.size.height * 0.62F),
                        (int)strspn(signs.text, "!?"), signs.text);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(scene->widget), NULL);
    pango_layout_set_markup(layout, markup, -1);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_t *pen = pen_on(scene, badge, COLOUR_WHITE);
    cairo_move_to(pen, badge.origin.x + (badge.size.width - (float)ink.width) / 2 - (float)ink.x,
                  badge.origin.y + (badge.size.height - (float)ink.height) / 2 - (float)ink.y);
    pango_cairo_show_layout(pen, layout);
    cairo_destroy(pen);
}

static void draw_signs(const board_scene *scene, rk_square square)
{
    graphene_rect_t bounds = board_bounds_of(scene->widget, square);
    uint32_t marks = scene->view->squares[square].marks;
    if ((marks & RK_MARK_LAST_CAPTURE) && !rk_has(scene->overlay.dots, square))
        draw_cross(scene, part_of(bounds, 25, 25, 50), scene->theme->taken);

    if (marks & RK_MARK_WRONG)
        draw_cross(scene, draw_badge(scene, part_of(bounds, 2, 2, 40), scene->theme->taken),
                   COLOUR_WHITE);
    if (marks & RK_MARK_LAST_TO)
        draw_verdict(scene, part_of(bounds, 1, 1, 38));

    /* A piece may have several badges, which stack down its right side. */
    graphene_rect_t badge = part_of(bounds, 67, 2, 31);
    if (rk_has(scene->overlay.doomed, square)) {
        draw_cross(scene, draw_badge(scene, badge, scene->theme->taken), COLOUR_WHITE);
        badge.origin.y += badge.size.height;
    }
    if (marks & IN_DANGER) {
        draw_exclamation(scene, draw_badge(scene, badge, scene->theme->taken), COLOUR_WHITE);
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
