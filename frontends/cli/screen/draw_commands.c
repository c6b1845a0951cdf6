/* The foot of the panel: the commands, and what the tutor offers. */
#include "chips.h"
#include "draw.h"

#include <rookery/support/words.h>

enum { BUTTONS_ABREAST = 3, KEY_NAME_WIDTH = 3, TUTOR_ROWS = 2 };

static int widest_label(const canvas *on, const rk_voice *voice, int column)
{
    int width = 0;
    for (int id = column; id <= COMMAND_QUIT; id += BUTTONS_ABREAST)
        width = larger(width, canvas_measure(on, RK_TR(voice, command_of((command_id)id)->label)));
    return width;
}

/* The names of the keys are left out where there is no room for them. */
static void draw_buttons(canvas *on, area place, const rk_voice *voice)
{
    int spare = place.width;
    for (int column = 0; column < BUTTONS_ABREAST; column++)
        spare -= widest_label(on, voice, column);
    int key_width = spare >= BUTTONS_ABREAST * (KEY_NAME_WIDTH + 1) - 1 ? KEY_NAME_WIDTH : 0;
    int gap = (spare - BUTTONS_ABREAST * key_width) / (BUTTONS_ABREAST - 1);

    for (int column = 0, x = place.x; column < BUTTONS_ABREAST; column++) {
        int width = key_width + widest_label(on, voice, column);
        for (int id = column, y = place.y; id <= COMMAND_QUIT; id += BUTTONS_ABREAST, y++) {
            const command *button = command_of((command_id)id);
            canvas_write(on, x, y, key_width, INK_ACCENT, button->key_name);
            canvas_write(on, x + key_width, y, width, INK_PLAIN, RK_TR(voice, button->label));
            canvas_add_target(on, (area){x, y, width, 1}, TARGET_COMMAND, id);
        }
        x += width + gap;
    }
}

static int draw_offers(canvas *on, area place, const scene *shown)
{
    const rk_view *view = shown->board->view;
    chip_flow flow = {.on = on, .place = place};
    chip_add(&flow, chip_of_command(COMMAND_LESSONS, shown->voice));
    for (uint32_t i = 0; i < view->offer_count; i++)
        chip_add(&flow, chip_of_offer(view, i));
    return flow.rows;
}

static int draw_few(canvas *on, area place, const scene *shown)
{
    chip_flow flow = {.on = on, .place = place};
    chip_add(&flow, chip_of_command(COMMAND_HELP, shown->voice));
    chip_add(&flow, chip_of_command(COMMAND_LESSONS, shown->voice));
    chip_add(&flow, chip_of_command(COMMAND_QUIT, shown->voice));
    if (shown->in_lesson)
        chip_add(&flow, chip_of_command(COMMAND_GAME, shown->voice));
    return flow.rows;
}

/* A lesson or a review needs the room, so it leaves only a few. Every key works all the same. */
void draw_commands(canvas *on, area *place, const scene *shown, bool roomy)
{
    rk_card_kind card = shown->board->view->card.kind;
    area none = {.width = place->width};
    if (card != RK_CARD_NONE && !roomy)
        return;
    if (card == RK_CARD_LESSON || card == RK_CARD_REVIEW) {
        draw_few(on, area_cut_bottom(place, draw_few(on, none, shown)), shown);
        return;
    }
    /* Offers come and go with each move, and the panel keeps still. */
    if (roomy)
        draw_offers(on, area_cut_bottom(place, larger(TUTOR_ROWS, draw_offers(on, none, shown))),
                    shown);
    draw_buttons(on, area_cut_bottom(place, COMMAND_QUIT / BUTTONS_ABREAST + 1), shown->voice);
}
