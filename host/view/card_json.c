#include "view/card_json.h"

#include "modes/verdicts.h"

#include <rookery/support/json.h>
#include <rookery/support/squares.h>

static const char *tone_name(rk_tone tone)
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

static void write_button(rk_text *json, const rk_button *button)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "name", button->name);
    rk_json_string(json, "title", button->title);
    rk_json_string(json, "role", role_name(button->role));
    rk_json_end_object(json);
}

static void write_card(rk_text *json, const rk_view_card *card)
{
    static const char *const kinds[] = {NULL, "advice", "review", "lesson", "offer"};
    if (card->kind == RK_CARD_NONE) {
        rk_json_string(json, "card", NULL);
        return;
    }
    rk_json_begin_object(json, "card");
    rk_json_string(json, "kind", kinds[card->kind]);
    rk_json_string(json, "lesson", *card->lesson ? card->lesson : NULL);
    rk_json_string(json, "title", card->title);
    rk_json_string(json, "text", card->text);
    rk_json_string(json, "feedback", card->feedback);
    rk_json_string(json, "tone", tone_name(card->tone));
    rk_json_boolean(json, "busy", card->busy);
    rk_json_integer(json, "done", card->done);
    rk_json_integer(json, "total", card->total);
    rk_json_begin_array(json, "buttons");
    for (uint32_t i = 0; i < card->button_count; i++)
        write_button(json, &card->buttons[i]);
    rk_json_end_array(json);
    rk_json_end_object(json);
}

static void write_arrows(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "arrows");
    for (uint32_t i = 0; i < view->arrow_count; i++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "from", rk_square_name(view->arrows[i].from).text);
        rk_json_string(json, "to", rk_square_name(view->arrows[i].to).text);
        rk_json_string(json, "tone", tone_name(view->arrows[i].tone));
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_judgements(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "judgements");
    for (uint32_t i = 0; i < view->judgement_count; i++) {
        const rk_view_judgement *judgement = &view->judgements[i];
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "verdict", verdict_name(judgement->verdict));
        rk_json_string(json, "sign", judgement->sign);
        rk_json_string(json, "title", judgement->title);
        rk_json_real(json, "chances", judgement->chances);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

/* What the tutor can be asked about a game. */
static void write_offers(rk_text *json, const rk_view *view)
{
    rk_json_begin_array(json, "offers");
    for (uint32_t i = 0; i < view->menu_count && view->card.kind != RK_CARD_LESSON; i++) {
        const rk_action *each = &view->menu[i];
        if (each->group == RK_GROUP_TUTOR && each->enabled)
            write_button(json, &(rk_button){each->name, each->label,
                                            each->main ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN});
    }
    rk_json_end_array(json);
}

void card_write_json(rk_text *json, const rk_view *view)
{
    write_card(json, &view->card);
    write_offers(json, view);
    write_arrows(json, view);
    write_judgements(json, view);
    rk_json_boolean(json, "can_point", view->can_point);
}
