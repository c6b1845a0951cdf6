/* Which game a record is of, and where it starts. */
#ifndef HOST_RECORD_PGN_START_H
#define HOST_RECORD_PGN_START_H

#include "base/app.h"

/* The rules that a Variant tag names, or NULL. With no name, they are those of --variant, or else
 * those that need no tag. */
const rk_rules *pgn_find_rules(const app *owner, const char *variant, rk_problem *problem);

/* False for a game with several start positions. */
bool pgn_usual_start(const rk_rules *rules, rk_position *start);

/* The rules of Chess960 if they read this FEN with castling that `chess` cannot have, or else NULL.
 * `plainly` says whether it could hardly be a careless FEN of chess. */
const rk_rules *pgn_shuffled_rules(const app *owner, const rk_rules *chess, const char *fen,
                                   bool *plainly);

/* Where a game without a FEN tag starts. Chess960 then starts as chess does. */
bool pgn_untagged_start(const rk_rules *rules, rk_position *start);

/* Whether these are the rules of chess or of Chess960. */
bool pgn_has_chess_pieces(const rk_rules *rules);

#endif
