#include "modes/tutor/card_draft.h"

#include "view/card.h"

#include <rookery/support/words.h>

void card_add_button(card_draft *self, const char *name, const char *title, rk_button_role role)
{
    if (self->card.button_count < MOST_CARD_BUTTONS)
        self->buttons[self->card.button_count++] =
            (rk_button){name, RK_TR(self->voice, title), role};
}

void card_offer_translation(card_draft *self, const consultation *answered)
{
    /* Each language names itself here, so the titles differ just when the languages do. */
    const char *title = RK_N("In English");
    if (RK_TR(self->voice, title) != RK_TR(answered->voice, title))
        card_add_button(self, "translate", title, RK_BUTTON_PLAIN);
}

bool card_check_answer(card_draft *self, const consultation *answered)
{
    rk_problem problem = {.voice = self->voice};
    if (consultation_succeeded(answered, &problem))
        return true;
    rk_text_add(&self->text, problem.detail);
    card_add_button(self, "close", RK_N("Close"), RK_BUTTON_MAIN);
    return false;
}

void card_point(card_draft *self, const rk_advice *advice)
{
    uint32_t count = advice->arrow_count;
    view_mark(self->view, advice->squares, RK_MARK_POINTED);
    view_add_arrows(self->view, self->memory, advice->arrows,
                    count < RK_ADVICE_ARROWS ? count : RK_ADVICE_ARROWS);
}

void card_draw_move(card_draft *self, const rk_rules *rules, const rk_position *before,
                    rk_move move, rk_tone tone)
{
    rk_move_info about = position_describe(rules, before, move);
    for (uint32_t i = 0; i < self->view->arrow_count; i++)
        if (self->view->arrows[i].from == about.from && self->view->arrows[i].to == about.to)
            return;
    if (about.from == about.to)
        view_mark(self->view, rk_bit(about.from), RK_MARK_POINTED);
    else
        view_add_arrows(self->view, self->memory, &(rk_arrow){about.from, about.to, tone}, 1);
}

void card_finish(card_draft *self)
{
    self->card.title = rk_text_get(&self->title);
    self->card.text = rk_text_get(&self->text);
    self->card.feedback = rk_text_get(&self->feedback);
    self->card.buttons = self->buttons;
    if (self->card.kind != RK_CARD_NONE)
        view_set_card(self->view, self->memory, &self->card);
    self->memory->failed |= self->title.failed || self->text.failed || self->feedback.failed;
    rk_text_free(&self->title);
    rk_text_free(&self->text);
    rk_text_free(&self->feedback);
}
