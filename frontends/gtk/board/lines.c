/* The lines of a board of points, and those that a game draws. */
#include "layers.h"

static int line_width(const board_scene *scene)
{
    return 1 + (int)scene->widget->side / 72;
}

/* The middle of a square, moved to where a line through it covers whole pixels. */
static graphene_point_t point_of(const board_scene *scene, rk_square square)
{
    graphene_point_t corner = board_bounds_of(scene->widget, square).origin;
    float half = (float)(int)(scene->widget->side / 2) + (line_width(scene) % 2 ? 0.5F : 0);
    return GRAPHENE_POINT_INIT(corner.x + half, corner.y + half);
}

/* The files and ranks are plain fills, which cost less in each frame than a pen does. */
static void draw_straight(const board_scene *scene, rk_square from, rk_square to, int width)
{
    graphene_point_t start = point_of(scene, from), end = point_of(scene, to);
    graphene_rect_t line = GRAPHENE_RECT_INIT(start.x, start.y, end.x - start.x, end.y - start.y);
    graphene_rect_inset(&line, (float)-width / 2, (float)-width / 2);
    draw_fill(scene, line, scene->theme->ink);
}

/* The outermost lines are heavier. */
static void draw_files_and_ranks(const board_scene *scene)
{
    rk_grid grid = RK_GRID(scene->view);
    int last_file = grid.files - 1, last_rank = grid.ranks - 1;
    for (int file = 0; file <= last_file; file++)
        draw_straight(scene, rk_grid_square(grid, file, 0), rk_grid_square(grid, file, last_rank),
                      line_width(scene) + (file == 0 || file == last_file ? 2 : 0));
    for (int rank = 0; rank <= last_rank; rank++)
        draw_straight(scene, rk_grid_square(grid, 0, rank), rk_grid_square(grid, last_file, rank),
                      line_width(scene) + (rank == 0 || rank == last_rank ? 2 : 0));
}

static void draw_segment(const board_scene *scene, rk_segment segment)
{
    graphene_rect_t from = board_bounds_of(scene->widget, segment.from);
    graphene_rect_t to = board_bounds_of(scene->widget, segment.to);
    graphene_rect_t both;
    graphene_rect_union(&from, &to, &both);
    graphene_point_t start = point_of(scene, segment.from), end = point_of(scene, segment.to);
    cairo_t *pen = pen_on(scene, both, scene->theme->ink);
    cairo_set_line_width(pen, line_width(scene));
    cairo_move_to(pen, start.x, start.y);
    cairo_line_to(pen, end.x, end.y);
    cairo_stroke(pen);
    cairo_destroy(pen);
}

void layer_lines(const board_scene *scene)
{
    const rk_view_look *look = &scene->view->look;
    if (look->points)
        draw_files_and_ranks(scene);
    for (uint32_t i = 0; i < look->line_count; i++)
        draw_segment(scene, look->lines[i]);
}
