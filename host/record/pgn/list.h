/* The games of a PGN source, as a list shows them. */
#ifndef HOST_PGN_LIST_H
#define HOST_PGN_LIST_H

#include "record/pgn/read.h"

/* "White - Black, Event, Date, 1-0", without what is unknown. */
void pgn_say_title(rk_text *title, const pgn_game *recorded, const rk_voice *voice);

/* As rk_host's `pgn_games`. */
bool pgn_games_each(const app *owner, const rk_pgn_source *source, uint32_t first, uint32_t limit,
                    rk_pgn_visitor *visit, void *context, rk_problem *problem);

#endif
