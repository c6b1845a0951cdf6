/* What a game of a PGN source is called. */
#ifndef HOST_PGN_TITLE_H
#define HOST_PGN_TITLE_H

#include "record/pgn/read.h"

/* "White - Black, Event, Date, 1-0", without what is unknown. */
void pgn_say_title(rk_text *title, const pgn_game *recorded, const rk_voice *voice);

#endif
