/* Advice on the latest position: a hint in three steps, the threats, and the coach's warning. */
#ifndef HOST_ADVICE_H
#define HOST_ADVICE_H

#include "modes/tutor/card_draft.h"
#include "modes/tutor/counsel.h"

bool advice_hint(pressing *press);
bool advice_threat(pressing *press);
bool advice_translate(pressing *press);
bool advice_take_back(pressing *press);

/* Also lets the computer answer a move that the coach warned of. */
bool advice_dismiss(pressing *press);

void advice_switch_coach(counsel *self, bool on, const rk_voice *voice);

/* After a person's move. If the coach is on, it holds the computer's turn and judges the move. */
void advice_coach(counsel *self);

void advice_describe(const counsel *self, card_draft *card);

/* Frees the computer's turn, but does not begin it. */
void advice_close(counsel *self);

#endif
