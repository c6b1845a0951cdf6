/* The record of one game: a tree of moves, and a head that says where play stands.
 *
 * A node's first child is its main move, and the others are variations. The head is always on the
 * main line, so what lies beyond it has been undone. Play never removes a node. One that analysis
 * cuts off keeps its place among the nodes, so no id is used twice. */
#ifndef HOST_RECORD_RECORD_H
#define HOST_RECORD_RECORD_H

#include "base/game.h"
#include "base/time_control.h"

/* The root is no node's child or sibling, so its id also says that there is none. */
typedef uint32_t node_id;
enum { ROOT = 0, NO_NODE = 0, NO_CLOCK = -1 };

/* A position from which the rules allow no play needs none of these. */
typedef enum ending_reason {
    END_NONE,
    END_RULES,    /* a draw that the rules allow, and that was taken */
    END_RECORDED, /* an imported game's result */
    END_RESIGNATION,
    END_AGREEMENT,
    END_TIMEOUT,
    END_REASON_COUNT
} ending_reason;

typedef struct ending {
    rk_result result;
    ending_reason reason;
} ending;

/* Each is one harmless line, and may be empty. Fill comments with comment_add(). */
typedef struct notes {
    rk_text opening; /* a comment before the move, which begins or follows a variation */
    rk_text glyphs;  /* "$2 $17" */
    rk_text comment;
    rk_text finding; /* a review's, which nobody sees as a comment. It has no square bracket */
} notes;

/* Accepts NULL. */
void notes_free(notes *self);

typedef struct node {
    rk_move move; /* RK_NO_MOVE for a null move, and at the root */
    node_id parent, child, sibling;
    int32_t clock; /* the mover's milliseconds after it, or NO_CLOCK */
    ending ending;
    notes *notes; /* or NULL */
} node;

typedef enum offer_kind { OFFER_NONE, OFFER_DRAW, OFFER_TAKEBACK } offer_kind;

/* What lasts only while the head stays where it is. */
typedef struct at_head {
    bool clock_started;
    int32_t used;  /* of the clock of the side to move, before the game was last closed */
    int64_t since; /* on the store's clock, when it went on from there; or 0 */
    offer_kind offer;
    rk_side offered_by;
} at_head;

typedef struct record {
    game line; /* from the start to the head */
    node *nodes;
    uint32_t count, capacity;
    node_id head;
    at_head now;

    rk_text tags;         /* see record/pgn/tags.h */
    node_id tagged_end;   /* where the game ended of which they tell */
    time_control control; /* as they give it */

    struct checkpoint *checkpoint; /* see record/edit.h */
} record;

/* Start with `record kept = {0}`. Tags and the root's notes may be added before this. */
void record_set_out(record *self, const rk_rules *rules, const rk_position *start);
void record_free(record *self);

/* Makes sure of the root, and of room for one more node. */
bool record_reserve(record *self, rk_problem *problem);

/* Adds a last child to `parent`. `sibling` is one of its children, to look for the last from, or
 * NO_NODE. Returns NO_NODE when out of memory. */
node_id record_add(record *self, node_id parent, node_id sibling, rk_move move,
                   rk_problem *problem);

/* For a reader that thinks better of the nodes from `first` on, and unlinks them itself. */
void record_drop_newest(record *self, node_id first);

/* Adds a move after a head that has no child, and goes there. */
bool record_extend(record *self, rk_move move, rk_problem *problem);

/* Makes a zeroed record of a game's first moves. It is safe to free either way. */
bool record_of_game(record *self, const game *played, uint32_t ply, rk_problem *problem);

/* Leaves only the moves up to the head, with their clocks and ending. */
void record_strip(record *self);

/* Moves the head along the main line, to `ply` or to its end. */
bool record_go(record *self, uint32_t ply, rk_problem *problem);

/* Never NULL. */
const node *record_node(const record *self, node_id id);
const notes *record_notes(const record *self, node_id id);

/* NULL when out of memory. */
notes *record_edit_notes(record *self, node_id id);

/* Whether memory ran out while a text was filled in. */
bool notes_failed(const notes *self);
bool record_failed(const record *self);

/* The node after `ply` moves, which is no later than the head. */
node_id record_node_at(const record *self, uint32_t ply);

/* How the game stands at the head. Only an ending by the rules has a title. */
rk_outcome record_outcome(const record *self);

/* "resignation"; and back, or END_NONE. */
const char *ending_name(ending_reason reason);
bool ending_read(const char *text, ending *read);

/* Both sides' clocks at a node where `turn` is to move. Is false if the record has none there. */
bool record_clocks(const record *self, node_id id, rk_side turn, int64_t left[2]);

/* Gives a record without clocks these. The moves so far have taken no time. */
void record_set_clocks(record *self, time_control control);

/* Adds the tags as they hold for a game that ends at that node. */
void record_say_tags(rk_text *tags, const record *self, node_id end);

#endif
