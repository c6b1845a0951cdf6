/* A game's variations and annotations as plain text. Each function adds whole lines. */
#ifndef LINE_TREE_H
#define LINE_TREE_H

#include "common/table.h"

#include <rookery/support/text.h>

/* The view has a tree. Each variation is indented, and each move has its id in brackets. */
void describe_tree(rk_text *text, const game_table *table);

/* The move that led to the position shown, its comment and shapes, what follows, and the status. */
void describe_position(rk_text *text, const game_table *table);

/* A line for each arrow and circle that somebody has drawn. */
void describe_shapes(rk_text *text, const game_table *table);

#endif
