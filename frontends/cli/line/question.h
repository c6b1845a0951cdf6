/* What a launch may ask, to be answered by a number: which game of a file, or how well one plays.
 */
#ifndef LINE_QUESTION_H
#define LINE_QUESTION_H

#include "commands.h"

void question_ask(line_game *game);

/* Says the link or the fields that the view asks to have shown. A program asks for them itself. */
void question_follow_prompt(line_game *game);

/* Is false if the line answers no question. */
bool question_answer(line_game *game, const input_line *line);

#endif
