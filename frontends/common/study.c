#include "common/study.h"

#include <rookery/support/grid.h>

#include <stdio.h>

int tree_index_of(const rk_view_tree *tree, uint32_t id)
{
    int index = (int)tree->node_count - 1;
    while (index >= 0 && tree->nodes[index].id != id)
        index--;
    return index;
}

const char *signs_after(const rk_view *view, const rk_view_move *move, uint32_t ply)
{
    bool judged = ply > 0 && ply <= view->judgement_count;
    return *move->signs || !judged ? move->signs : view->judgements[ply - 1].sign;
}

/* Whether there is another move to play in place of nodes[index]. */
static bool tree_forks_at(const rk_view_tree *tree, int index)
{
    const rk_view_node *node = &tree->nodes[index];
    return node->opens || (index + 1 < (int)tree->node_count && node[1].parent == node->parent);
}

bool table_go_to_node(game_table *table, uint32_t id)
{
    char subject[sizeof "4294967295"];
    snprintf(subject, sizeof subject, "%u", id);
    return table_act(table, "node", subject, NULL, 0);
}

void table_go_to_fork(game_table *table, int step)
{
    const rk_view_tree *tree = table->view->tree;
    if (!tree)
        return;
    int index = tree_index_of(tree, table->view->node) + step;
    for (; index >= 0 && index < (int)tree->node_count; index += step) {
        if (tree_forks_at(tree, index)) {
            table_go_to_node(table, tree->nodes[index].id);
            return;
        }
    }
}

rk_shape_colour shape_colour_for(bool shift, bool alt)
{
    if (shift)
        return alt ? RK_SHAPE_YELLOW : RK_SHAPE_RED;
    return alt ? RK_SHAPE_BLUE : RK_SHAPE_GREEN;
}

void table_draw_shape(game_table *table, rk_shape shape)
{
    if (shape.from == RK_NO_SQUARE || shape.to == RK_NO_SQUARE)
        return;
    rk_grid grid = RK_GRID(table->view);
    char subject[sizeof "Ga10a10" + 2];
    snprintf(subject, sizeof subject, "%c%.4s%.4s", RK_SHAPE_LETTERS[shape.colour],
             rk_grid_name(grid, shape.from).text,
             shape.from == shape.to ? "" : rk_grid_name(grid, shape.to).text);
    table_act(table, "shape", subject, NULL, 0);
}
