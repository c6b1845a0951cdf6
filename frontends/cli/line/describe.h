/* A view as plain text. Each function adds whole lines. */
#ifndef LINE_DESCRIBE_H
#define LINE_DESCRIBE_H

#include "common/table.h"

#include <rookery/support/text.h>

/* Says `sentence` about the list, unless that is empty, and frees the list. */
void describe_list(rk_text *text, const game_table *table, const char *sentence, rk_text *list);

/* Says `sentence` about the squares with a mark, if there are any. */
void describe_marked(rk_text *text, const game_table *table, rk_mark mark, const char *sentence);

/* The move that led to the position shown, if any did. */
void describe_last_move(rk_text *text, const game_table *table);

/* Which game it is, and who plays. */
void describe_game(rk_text *text, const game_table *table);

/* The time left, and whose is low, if the game has clocks. */
void describe_clocks(rk_text *text, const game_table *table);

/* With both sides' points, in a game that counts them. */
void describe_diagram(rk_text *text, const game_table *table);

void describe_pieces(rk_text *text, const game_table *table, rk_side side);

/* Where one side's pieces stand, what it has taken, and its points or its lead. */
void describe_side(rk_text *text, const game_table *table, rk_side side);

/* What stands on a square, and the help for that piece if the game has any. */
void describe_square(rk_text *text, const game_table *table, rk_square square);

void describe_played_moves(rk_text *text, const game_table *table);

/* The legal moves from one square, or all of them for RK_NO_SQUARE. */
void describe_legal_moves(rk_text *text, const game_table *table, rk_square from);

/* Nothing while it is hidden. */
void describe_explorer(rk_text *text, const game_table *table);

#endif
