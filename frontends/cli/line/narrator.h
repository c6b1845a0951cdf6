/* All that line mode prints, in words or as JSON. It remembers what it has said, so that each
 * move, remark, piece of news and warning is said once. */
#ifndef LINE_NARRATOR_H
#define LINE_NARRATOR_H

#include "common/table.h"

#include <rookery/support/text.h>

/* Start with `{.table = ...}` and narrate_new_game(). */
typedef struct line_narrator {
    const game_table *table;
    uint32_t moves_said;
    bool answer_due;       /* the status or the state, once the computer has moved */
    rk_text news, warning; /* as last said */
    bool out_of_memory;
} line_narrator;

void narrator_free(line_narrator *narrator);

void narrate_new_game(line_narrator *narrator);

/* Says what has happened in the game since the last call. */
void narrate_changes(line_narrator *narrator);

/* Prints whole lines as the reply to a word, and frees them. */
void narrate_reply(line_narrator *narrator, const char *word, rk_text *lines);

void narrate_problem(line_narrator *narrator, const rk_problem *problem);

#endif
