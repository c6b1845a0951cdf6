/* The head and the foot of the panel: the actions that have a function key or are pinned, and the
 * way to all. */
#include "actions.h"
#include "chips.h"
#include "draw.h"
#include "keys.h"

#include <rookery/support/words.h>

#include <string.h>

enum {
    PAD_KEYS = 9,
    KEY_WIDTH = sizeof "F1",
    ABREAST = 3,
    CHIP_ROWS = 3,
    HEIGHT_FOR_ALL_OF_STUDY = 34
};

typedef struct key_pad {
    const rk_action *actions[PAD_KEYS];
    int count;
} key_pad;

static key_pad key_pad_of(const rk_view *view)
{
    key_pad pad = {0};
    for (int number = 1; number <= PAD_KEYS; number++) {
        rk_short_text key = name_of_key(&(event){.kind = EVENT_KEY, .code = KEY_F(number)});
        const rk_action *action = action_for_key(view, key.text);
        if (action)
            pad.actions[pad.count++] = action;
    }
    return pad;
}

static int widest_label(const canvas *on, const key_pad *pad, int column)
{
    int width = 0;
    for (int i = column; i < pad->count; i += ABREAST)
        width = larger(width, canvas_measure(on, pad->actions[i]->label));
    return width;
}

/* The names of the keys are left out where there is no room for them. */
static void draw_key_pad(canvas *on, area *whole, const rk_view *view)
{
    key_pad pad = key_pad_of(view);
    area place = area_cut_bottom(whole, (pad.count + ABREAST - 1) / ABREAST);
    int spare = place.width;
    for (int column = 0; column < ABREAST; column++)
        spare -= widest_label(on, &pad, column);
    int key_width = spare >= ABREAST * (KEY_WIDTH + 1) - 1 ? KEY_WIDTH : 0;
    int gap = larger(1, (spare - ABREAST * key_width) / (ABREAST - 1));

    for (int column = 0, x = place.x; column < ABREAST; column++) {
        int width = smaller(key_width + widest_label(on, &pad, column), place.x + place.width - x);
        for (int i = column; i < pad.count; i += ABREAST) {
            chip button = chip_of_action(view, pad.actions[i]);
            button.main = false;
            if (key_width == 0)
                button.key.text[0] = '\0';
            chip_add(&(chip_flow){.on = on, .place = {x, place.y + i / ABREAST, width, 1}}, button);
        }
        x += width + gap;
    }
}

/* F1 to F9 have their place in the pad. */
static bool is_pinned(const rk_action *action)
{
    bool in_pad = action->key[0] == 'F' && strlen(action->key) == strlen("F1");
    return action->pinned && !in_pad && action_is_known(action);
}

static bool has_chip(const rk_action *action)
{
    return is_pinned(action) && action->kind != RK_ACTION_BOARD;
}

void draw_heading(canvas *on, area line, const rk_view *view)
{
    for (uint32_t i = view->menu_count; i-- > 0;) {
        const rk_action *step = &view->menu[i];
        if (!is_pinned(step) || has_chip(step))
            continue;
        int width = canvas_measure(on, step->label) + 2;
        line.width -= width;
        area button = {line.x + line.width, line.y, width, 1};
        canvas_write_centred(on, button, step->enabled ? INK_ACCENT : INK_FAINT, step->label);
        canvas_add_target(on, button, TARGET_ACTION, (int)i);
    }
    canvas_write(on, line.x, line.y, line.width, INK_STRONG,
                 *view->caption ? view->caption : view->variant_title);
}

typedef enum chip_set {
    ALL_CHIPS,
    CHIPS_OF_GAMES,
    CHIPS_OF_STUDY,
    CHIPS_OF_REVIEW,
    FEWEST_CHIPS
} chip_set;

static bool is_in_set(const rk_action *action, chip_set set)
{
    if (set == ALL_CHIPS)
        return has_chip(action);
    if (set == CHIPS_OF_STUDY)
        return strcmp(action->name, "explorer") == 0 ||
               (has_chip(action) &&
                (action->group >= RK_GROUP_STUDY || strcmp(action->name, "game") == 0));
    if (set == CHIPS_OF_REVIEW)
        return has_chip(action) && action->group == RK_GROUP_STUDY;
    if (action->group == RK_GROUP_GENERAL)
        return action->kind == RK_ACTION_BOARD && action_is_known(action);
    /* A lesson may ask for a pass. */
    bool wanted = action->group == RK_GROUP_GAMES || strcmp(action->name, "pass") == 0;
    return set == CHIPS_OF_GAMES && wanted && has_chip(action);
}

static void add_drawing_chips(chip_flow *flow, const scene *shown)
{
    static const char *const colours[] = {RK_N("Green"), RK_N("Red"), RK_N("Yellow"), RK_N("Blue")};
    chip_add(flow, (chip){{DRAW_KEY},
                          RK_TR(shown->voice, "Arrows"),
                          .main = shown->drawing,
                          .kind = TARGET_DRAW});
    if (shown->drawing || shown->brush != RK_SHAPE_GREEN)
        chip_add(
            flow,
            (chip){{BRUSH_KEY}, RK_TR(shown->voice, colours[shown->brush]), .kind = TARGET_BRUSH});
}

/* Returns their rows, so an area of no height only counts them. */
static int flow_chips(canvas *on, area place, const scene *shown, chip_set set)
{
    const rk_view *view = shown->board->view;
    chip_flow flow = {.on = on, .place = place};
    for (const rk_action *action = view->menu; action < view->menu + view->menu_count; action++)
        if (is_in_set(action, set))
            chip_add(&flow, chip_of_action(view, action));
    if (view->analysing && set != FEWEST_CHIPS)
        add_drawing_chips(&flow, shown);
    chip_add(&flow,
             (chip){.key = {MORE_KEY}, .label = RK_TR(shown->voice, "More"), .kind = TARGET_MORE});
    return flow.rows;
}

/* A lesson, a review, an analysis or a low window needs the room, and leaves only a few. Every key
 * works all the same. */
void draw_commands(canvas *on, area *place, const scene *shown, bool roomy)
{
    const rk_view *view = shown->board->view;
    rk_card_kind card = view->card.kind;
    if (card != RK_CARD_NONE && !roomy)
        return;
    chip_set set = card == RK_CARD_LESSON ? CHIPS_OF_GAMES : ALL_CHIPS;
    if (card == RK_CARD_REVIEW)
        set = CHIPS_OF_REVIEW;
    if ((view->tree || view->explorer.shown) && place->height < HEIGHT_FOR_ALL_OF_STUDY &&
        set == ALL_CHIPS)
        set = CHIPS_OF_STUDY;
    if (!roomy || (card != RK_CARD_NONE && view->engine.on))
        set = FEWEST_CHIPS;
    int rows = flow_chips(on, (area){.width = place->width}, shown, set);
    /* Actions come and go with each move, and the panel keeps still. */
    flow_chips(on, area_cut_bottom(place, set == ALL_CHIPS ? larger(rows, CHIP_ROWS) : rows), shown,
               set);
    if (set == ALL_CHIPS)
        draw_key_pad(on, place, view);
}
