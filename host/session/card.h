/* What a mode writes into a view: a card with buttons, and marks and arrows on the board. */
#ifndef HOST_SESSION_CARD_H
#define HOST_SESSION_CARD_H

#include "session/mode.h"

enum { MOST_CARD_BUTTONS = 32 };

typedef struct card {
    /* A mode has the last word on it. It may rely only on `ply`, `move_count`, `files` and `ranks`,
     * because the door asks for a card without making a whole view. */
    rk_view *view;
    arena *memory;
    const rk_voice *voice;

    rk_view_card shown; /* its texts and buttons are those below */
    rk_text title, text, feedback;
    rk_text lines; /* in place of `text`, if its line ends are to stay. It must be harmless */
    rk_button buttons[MOST_CARD_BUTTONS];
    action_function *presses[MOST_CARD_BUTTONS];
    mode *author;
} card;

/* `title` is English, and is translated here. */
void card_add_button(card *self, const char *name, const char *title, rk_button_role role,
                     action_function *press);

/* One that is in words already. */
void card_add_own_button(card *self, const rk_button *button, action_function *press);

/* One that leaves the board is dropped. */
void card_add_arrows(card *self, const rk_arrow *arrows, uint32_t count);
void view_set_shapes(rk_view *view, arena *memory, const rk_shape *drawn, uint32_t count);
void card_draw_move(card *self, const rk_rules *rules, const rk_position *before, rk_move move,
                    rk_tone tone);

void view_mark(rk_view *view, rk_squares squares, rk_mark how);

/* What pressing that button does, or NULL if the card has none such. */
action_function *card_find_button(const card *self, const char *name);

/* Puts the card, made safe to show, into the view, and frees its texts. */
void card_finish(card *self);

#endif
