/* Builds a record's tree from the tokens of movetext. Variations nest on a stack of its own, so no
 * input can exhaust the program's. A failure does not say where it happened. */
#ifndef HOST_RECORD_PGN_MOVETEXT_H
#define HOST_RECORD_PGN_MOVETEXT_H

#include "record/pgn/letters.h"
#include "record/pgn/tokens.h"
#include "record/record.h"

enum { PGN_MAX_NESTING = 1000, PGN_MAX_ANNOTATION_BYTES = 8 << 20 };

typedef struct pgn_variation {
    rk_position position, before; /* after and before its latest move */
    node_id node;                 /* of that move; until there is one, of the move before it */
    node_id alternative;          /* the latest that stands in place of it */
    bool has_move;

    /* What to go back to if it cannot be played. */
    node_id first_node, outer_alternative;
    size_t waiting_bytes; /* of `comment` */
    size_t first_byte;    /* in `spelled` */
} pgn_variation;

typedef struct pgn_movetext {
    record *into;
    size_t annotation_bytes;
    rk_text comment; /* that waits for the move that it opens */

    bool unlimited;               /* it is Rookery's own, which must be read however it has grown */
    bool forgiving;               /* a variation that cannot be played becomes a comment */
    const piece_letters *letters; /* NULL for English */
    bool foreign;                 /* one of those letters was used that English lacks */
    bool lenient;                 /* English read a move that may be in other letters */

    rk_text spelled;        /* the open variations */
    uint32_t skipped_depth; /* of the brackets that are open in a bad one */
    uint32_t bad_variations;
    uint64_t first_fault_line;
    rk_problem first_fault;

    /* The first is the main line, whose position is the record's. */
    uint32_t depth, capacity;
    pgn_variation *lines;
} pgn_movetext;

/* Start with `{0}`. The record has no moves. It needs no rules until the first, so comments can
 * come before. Is false when out of memory. */
bool pgn_movetext_begin(pgn_movetext *self, record *into);
void pgn_movetext_free(pgn_movetext *self);

/* Passes over a token that is no part of movetext. */
bool pgn_movetext_take(pgn_movetext *self, const pgn_tokens *token, rk_problem *problem);
bool pgn_movetext_comment(pgn_movetext *self, const char *text, rk_problem *problem);
bool pgn_movetext_end(pgn_movetext *self, rk_problem *problem);

/* Reads movetext that Rookery wrote, which has no tags and no result, at any size. The problem is
 * not NULL. */
bool pgn_read_moves(record *into, const char *text, size_t length, rk_problem *problem);

#endif
