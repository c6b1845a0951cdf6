#include "chips.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

enum { GAP = 2, DIGITS = 9 };

void chip_add(chip_flow *flow, chip next)
{
    canvas *on = flow->on;
    int key_width = *next.key.text ? canvas_measure(on, next.key.text) + 1 : 0;
    int padding = next.main;
    int width = key_width + canvas_measure(on, next.label) + 2 * padding;
    width = smaller(width, flow->place.width);
    if (flow->rows == 0 || flow->used + width > flow->place.width) {
        flow->rows++;
        flow->used = 0;
    }
    area cells = {flow->place.x + flow->used, flow->place.y + flow->rows - 1, width, 1};
    flow->used += width + GAP;
    if (flow->rows > flow->place.height)
        return;

    ink pen = next.main ? INK_SELECTED : INK_PLAIN;
    area inside = area_inside(cells, padding, 0);
    canvas_fill(on, cells, pen, " ");
    canvas_write(on, inside.x, inside.y, key_width, next.main ? pen : INK_ACCENT, next.key.text);
    canvas_write(on, inside.x + key_width, inside.y, inside.width - key_width, pen, next.label);
    canvas_add_target(on, cells, next.kind, next.value);
}

chip chip_of_command(command_id id, const rk_voice *voice)
{
    chip made = {
        .label = RK_TR(voice, command_of(id)->label), .kind = TARGET_COMMAND, .value = (int)id};
    rk_copy(made.key.text, sizeof made.key.text, command_of(id)->key_name);
    return made;
}

/* Signs that begin no move. Any other offer has its name to type, and a place to click. */
static char key_of_name(const char *name)
{
    static const struct {
        const char *name;
        char key;
    } keys[] = {{"hint", '?'}, {"threat", '!'}, {"review", '%'}};
    for (size_t i = 0; i < RK_COUNT(keys); i++)
        if (strcmp(name, keys[i].name) == 0)
            return keys[i].key;
    return '\0';
}

chip chip_of_offer(const rk_view *view, uint32_t index)
{
    const rk_button *offer = &view->offers[index];
    return (chip){{{key_of_name(offer->name)}},
                  offer->title,
                  offer->role == RK_BUTTON_MAIN,
                  TARGET_OFFER,
                  (int)index};
}

static bool takes_a_digit(const rk_button *button)
{
    return button->role != RK_BUTTON_MAIN && !key_of_name(button->name);
}

/* Digits go first to the answers, and then to the buttons that have no other key. */
static char key_of_button(const rk_view_card *card, uint32_t index)
{
    const rk_button *button = &card->buttons[index];
    if (button->role == RK_BUTTON_MAIN)
        return '>';
    if (!takes_a_digit(button))
        return key_of_name(button->name);
    int before = 0;
    for (uint32_t i = 0; i < card->button_count; i++) {
        const rk_button *other = &card->buttons[i];
        if (takes_a_digit(other))
            before += other->role == button->role ? i < index : other->role == RK_BUTTON_ANSWER;
    }
    return (char)(before < DIGITS ? '1' + before : '\0');
}

bool enter_is_for_board(const board_controller *board)
{
    return board->option_count > 0 || (board->focused && !*board->view->refusal.code);
}

chip chip_of_button(const board_controller *board, uint32_t index)
{
    const rk_view_card *card = &board->view->card;
    const rk_button *button = &card->buttons[index];
    chip made = {{{key_of_button(card, index)}},
                 button->title,
                 button->role == RK_BUTTON_MAIN,
                 TARGET_CARD_BUTTON,
                 (int)index};
    if (made.main && !enter_is_for_board(board))
        rk_copy(made.key.text, sizeof made.key.text, "Enter");
    return made;
}

const char *chip_for_character(const rk_view *view, int character)
{
    for (uint32_t i = 0; i < view->card.button_count && character; i++)
        if (key_of_button(&view->card, i) == character)
            return view->card.buttons[i].name;
    for (uint32_t i = 0; i < view->offer_count && character; i++)
        if (key_of_name(view->offers[i].name) == character)
            return view->offers[i].name;
    return NULL;
}
