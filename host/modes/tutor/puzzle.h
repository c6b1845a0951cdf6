/* A reviewed mistake, tried again on a board that stands in for the game's. */
#ifndef HOST_PUZZLE_H
#define HOST_PUZZLE_H

#include "modes/tutor/card_draft.h"
#include "modes/tutor/counsel.h"

bool puzzle_open(pressing *press);
bool puzzle_hint(pressing *press);
bool puzzle_dismiss(pressing *press);

/* Any legal move is a try, which the card answers. Any good move solves it. */
bool puzzle_play(rk_session *session, const char *text, rk_problem *problem);

void puzzle_describe(const counsel *owner, card_draft *card);
void puzzle_close(counsel *self);

#endif
