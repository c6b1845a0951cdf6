/* What a typed line does: it is a button of the card, a word, or else a move. */
#ifndef LINE_COMMANDS_H
#define LINE_COMMANDS_H

#include "input.h"
#include "interruption.h"
#include "narrator.h"

typedef struct line_game {
    game_table table;
    line_narrator narrator;
    deferred_signals interruption;
    const rk_action *asked; /* at the launch, so a number is an answer; or NULL */
    rk_text unconfirmed;    /* the line that waits for a yes, or empty */
    bool quit;
} line_game;

bool is_word(line_game *game, const input_line *line);
void obey(line_game *game, const input_line *line);

#endif
