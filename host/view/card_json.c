#include "view/card_json.h"

#include "modes/verdicts.h"

#include <rookery/support/grid.h>

const char *tone_name(rk_tone tone)
{
    if (tone == RK_TONE_GOOD)
        return "good";
    return tone == RK_TONE_BAD ? "bad" : "plain";
}

static const char *role_name(rk_button_role role)
{
    if (role == RK_BUTTON_MAIN)
        return "main";
    return role == RK_BUTTON_ANSWER ? "answer" : "plain";
}

static json_t *button_json(const rk_button *button)
{
    return OBJECT_OF({"name", json_text(button->name)}, {"title", json_text(button->title)},
                     {"role", json_text(role_name(button->role))});
}

static json_t *stars_json(const rk_view_stars *stars)
{
    if (stars->total == 0)
        return json_null();
    return OBJECT_OF({"earned", json_integer(stars->earned)}, {"total", json_integer(stars->total)},
                     {"fresh", json_boolean(stars->fresh)});
}

json_t *card_json(const rk_view_card *card)
{
    static const char *const kinds[] = {NULL, "advice", "review", "lesson", "offer"};
    if (card->kind == RK_CARD_NONE)
        return json_null();
    json_t *buttons = json_array();
    for (uint32_t i = 0; i < card->button_count; i++)
        buttons = json_with(buttons, button_json(&card->buttons[i]));
    return OBJECT_OF({"kind", json_text(kinds[card->kind])},
                     {"lesson", json_text_or_null(card->lesson)}, {"title", json_text(card->title)},
                     {"text", json_text(card->text)}, {"feedback", json_text(card->feedback)},
                     {"tone", json_text(tone_name(card->tone))}, {"busy", json_boolean(card->busy)},
                     {"done", json_integer(card->done)}, {"total", json_integer(card->total)},
                     {"buttons", buttons}, {"stars", stars_json(&card->stars)});
}

json_t *arrows_json(const rk_view *view)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < view->arrow_count; i++)
        all = json_with(
            all,
            OBJECT_OF({"from", json_text(rk_grid_name(RK_GRID(view), view->arrows[i].from).text)},
                      {"to", json_text(rk_grid_name(RK_GRID(view), view->arrows[i].to).text)},
                      {"tone", json_text(tone_name(view->arrows[i].tone))}));
    return all;
}

json_t *judgements_json(const rk_view *view)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < view->judgement_count; i++) {
        const rk_view_judgement *each = &view->judgements[i];
        all = json_with(all, OBJECT_OF({"verdict", json_text(verdict_name(each->verdict))},
                                       {"sign", json_text(each->sign)},
                                       {"title", json_text(each->title)},
                                       {"chances", json_figure(each->chances)},
                                       {"accuracy", json_figure(each->accuracy)}));
    }
    return all;
}

json_t *offers_json(const rk_view *view)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < view->menu_count && view->card.kind != RK_CARD_LESSON; i++) {
        const rk_action *each = &view->menu[i];
        rk_button button = {each->name, each->label, each->main ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN};
        if (each->group == RK_GROUP_TUTOR && each->enabled)
            all = json_with(all, button_json(&button));
    }
    return all;
}
