/* All that line mode prints, in words or as JSON. It remembers what it has said, so that each
 * move, remark, piece of news and warning is said once. */
#ifndef LINE_NARRATOR_H
#define LINE_NARRATOR_H

#include "card.h"

#include <rookery/support/text.h>

/* What answers the last line, once the computer and the tutor have done their work. */
typedef enum due_answer {
    DUE_NOTHING,
    DUE_STATE, /* the status, or a card that a move has brought up */
    DUE_VIEW,  /* any card; as JSON, the state with its view */
    DUE_LINES  /* the engine's, once they are explained; as JSON, the same */
} due_answer;

/* Start with `{.table = ...}` and narrate_new_game(). */
typedef struct line_narrator {
    const game_table *table;
    rk_text moves_said; /* in UCI, a space after each */
    uint32_t count_said;
    uint64_t line_said; /* that of their view */
    due_answer due;
    bool interactive;
    bool wait_said;
    bool analysing;     /* when last looked at */
    bool over;          /* likewise */
    bool not_low;       /* a person's clock was running then, and was not low yet */
    bool moves_are_new; /* some were said since the last answer */
    card_memory card;
    rk_text news, warning, rating; /* as last said */
    rk_text others;                /* what people at other boards had done when last looked at */
    bool out_of_memory;
} line_narrator;

void narrator_free(line_narrator *narrator);

void narrate_new_game(line_narrator *narrator);

/* Says what has happened in the game since the last call. */
void narrate_changes(line_narrator *narrator);

/* Whether the computer, the tutor or the engine has yet to do what the answer needs. */
bool narrator_is_waiting(const line_narrator *narrator);

/* Milliseconds until there is something to say though nothing happens, or -1. */
int narrator_patience(const line_narrator *narrator);

/* Prints whole lines as the reply to a word, and frees them. */
void narrate_reply(line_narrator *narrator, const char *word, rk_text *lines);

/* As JSON. */
void narrate_links(line_narrator *narrator, const rk_links *links);

void narrate_problem(line_narrator *narrator, const rk_problem *problem);

#endif
