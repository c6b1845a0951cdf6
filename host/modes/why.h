/* Why the computer chose a move: its lines, its terms and what its scripts printed. */
#ifndef HOST_MODES_WHY_H
#define HOST_MODES_WHY_H

#include "json_values.h"
#include "modes/play.h"

extern const action why_actions[];

/* Once it has been asked for, the card follows the computer's moves until it is closed. */
void why_describe(const play_mode *self, card *draft);

/* A move that scripts chose in a position. */
typedef struct chosen_move {
    const app *owner;
    const rk_rules *rules;
    const rk_position *before;
    const move_report *report;
} chosen_move;

/* Adds harmless lines, with no end after the last. */
void why_say(rk_text *lines, const chosen_move *chosen, const rk_voice *voice);
json_t *why_json(const chosen_move *chosen);

#endif
