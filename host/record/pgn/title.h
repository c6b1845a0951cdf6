/* What a game of a PGN source is called. */
#ifndef HOST_RECORD_PGN_TITLE_H
#define HOST_RECORD_PGN_TITLE_H

#include "record/pgn/read.h"

/* These add what the tags say, and return whether they do. A study's chapter is an event, and a
 * date reads "1858-10-21", or as much of that as is known. */
bool pgn_say_event(rk_text *words, const char *tags);
bool pgn_say_date(rk_text *words, const char *tags);

/* 0 if it is unknown. */
int32_t pgn_rating(const char *tags, rk_side side);

/* "White - Black, Event, Date, 1-0", without what is unknown. */
void pgn_say_title(rk_text *title, const pgn_game *recorded, const rk_voice *voice);

#endif
