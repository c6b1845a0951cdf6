/* The changes that analysis makes to a record's tree. Each is a line of text, which is applied in
 * the same way when it is made, undone and read from the store. All begin with a node's path:
 *
 *     graft 4 1 b1c3 {sharp} g8f6    a branch, as the child of that rank
 *     cut 4 1                        the child of that rank, with all that follows it
 *     order 4 2 0                    moves a child from one rank to another
 *     comment 5:5.1 sharp [%csl Gd5] also `opening` and `glyphs`, as struct notes has them */
#ifndef HOST_RECORD_TREE_EDIT_H
#define HOST_RECORD_TREE_EDIT_H

#include "record/record.h"

typedef enum note_part { NOTE_OPENING, NOTE_GLYPHS, NOTE_COMMENT, NOTE_PARTS } note_part;

/* Lines for an EDIT_TREE, and those that take them back. Start with `{0}`. Planning changes
 * nothing, so each step must leave alone the paths of those that come after it. */
typedef struct tree_plan {
    rk_text forward, backward;
} tree_plan;

/* Legal moves that follow one another, as a node's last child. */
void plan_graft(tree_plan *self, const record *kept, node_id parent, const rk_move *moves,
                uint32_t count);
void plan_cut(tree_plan *self, const record *kept, node_id id);
void plan_order(tree_plan *self, const record *kept, node_id id, uint32_t rank);

/* `text` is as struct notes has it. Nothing is planned if it says that already. */
void plan_note(tree_plan *self, const record *kept, node_id id, note_part part, const char *text);

/* A last step, which takes the head to wherever the main line then ends. */
void plan_head_to_end(tree_plan *self, const record *kept);

void plan_free(tree_plan *self);

bool is_tree_edit(const char *line);

/* One line, without its end. A head that is no longer on the main line goes back to it. */
bool tree_edit_apply(record *self, const char *line, rk_problem *problem);

#endif
