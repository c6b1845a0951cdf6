/* Plays a match for someone at a command line: a progress bar, a PGN file, and Ctrl-C. */
#ifndef HOST_MATCH_WATCH_H
#define HOST_MATCH_WATCH_H

#include "match/match.h"

/* Each game is added to the file at `pgn_path`, unless that is NULL, as soon as it ends. */
bool match_watch(match *played, app *owner, const char *pgn_path, rk_problem *problem);

#endif
