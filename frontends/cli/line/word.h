/* One use of one of line mode's words. */
#ifndef LINE_WORD_H
#define LINE_WORD_H

#include "commands.h"

typedef struct word_call {
    line_game *game;
    game_table *table;
    const char *name;
    const char *argument; /* or empty */
    rk_text reply;        /* left empty by a word that changes the game */
    rk_problem problem;
} word_call;

static inline bool relay_refusal(word_call *call)
{
    call->problem = call->table->refusal;
    return false;
}

/* The tutor's words. run_button() presses the button or offer that has the call's name. */
bool run_button(word_call *call);
bool run_repeat(word_call *call);
bool run_coach(word_call *call);
bool run_learn(word_call *call);
bool run_lessons(word_call *call);
bool run_game(word_call *call);

#endif
