/* What a typed line does: it is a button of the tutor, one of line mode's words, or else a move. */
#ifndef LINE_COMMANDS_H
#define LINE_COMMANDS_H

#include "input.h"
#include "interruption.h"
#include "narrator.h"

typedef struct line_game {
    game_table table;
    line_narrator narrator;
    deferred_signals interruption;
    bool asked; /* so a number is an answer */
    bool quit;
} line_game;

bool is_word(const line_game *game, const input_line *line);
void obey(line_game *game, const input_line *line);

#endif
