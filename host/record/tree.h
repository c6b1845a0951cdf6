/* Finding one's way in a record's tree. */
#ifndef HOST_RECORD_TREE_H
#define HOST_RECORD_TREE_H

#include "record/record.h"

/* Whether any number is the id of a node, and that has not been cut off. */
bool tree_has(const record *self, node_id id);
bool tree_has_child(const record *self, node_id parent, node_id id);

uint32_t tree_ply(const record *self, node_id id);

/* Its place among its parent's children: 0 for the main move. */
uint32_t tree_rank(const record *self, node_id id);

/* The first child with that move, or NO_NODE. */
node_id tree_child(const record *self, node_id parent, rk_move move);

/* Whether it is the head, or on the way to it. */
bool tree_is_played(const record *self, node_id id);

/* Where the main moves from a node end. */
node_id tree_leaf(const record *self, node_id id);
node_id tree_main_end(const record *self);

/* The nodes from the root to `id`, by ply, for the caller to free(). NULL when out of memory. */
node_id *tree_way(const record *self, node_id id);

bool tree_position(const record *self, node_id id, rk_position *position, rk_problem *problem);

/* A path names a node by the shape of the tree, as an id depends on how the record was read. It is
 * the node's ply, and then the ply and rank of each move on the way that is no main move: "7:3.1".
 */
void tree_write_path(rk_text *path, const record *self, node_id id);

/* Steps past the path, and a space after it. Is false if it leads to no node. */
bool tree_read_path(const record *self, const char **text, node_id *id);

#endif
