/* The review that a session shows. */
#ifndef HOST_REVIEW_H
#define HOST_REVIEW_H

#include "modes/tutor/card_draft.h"
#include "modes/tutor/counsel.h"

bool review_open(pressing *press);
bool review_translate(pressing *press);
bool review_go_to_mistake(pressing *press);
bool review_dismiss(pressing *press);

/* Adds the judgements, and the card unless there is one already. */
void review_describe(const counsel *self, card_draft *card);

/* Also closes its puzzle. */
void review_close(counsel *self);

#endif
