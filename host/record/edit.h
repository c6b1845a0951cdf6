/* The changes that play makes to a record, and the text in which a store keeps it.
 *
 * That text is a line of movetext, and then a line for each edit since, so saving only appends:
 *
 *     e2e4 {my idea} e7e5 (c7c5)
 *     move g1f3 295400      the mover's clock after it, if there is one
 *     head 2                undo or redo, to that ply
 *     offer white           or `none`, which declines
 *     offer white takeback
 *     used 12000            of the clock of the side to move, when the game was closed
 *     used 0 86400000       the same, of a clock that has run on since that time
 *     finding 2 TEXT        a review's, on the move that led to that ply
 *     end 0-1 resignation
 *
 * Those of analysis are in record/tree_edit.h. */
#ifndef HOST_RECORD_EDIT_H
#define HOST_RECORD_EDIT_H

#include "record/record.h"

typedef enum edit_kind {
    EDIT_MOVE,
    EDIT_HEAD,
    EDIT_OFFER,
    EDIT_USED,
    EDIT_END,
    EDIT_FINDING,
    EDIT_TREE
} edit_kind;

typedef struct edit {
    edit_kind kind;
    rk_move move;   /* legal at the head */
    int32_t number; /* a clock or NO_CLOCK, a ply, a side or NO_OFFER, or milliseconds */
    ending ending;
    const char *finding;
    const char *lines; /* of a tree_plan */
    bool takeback;     /* is what is offered */
    int64_t since;     /* as in at_head */
} edit;

enum { NO_OFFER = -1 };

/* Also adds its line to `text`, unless that is NULL. A move that the record already has there is
 * made the main one, and any other that was is kept as a variation. */
bool record_apply(record *self, const edit *change, rk_text *text, rk_problem *problem);

void record_write_edit(rk_text *text, const record *self, const edit *change);

/* What a move and an ending can touch. */
enum { MOST_TOUCHED = 8 };

typedef struct checkpoint {
    uint32_t ply, count;
    at_head now;
    node_id ids[MOST_TOUCHED];
    node touched[MOST_TOUCHED];
    uint32_t touched_count;
    node *all; /* as they were before an EDIT_TREE, or NULL */
} checkpoint;

/* Between these two, at most a move and one other edit are applied, or else edits of the tree, or
 * else findings, which are never taken back. */
void record_begin(record *self, checkpoint *before);
void record_end(record *self, bool keep);

/* As record_edit_notes(), for a change that record_end() can take back. */
notes *record_rewrite_notes(record *self, node_id id);

/* The whole record, but for its tags. */
void record_write(rk_text *text, const record *self);

/* Into a record that has been set out. */
bool record_read(record *self, const char *text, rk_problem *problem);

#endif
