/* PGN in its export format. */
#ifndef HOST_PGN_WRITE_H
#define HOST_PGN_WRITE_H

#include "session/session.h"

/* What the tags say of a game, besides its rules and its start. */
typedef struct pgn_heading {
    const char *event, *round;
    int64_t date; /* as time() gives it */
    const char *players[2];
    rk_result result;
} pgn_heading;

void pgn_write_game(rk_text *pgn, const game *played, const pgn_heading *heading);
void pgn_write_session(rk_text *pgn, const rk_session *session);

#endif
