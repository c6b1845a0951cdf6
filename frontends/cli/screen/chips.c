#include "chips.h"

#include "keys.h"

#include <rookery/support/utf8.h>

#include <string.h>

enum { GAP = 2, FREE_DIGITS = 6 };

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

    ink pen = next.main ? INK_SELECTED : next.faint ? INK_FAINT : INK_PLAIN;
    ink key_pen = next.main || next.faint ? pen : INK_ACCENT;
    area inside = area_inside(cells, padding, 0);
    canvas_fill(on, cells, pen, " ");
    canvas_write(on, inside.x, inside.y, key_width, key_pen, next.key.text);
    canvas_write(on, inside.x + key_width, inside.y, inside.width - key_width, pen, next.label);
    canvas_add_target(on, cells, next.kind, next.value);
}

/* A label of signs would read as a second key. */
chip chip_of_action(const rk_view *view, const rk_action *action)
{
    chip made = {.label = strspn(action->label, "!?") ? action->title : action->label,
                 .main = action->main && action->enabled,
                 .faint = !action->enabled,
                 .kind = TARGET_ACTION,
                 .value = (int)(action - view->menu)};
    rk_copy(made.key.text, sizeof made.key.text, action->key);
    return made;
}

/* A button that stands in for an action of the menu has its sign. */
static char sign_of(const rk_view *view, const rk_button *button)
{
    for (const rk_action *action = view->menu; action < view->menu + view->menu_count; action++)
        if (strcmp(action->name, button->name) == 0 && strlen(action->key) == 1)
            return action->key[0];
    return '\0';
}

/* These come and go from step to step, and a key must keep its meaning. */
static char digit_of(const rk_button *button)
{
    static const struct {
        const char *name;
        char digit;
    } fixed[] = {{"answer", '6'},       {"solution", '6'}, {"why", '6'},   {"played", '7'},
                 {"back", '7'},         {"again", '8'},    {"retry", '8'}, {"skip", '9'},
                 {"next-mistake", '9'}, {"cancel", '0'},   {"close", '0'}, {"play-on", '0'},
                 {"decline", '0'},      {"refuse", '0'}};
    for (size_t i = 0; i < RK_COUNT(fixed); i++)
        if (strcmp(button->name, fixed[i].name) == 0)
            return fixed[i].digit;
    return '\0';
}

static bool takes_a_free_digit(const rk_view *view, const rk_button *button)
{
    return button->role != RK_BUTTON_MAIN && !sign_of(view, button) && !digit_of(button);
}

/* The free digits go first to the answers, and then to the buttons that have no other key. */
static char key_of_button(const rk_view *view, uint32_t index)
{
    const rk_view_card *card = &view->card;
    const rk_button *button = &card->buttons[index];
    if (button->role == RK_BUTTON_MAIN)
        return '>';
    if (sign_of(view, button))
        return sign_of(view, button);
    if (digits_begin_moves(view))
        return '\0';
    if (digit_of(button))
        return digit_of(button);
    int before = 0;
    for (uint32_t i = 0; i < card->button_count; i++) {
        const rk_button *other = &card->buttons[i];
        if (takes_a_free_digit(view, other))
            before += other->role == button->role ? i < index : other->role == RK_BUTTON_ANSWER;
    }
    return (char)(before < FREE_DIGITS ? '1' + before : '\0');
}

bool enter_is_for_board(const board_controller *board)
{
    return board->option_count > 0 || (board->focused && !*board->view->refusal.code);
}

chip chip_of_button(const board_controller *board, uint32_t index)
{
    const rk_button *button = &board->view->card.buttons[index];
    chip made = {.key = {{key_of_button(board->view, index)}},
                 .label = button->title,
                 .main = button->role == RK_BUTTON_MAIN,
                 .kind = TARGET_CARD_BUTTON,
                 .value = (int)index};
    if (made.main && !enter_is_for_board(board))
        rk_copy(made.key.text, sizeof made.key.text, "Enter");
    return made;
}

const char *chip_for_character(const rk_view *view, int character)
{
    for (uint32_t i = 0; i < view->card.button_count && character; i++)
        if (key_of_button(view, i) == character ||
            (digit_of(&view->card.buttons[i]) == character && !digits_begin_moves(view)))
            return view->card.buttons[i].name;
    return NULL;
}
