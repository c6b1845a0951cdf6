/* The choice among moves with the same squares, such as a promotion's four pieces: a column that
 * hangs from the edge of the board, in the file moved to. */
#include "layers.h"

bool chooser_runs_upwards(const BoardWidget *self)
{
    const board_controller *board = self->board;
    return board_place_of(board, board->options[0]->to).row * 2 >= (int)board->view->ranks;
}

graphene_rect_t chooser_bounds_of(const BoardWidget *self, uint32_t index)
{
    const board_controller *board = self->board;
    float room = self->area.size.height;
    float side = MIN(self->side, (float)(int)(room / ((float)board->option_count + 0.5F)));
    float height = index < board->option_count ? side : (float)(int)(side / 2);
    float offset = (float)index * side;
    if (chooser_runs_upwards(self))
        offset = room - offset - height;
    float left = board_bounds_of(self, board->options[0]->to).origin.x;
    return GRAPHENE_RECT_INIT(left, self->area.origin.y + offset, side, height);
}

uint32_t chooser_option_at(const BoardWidget *self, const graphene_point_t *point)
{
    uint32_t index = 0;
    for (; index < self->board->option_count; index++) {
        graphene_rect_t bounds = chooser_bounds_of(self, index);
        if (graphene_rect_contains_point(&bounds, point))
            break;
    }
    return index;
}

static void draw_options(const board_scene *scene)
{
    const BoardWidget *self = scene->widget;
    const board_controller *board = self->board;
    uint32_t pointed = chooser_option_at(self, &self->hand.point);
    for (uint32_t i = 0; i < board->option_count; i++) {
        const rk_legal_move *action = board->options[i];
        graphene_rect_t bounds = chooser_bounds_of(self, i);
        int32_t mover = scene->view->squares[action->from].kind;
        draw_fill(scene, bounds, i == pointed && !board->focused ? 0xcfe3d2ff : 0xf6f4f0ff);
        draw_piece(scene, bounds, action->choice == RK_NO_PIECE ? mover : action->choice,
                   scene->view->turn);
        if (i == board->option && board->focused)
            draw_cursor(scene, bounds);
    }
}

void layer_chooser(const board_scene *scene)
{
    const BoardWidget *self = scene->widget;
    if (self->board->option_count == 0)
        return;
    GskRoundedRect outline = rounded(board_outline(self), CORNER_RADIUS);
    gtk_snapshot_push_rounded_clip(scene->snapshot, &outline);
    draw_fill(scene, outline.bounds, 0x14181c8c);
    draw_options(scene);

    graphene_rect_t cancel = chooser_bounds_of(self, self->board->option_count);
    draw_fill(scene, cancel, 0xdfdad1ff);
    draw_cross(scene, part_of(cancel, 30, 5, 40), 0x5a616aff);
    gtk_snapshot_pop(scene->snapshot);
}
