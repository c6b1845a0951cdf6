/* Where moves go in a game's tree, and which may be promoted or deleted. Unless the game is a
 * study, none of these plans changes its own moves or its result. */
#ifndef HOST_MODES_VARIATIONS_H
#define HOST_MODES_VARIATIONS_H

#include "record/tree_edit.h"
#include "session/session.h"

/* Whether the game has that node; and the same for an id in decimal, which may be NULL. */
bool check_node(const rk_session *session, node_id id, rk_problem *problem);
bool read_node(const rk_session *session, const char *text, node_id *id, rk_problem *problem);

/* Whether the rules allow a move after so many of a line's. A draw that could be claimed does. */
bool line_goes_on(const game *line, uint32_t ply, rk_problem *problem);

/* The line from the start to a node, into a game that is safe to free either way. */
bool line_to_node(game *line, const record *kept, node_id id, rk_problem *problem);

/* Adds those of some legal moves after `from` that the tree lacks, and sets `*last` to the node
 * that the last of them then has. With `extend`, they may lengthen the game itself. */
bool plan_moves(tree_plan *plan, const record *kept, node_id from, const rk_move *moves,
                uint32_t count, bool extend, node_id *last, rk_problem *problem);

/* Each of these only tells whether it could be done if `plan` is NULL. */
typedef bool variation_planner(tree_plan *plan, const rk_session *session, node_id id,
                               rk_problem *problem);

/* The variation that the move is in goes before its alternatives. */
variation_planner plan_promotion;
variation_planner plan_main_line;
variation_planner plan_deletion;

#endif
