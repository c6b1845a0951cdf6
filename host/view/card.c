#include "view/card.h"

#include <rookery/support/squares.h>
#include <rookery/support/text.h>

static const rk_button *keep_buttons(arena *memory, const rk_button *buttons, uint32_t count)
{
    rk_button *kept = arena_array(memory, count, sizeof *kept);
    for (uint32_t i = 0; kept && i < count; i++)
        kept[i] = (rk_button){arena_harmless(memory, buttons[i].name),
                              arena_harmless(memory, buttons[i].title), buttons[i].role};
    return kept;
}

void view_set_card(rk_view *view, arena *memory, const rk_view_card *card)
{
    rk_view_card kept = *card;
    kept.title = arena_harmless(memory, card->title);
    kept.text = arena_harmless(memory, card->text);
    kept.feedback = arena_harmless(memory, card->feedback);
    kept.lesson = arena_harmless(memory, card->lesson);
    kept.buttons = keep_buttons(memory, card->buttons, card->button_count);
    view->card = kept;
}

void view_set_offers(rk_view *view, arena *memory, const rk_button *offers, uint32_t count)
{
    view->offers = keep_buttons(memory, offers, count);
    view->offer_count = count;
}

static bool is_on_board(const rk_view *view, rk_square square)
{
    return (uint32_t)square % RK_BOARD_SIDE < view->files &&
           (uint32_t)square / RK_BOARD_SIDE < view->ranks;
}

void view_add_arrows(rk_view *view, arena *memory, const rk_arrow *arrows, uint32_t count)
{
    rk_arrow *all = arena_array(memory, (size_t)view->arrow_count + count, sizeof *all);
    if (!all)
        return;
    for (uint32_t i = 0; i < view->arrow_count; i++)
        all[i] = view->arrows[i];
    for (uint32_t i = 0; i < count; i++)
        if (is_on_board(view, arrows[i].from) && is_on_board(view, arrows[i].to))
            all[view->arrow_count++] = arrows[i];
    view->arrows = all;
}

void view_mark(rk_view *view, rk_squares squares, rk_mark how)
{
    while (squares)
        view->squares[rk_take_first(&squares)].marks |= how;
}

const char *verdict_name(rk_verdict verdict)
{
    static const char *const names[] = {NULL, "best", "good", "inaccuracy", "mistake", "blunder"};
    return verdict < RK_COUNT(names) ? names[verdict] : NULL;
}
