/* The order of the layers, and those that hold the pieces. */
#include "layers.h"

#include <adwaita.h>

static void draw_fading(const board_scene *scene, rk_square square)
{
    const square_animation *animation = &scene->widget->animation.squares[square];
    float progress = animation_progress(animation->fade_start, scene->now);
    if (progress >= 1)
        return;
    gtk_snapshot_push_opacity(scene->snapshot, 1 - progress * progress * progress);
    draw_piece(scene, board_bounds_of(scene->widget, square), animation->lost.kind,
               animation->lost.side);
    gtk_snapshot_pop(scene->snapshot);
}

static float slide_progress(const board_scene *scene, rk_square square)
{
    return animation_progress(scene->widget->animation.squares[square].slide_start, scene->now);
}

/* The piece in hand leaves a faint copy on its square. */
static void draw_standing(const board_scene *scene, rk_square square)
{
    const BoardWidget *self = scene->widget;
    const rk_view_square *content = &scene->view->squares[square];
    graphene_rect_t bounds = board_bounds_of(self, square);
    float progress = slide_progress(scene, square);
    if (progress < 1) {
        graphene_rect_t origin = board_bounds_of(self, self->animation.squares[square].origin);
        graphene_point_interpolate(&origin.origin, &bounds.origin, progress, &bounds.origin);
    }
    if (square == self->hand.lifted)
        gtk_snapshot_push_opacity(scene->snapshot, 0.3);
    draw_piece(scene, bounds, content->kind, content->side);
    if (square == self->hand.lifted)
        gtk_snapshot_pop(scene->snapshot);
}

void layer_pieces(const board_scene *scene)
{
    rk_squares sliding = 0;
    for (rk_squares left = scene->squares; left;) {
        rk_square square = rk_take_first(&left);
        draw_fading(scene, square);
        if (slide_progress(scene, square) < 1)
            sliding |= rk_bit(square);
        else
            draw_standing(scene, square);
    }
    while (sliding)
        draw_standing(scene, rk_take_first(&sliding));
}

void layer_hand(const board_scene *scene)
{
    const board_hand *hand = &scene->widget->hand;
    if (hand->lifted == RK_NO_SQUARE)
        return;
    int half = (int)(scene->widget->side * 0.56F);
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT((float)((int)hand->point.x - half), (float)((int)hand->point.y - half),
                           (float)(2 * half), (float)(2 * half));
    const rk_view_square *content = &scene->view->squares[hand->lifted];
    draw_piece(scene, bounds, content->kind, content->side);
}

void layers_draw(BoardWidget *self, GtkSnapshot *snapshot)
{
    static void (*const layers[])(const board_scene *) = {
        layer_ground, layer_lines,  layer_states, layer_pointed, layer_labels,
        layer_reach,  layer_pieces, layer_goals,  layer_arrows,  layer_shapes,
        layer_signs,  layer_cursor, layer_hand,   layer_chooser,
    };
    rk_host *host = piece_art_host(self->art);
    const rk_board_theme *theme = host->board_theme(host->setting(host, "ui.board"));
    board_scene scene = {
        .widget = self,
        .snapshot = snapshot,
        .view = self->board->view,
        .overlay = board_overlay_of(self->board),
        .squares = rk_grid_all(RK_GRID(self->board->view)),
        .now = g_get_monotonic_time(),
        .theme = theme,
        .grounds = theme->grounds[adw_style_manager_get_dark(adw_style_manager_get_default())],
        .large_text = g_str_equal(host->setting(host, "ui.large_text"), "true"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
        layers[i](&scene);
}
