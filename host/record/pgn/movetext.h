/* Builds a record's tree from the tokens of movetext. Variations nest on a stack of its own, so no
 * input can exhaust the program's. A failure does not say where it happened. */
#ifndef HOST_RECORD_PGN_MOVETEXT_H
#define HOST_RECORD_PGN_MOVETEXT_H

#include "record/pgn/tokens.h"
#include "record/record.h"

enum { PGN_MAX_NESTING = 1000, PGN_MAX_ANNOTATION_BYTES = 8 << 20 };

typedef struct pgn_variation {
    rk_position position, before; /* after and before its latest move */
    node_id node;                 /* of that move; until there is one, of the move before it */
    node_id alternative;          /* the latest that stands in place of it */
    bool has_move;
} pgn_variation;

typedef struct pgn_movetext {
    record *into;
    size_t annotation_bytes;
    rk_text comment; /* that waits for the move that it opens */

    /* The first is the main line, whose position is the record's. */
    uint32_t depth;
    pgn_variation lines[PGN_MAX_NESTING + 1];
} pgn_movetext;

/* The record has no moves. It needs no rules until the first, so comments can come before. */
void pgn_movetext_begin(pgn_movetext *self, record *into);
void pgn_movetext_free(pgn_movetext *self);

/* Passes over a token that is no part of movetext. */
bool pgn_movetext_take(pgn_movetext *self, const pgn_tokens *token, rk_problem *problem);
bool pgn_movetext_end(pgn_movetext *self, rk_problem *problem);

/* Reads movetext that Rookery wrote, which has no tags and no result. The problem is not NULL. */
bool pgn_read_moves(record *into, const char *text, size_t length, rk_problem *problem);

#endif
