#include "session/card.h"

#include <rookery/support/words.h>

#include <string.h>

void card_add_own_button(card *self, const rk_button *button, action_function *press)
{
    if (self->shown.button_count == MOST_CARD_BUTTONS)
        return;
    self->presses[self->shown.button_count] = press;
    self->buttons[self->shown.button_count++] =
        (rk_button){arena_harmless(self->memory, button->name),
                    arena_harmless(self->memory, button->title), button->role};
}

void card_add_button(card *self, const char *name, const char *title, rk_button_role role,
                     action_function *press)
{
    card_add_own_button(self, &(rk_button){name, RK_TR(self->voice, title), role}, press);
}

void card_add_arrows(card *self, const rk_arrow *arrows, uint32_t count)
{
    rk_view *view = self->view;
    rk_arrow *all = arena_array(self->memory, (size_t)view->arrow_count + count, sizeof *all);
    if (!all)
        return;
    for (uint32_t i = 0; i < view->arrow_count; i++)
        all[i] = view->arrows[i];
    for (uint32_t i = 0; i < count; i++)
        if (rk_grid_has(RK_GRID(view), arrows[i].from) && rk_grid_has(RK_GRID(view), arrows[i].to))
            all[view->arrow_count++] = arrows[i];
    view->arrows = all;
}

void view_set_shapes(rk_view *view, arena *memory, const rk_shape *drawn, uint32_t count)
{
    rk_shape *kept = arena_array(memory, count, sizeof *kept);
    view->shapes = kept;
    view->shape_count = 0;
    for (uint32_t i = 0; kept && i < count; i++)
        if (rk_grid_has(RK_GRID(view), drawn[i].from) && rk_grid_has(RK_GRID(view), drawn[i].to) &&
            (uint32_t)drawn[i].colour <= RK_SHAPE_BLUE)
            kept[view->shape_count++] = drawn[i];
}

void card_draw_move(card *self, const rk_rules *rules, const rk_position *before, rk_move move,
                    rk_tone tone)
{
    rk_move_info about = position_describe(rules, before, move);
    for (uint32_t i = 0; i < self->view->arrow_count; i++)
        if (self->view->arrows[i].from == about.from && self->view->arrows[i].to == about.to)
            return;
    if (about.pass)
        return;
    if (about.from != about.to)
        card_add_arrows(self, &(rk_arrow){about.from, about.to, tone}, 1);
    else
        view_mark(self->view, rk_bit(about.from), RK_MARK_POINTED);
}

void view_mark(rk_view *view, rk_squares squares, rk_mark how)
{
    while (squares)
        view->squares[rk_take_first(&squares)].marks |= how;
}

action_function *card_find_button(const card *self, const char *name)
{
    for (uint32_t i = 0; i < self->shown.button_count; i++)
        if (strcmp(self->buttons[i].name, name) == 0)
            return self->presses[i];
    return NULL;
}

static const char *keep(card *self, rk_text *text)
{
    const char *kept = arena_harmless(self->memory, rk_text_get(text));
    self->memory->failed |= text->failed;
    rk_text_free(text);
    return kept;
}

void card_finish(card *self)
{
    rk_view_card *kept = &self->view->card;
    *kept = self->shown;
    kept->title = keep(self, &self->title);
    kept->text = keep(self, &self->text);
    if (self->lines.length > 0)
        kept->text = arena_text(self->memory, rk_text_get(&self->lines));
    self->memory->failed |= self->lines.failed;
    rk_text_free(&self->lines);
    kept->feedback = keep(self, &self->feedback);
    kept->lesson = arena_harmless(self->memory, kept->lesson);
    rk_button *buttons = arena_array(self->memory, kept->button_count, sizeof *buttons);
    if (buttons)
        memcpy(buttons, self->buttons, kept->button_count * sizeof *buttons);
    kept->buttons = buttons;
}
