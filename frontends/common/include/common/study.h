/* What a board does with a view's tree, and how shapes are drawn on it. */
#ifndef COMMON_STUDY_H
#define COMMON_STUDY_H

#include "common/table.h"

/* The place of a node among the tree's, or -1 for the start. */
int tree_index_of(const rk_view_tree *tree, uint32_t id);

/* A move's own signs, or else a review's. `ply` is 0 for a move that is off the main line. */
const char *signs_after(const rk_view *view, const rk_view_move *move, uint32_t ply);

bool table_go_to_node(game_table *table, uint32_t id);

/* Goes to the next (1) or the previous (-1) move at which the tree forks, in the order of reading:
 * from a move to its alternatives, and back. Where there is none, it stays. */
void table_go_to_fork(game_table *table, int step);

/* The colour that lichess gives to the keys that are held. Control counts as Shift. */
rk_shape_colour shape_colour_for(bool shift, bool alt);

/* Draws a shape in the position shown, or rubs it out. One with an end off the board is dropped. */
void table_draw_shape(game_table *table, rk_shape shape);

#endif
