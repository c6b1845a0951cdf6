/* PGN in its export format. */
#ifndef HOST_PGN_WRITE_H
#define HOST_PGN_WRITE_H

#include "session/session.h"

/* What is written of a game, besides its rules, its start and its moves. */
typedef struct pgn_heading {
    const char *event, *round;
    int64_t date; /* as time() gives it */
    const char *players[2];
    rk_result result;
    const char *termination; /* or NULL */
    const char *tags;        /* an imported game's, which come before the above; or NULL */
    const char *label;       /* a backup's tags; or NULL */
    const pgn_annotations *annotations; /* or NULL */
} pgn_heading;

void pgn_write_game(rk_text *pgn, const game *played, const pgn_heading *heading);
void pgn_write_session(rk_text *pgn, const rk_session *session);

/* The same, with other annotations than its own. */
void pgn_write_annotated(rk_text *pgn, const rk_session *session, const pgn_annotations *notes);

/* The same, with a backup's tags. */
void pgn_write_labelled(rk_text *pgn, const rk_session *session, const char *label);

#endif
