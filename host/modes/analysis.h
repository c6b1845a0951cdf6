/* The mode in which a game is studied. Its board is one line of the record's tree, from the start
 * to a leaf, and a move in any position adds to the tree. Each edit is stored, and can be undone.
 */
#ifndef HOST_MODES_ANALYSIS_H
#define HOST_MODES_ANALYSIS_H

#include "record/tree_edit.h"
#include "session/door.h"

/* Those of play: they open the mode, or add to the tree without it. */
extern const action analysis_entrances[];

/* The action "position", of any mode: it opens a study of the form's FEN, or the editor. */
action_function analyse_position;

bool analysis_open_study(acting *act, const rk_rules *rules, const rk_position *start);

/* The rest are for an action of this mode. */

/* The node of the position that is being looked at. */
node_id analysed_node(const acting *act);

/* Carries a plan out as one step that can be undone, frees it, and goes to the node `then`. */
bool analysis_edit(acting *act, tree_plan *plan, node_id then);

/* Adds legal moves after the position that is being looked at, and goes to the last of them. */
bool analysis_add_moves(acting *act, const rk_move *moves, uint32_t count);

#endif
