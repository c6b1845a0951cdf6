/* A view as plain text. Each function adds whole lines. */
#ifndef LINE_DESCRIBE_H
#define LINE_DESCRIBE_H

#include "common/table.h"

#include <rookery/support/text.h>

/* Which game it is, and who plays. */
void describe_game(rk_text *text, const game_table *table);

void describe_diagram(rk_text *text, const game_table *table);

/* Where one side's pieces stand, what it has taken, and its lead if it has one. */
void describe_side(rk_text *text, const game_table *table, rk_side side);

/* What stands on a square, and the help for that piece if the game has any. */
void describe_square(rk_text *text, const game_table *table, rk_square square);

void describe_played_moves(rk_text *text, const game_table *table);

/* The legal moves from one square, or all of them for RK_NO_SQUARE. */
void describe_legal_moves(rk_text *text, const game_table *table, rk_square from);

#endif
