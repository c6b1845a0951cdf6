/* The board is drawn in layers, from the squares up to the chooser. layers.c has their order. */
#ifndef GTK_BOARD_LAYERS_H
#define GTK_BOARD_LAYERS_H

#include "parts.h"

/* One frame in the making. */
typedef struct board_scene {
    BoardWidget *widget;
    GtkSnapshot *snapshot;
    const rk_view *view;
    board_overlay overlay;
    rk_squares squares; /* all that this board has */
    gint64 now;
    const rk_board_theme *theme;
    rk_board_grounds grounds; /* its light or its dark ones */
    bool large_text;
} board_scene;

void layers_draw(BoardWidget *self, GtkSnapshot *snapshot);

void layer_ground(const board_scene *scene);
void layer_lines(const board_scene *scene);
void layer_states(const board_scene *scene);
void layer_labels(const board_scene *scene);
void layer_reach(const board_scene *scene);
void layer_pieces(const board_scene *scene);
void layer_signs(const board_scene *scene);
void layer_pointed(const board_scene *scene);
void layer_goals(const board_scene *scene);
void layer_arrows(const board_scene *scene);
void layer_shapes(const board_scene *scene);
void layer_cursor(const board_scene *scene);
void layer_hand(const board_scene *scene);
void layer_chooser(const board_scene *scene);

/* pointers.c. A diamond where the picked piece would land, tied to each piece that it would take.
 */
void draw_strike(const board_scene *scene, rk_square strike);

/* shapes.c. A colour is 0xRRGGBBAA. */
typedef uint32_t board_colour;
#define COLOUR_WHITE 0xffffffffU
enum { CORNER_RADIUS = 5, LEAST_LABEL_SIZE = 9 };

GdkRGBA colour_of(board_colour colour);
GskRoundedRect rounded(graphene_rect_t bounds, float radius);
/* A part of `bounds`, measured in hundredths of its width. */
graphene_rect_t part_of(graphene_rect_t bounds, float left, float top, float size);

/* What a mark on a square covers: all of the square, or a disc around a point. */
GskRoundedRect spot_of(const board_scene *scene, rk_square square);

/* Release it with cairo_destroy(). */
cairo_t *pen_on(const board_scene *scene, graphene_rect_t bounds, board_colour colour);

void draw_fill(const board_scene *scene, graphene_rect_t bounds, board_colour colour);
void draw_rounded(const board_scene *scene, GskRoundedRect outline, board_colour colour);
void draw_disc(const board_scene *scene, graphene_rect_t bounds, board_colour colour);
void draw_frame(const board_scene *scene, GskRoundedRect outline, float width, board_colour colour);
void draw_cursor(const board_scene *scene, graphene_rect_t bounds);
void draw_piece(const board_scene *scene, graphene_rect_t bounds, int32_t kind, rk_side side);
void draw_cross(const board_scene *scene, graphene_rect_t bounds, board_colour colour);
void draw_snowflake(const board_scene *scene, graphene_rect_t bounds, board_colour colour);
void draw_exclamation(const board_scene *scene, graphene_rect_t bounds, board_colour colour);

#endif
