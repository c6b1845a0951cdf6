/* The head and the foot of the panel: the few actions that matter now, and the way to all. */
#include "actions.h"
#include "chips.h"
#include "draw.h"
#include "keys.h"

#include <rookery/support/words.h>

#include <string.h>

enum { CHIP_ROWS = 3, HEIGHT_FOR_ALL_OF_STUDY = 34 };

static bool is_named(const rk_action *action, const char *name)
{
    return strcmp(action->name, name) == 0;
}

static bool has_chip(const rk_action *action)
{
    return action->pinned && action->kind != RK_ACTION_BOARD && action_is_known(action);
}

static bool is_step(const rk_action *action)
{
    return action->pinned && action->kind == RK_ACTION_BOARD && action_is_known(action) &&
           !is_named(action, "flip");
}

void draw_heading(canvas *on, area line, const rk_view *view)
{
    for (uint32_t i = view->menu_count; i-- > 0;) {
        const rk_action *step = &view->menu[i];
        if (!is_step(step))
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
    CHIPS_OF_PLAY,
    CHIPS_OF_GAMES,
    CHIPS_OF_STUDY,
    CHIPS_OF_REVIEW,
    FEWEST_CHIPS
} chip_set;

/* The others are one step away, under More. */
static bool matters_in_play(const rk_view *view, const rk_action *action)
{
    if (is_named(action, "analyse") || is_named(action, "review"))
        return view->result != RK_ONGOING || view->analysing;
    if (is_named(action, "redo"))
        return action->enabled;
    return !is_named(action, "games") && !is_named(action, "puzzles") &&
           !is_named(action, "threat");
}

static bool is_in_set(const rk_view *view, const rk_action *action, chip_set set)
{
    if (set == CHIPS_OF_STUDY)
        return is_named(action, "explorer") ||
               (has_chip(action) && (action->group >= RK_GROUP_STUDY || is_named(action, "game")));
    if (set == CHIPS_OF_REVIEW)
        return has_chip(action) && action->group == RK_GROUP_STUDY;
    if (action->group == RK_GROUP_GENERAL)
        return action->kind == RK_ACTION_BOARD && action_is_known(action);
    if (set == CHIPS_OF_PLAY)
        return has_chip(action) && matters_in_play(view, action);
    /* A lesson may ask for a pass. */
    bool wanted = (action->group == RK_GROUP_GAMES && !is_named(action, "new") &&
                   !is_named(action, "games")) ||
                  is_named(action, "pass");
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
        if (is_in_set(view, action, set))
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
    chip_set set = card == RK_CARD_LESSON ? CHIPS_OF_GAMES : CHIPS_OF_PLAY;
    if (card == RK_CARD_REVIEW)
        set = CHIPS_OF_REVIEW;
    if ((view->tree || view->explorer.shown) && place->height < HEIGHT_FOR_ALL_OF_STUDY &&
        set == CHIPS_OF_PLAY)
        set = CHIPS_OF_STUDY;
    if (!roomy || (card != RK_CARD_NONE && view->engine.on))
        set = FEWEST_CHIPS;
    int rows = flow_chips(on, (area){.width = place->width}, shown, set);
    /* Actions come and go with each move, and the panel keeps still. */
    flow_chips(on, area_cut_bottom(place, set == CHIPS_OF_PLAY ? larger(rows, CHIP_ROWS) : rows),
               shown, set);
}
