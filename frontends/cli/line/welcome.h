/* The question of a first start, answered by a number. */
#ifndef LINE_WELCOME_H
#define LINE_WELCOME_H

#include "commands.h"

void welcome_ask(line_game *game);

/* Is false if the line answers no question. */
bool welcome_answer(line_game *game, const input_line *line);

#endif
