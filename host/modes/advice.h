/* The tutor in play: a hint in three steps, the threats, and the coach's warning. */
#ifndef HOST_MODES_ADVICE_H
#define HOST_MODES_ADVICE_H

#include "modes/play.h"

extern const action advice_actions[];

/* Is false in a session that has no game. A NULL voice is that of the settings. */
bool advice_switch_coach(rk_session *session, bool on, const rk_voice *voice);

bool advice_is_coached(const play_mode *self);

/* After a person's move. If the coach is on, it judges the move before the computer answers. After
 * a blunder, a person has to wait too. */
void advice_coach(play_mode *self);
bool advice_holds_play(const play_mode *self);

void advice_describe(const play_mode *self, card *draft);
void advice_close(play_mode *self);

/* These also serve a review. */

/* A handler whose context is a mode: tells the session's listener of a step. */
void report_step(void *context, tutor_job *asked);

/* Adds the button "translate" if the answer is in another language than the view. */
void card_offer_translation(card *draft, const tutor_job *answered, action_function *ask_again);

/* Is false, and makes the card say why, if it ended without an answer. */
bool card_check_answer(card *draft, const tutor_job *answered, action_function *close);

/* Marks the squares and draws the arrows of some advice. */
void card_point(card *draft, const rk_advice *advice);

/* The action "review", which analysis has too. */
#define REVIEW_WORDS                                                                          \
    "review", RK_N("Review the game"), RK_N("Review"), RK_N("Judges each move of the game."), \
        .key = "%", .shortcut = "<Control>i", .icon = "graph", .group = RK_GROUP_TUTOR
action_function advice_has_tutor, advice_can_review, advice_review;

#endif
