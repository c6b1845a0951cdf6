/* PGN in its export format. */
#ifndef HOST_PGN_WRITE_H
#define HOST_PGN_WRITE_H

#include "session/session.h"

void pgn_write_session(rk_text *pgn, const rk_session *session);

#endif
