/* Which game a record is of, and where it starts. */
#ifndef HOST_PGN_START_H
#define HOST_PGN_START_H

#include "base/app.h"

/* The rules that a Variant tag names, or NULL. With no name, they are those of --variant, or else
 * those that need no tag. */
const rk_rules *pgn_find_rules(const app *owner, const char *variant, rk_problem *problem);

/* False for a game with several start positions. */
bool pgn_usual_start(const rk_rules *rules, rk_position *start);

#endif
