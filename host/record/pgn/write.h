/* PGN in its export format. */
#ifndef HOST_RECORD_PGN_WRITE_H
#define HOST_RECORD_PGN_WRITE_H

#include "record/record.h"

/* What is written of a game where its tags are silent. */
typedef struct pgn_heading {
    const char *event, *site, *round;
    int64_t date; /* as time() gives it, or 0 if it is not known */
    const char *players[2];
    const char *termination; /* or NULL */
    const char *label;       /* a backup's tags, which also make it hold what was undone; or NULL */
} pgn_heading;

void pgn_write(rk_text *pgn, const record *kept, const pgn_heading *heading);

typedef enum moves_form {
    MOVES_PLAYED, /* as far as the head */
    MOVES_WHOLE,
    MOVES_STORED /* whole, from-to and unnumbered; the ending at the head is left out */
} moves_form;

/* One line of movetext, without a result. */
void pgn_write_moves(rk_text *movetext, const record *kept, moves_form form);

/* Adds a move without its alternatives, and all that follows it, as MOVES_STORED. */
void pgn_write_branch(rk_text *movetext, const record *kept, node_id first);

#endif
