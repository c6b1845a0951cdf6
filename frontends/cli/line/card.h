/* The tutor's card, and what it shows on the board, as plain text. */
#ifndef LINE_CARD_H
#define LINE_CARD_H

#include "common/table.h"

#include <rookery/support/text.h>

/* What was last said of a lesson, so that within a step only what changes is said again. */
typedef struct card_memory {
    rk_text step, position, marks, buttons;
} card_memory;

void card_forget(card_memory *said);

/* Whether the view is of a lesson's step that has not been said yet. */
bool card_is_new_step(const card_memory *said, const game_table *table);

/* Adds whole lines. Unless `moves_were_said`, a lesson's changed position is drawn. */
void card_describe(rk_text *text, card_memory *said, const game_table *table, bool moves_were_said);

#endif
