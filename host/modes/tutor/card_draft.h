/* A card that is being written for a view. */
#ifndef HOST_CARD_DRAFT_H
#define HOST_CARD_DRAFT_H

#include "modes/tutor/consultation.h"

enum { MOST_CARD_BUTTONS = 4 };

typedef struct card_draft {
    rk_view *view;
    arena *memory;
    const rk_voice *voice;
    rk_view_card card; /* its texts and buttons are those below */
    rk_text title, text, feedback;
    rk_button buttons[MOST_CARD_BUTTONS];
} card_draft;

/* `title` is English, and is translated here. */
void card_add_button(card_draft *self, const char *name, const char *title, rk_button_role role);

/* Adds the button "translate" if the answer is in another language than the view. */
void card_offer_translation(card_draft *self, const consultation *answered);

/* Is false, and makes the card say why, if it ended without an answer. */
bool card_check_answer(card_draft *self, const consultation *answered);

/* Marks the squares and draws the arrows of some advice. */
void card_point(card_draft *self, const rk_advice *advice);

void card_draw_move(card_draft *self, const rk_rules *rules, const rk_position *before,
                    rk_move move, rk_tone tone);

/* Puts the card, if it has a kind, into the view, and frees the draft. */
void card_finish(card_draft *self);

#endif
