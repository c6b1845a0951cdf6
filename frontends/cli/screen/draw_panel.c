/* The panel, from the top: the game's title, its moves, notes, the prompt and the buttons. The
 * notes take the rows that they need from the moves. */
#include "commands.h"
#include "draw.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

enum { USUAL_NOTE_ROWS = 5, ROOMY_HEIGHT = 16, BUTTONS_ABREAST = 3, KEY_NAME_WIDTH = 3 };

static void draw_rule(const canvas *on, area line)
{
    canvas_fill(on, line, INK_FAINT, "─");
}

static void draw_heading(canvas *on, area line, const rk_view *view)
{
    enum { STEP_WIDTH = 3 };
    int x = line.x + line.width - (COMMAND_LAST - COMMAND_FIRST + 1) * STEP_WIDTH;
    canvas_write(on, line.x, line.y, x - line.x, INK_STRONG, view->variant_title);
    for (command_id id = COMMAND_FIRST; id <= COMMAND_LAST; id++, x += STEP_WIDTH) {
        bool possible = id < COMMAND_NEXT ? view->ply > 0 : view->ply < view->move_count;
        area button = {x, line.y, STEP_WIDTH, 1};
        canvas_write_centred(on, button, possible ? INK_ACCENT : INK_FAINT, command_of(id)->label);
        canvas_add_target(on, button, TARGET_COMMAND, (int)id);
    }
}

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

static area draw_prompt(const canvas *on, area line, const scene *shown)
{
    canvas_put(on, line.x, line.y, INK_ACCENT, "›");
    int x = line.x + 2;
    int room = line.width - 3;
    const char *typed = shown->typed;
    if (!*typed)
        canvas_write(on, x, line.y, room + 1, INK_FAINT,
                     RK_TR(shown->voice, "Type a move, or press Tab"));
    while (*typed && canvas_measure(on, typed) > room)
        rk_utf8_next(&typed);
    return (area){x + canvas_write(on, x, line.y, room, INK_STRONG, typed), line.y, 1, 1};
}

typedef struct note {
    const char *text;
    ink pen;
    command_id click;
} note;

/* Returns the rows that they need, so an area of no height only counts them. */
static int draw_notes(canvas *on, area place, const note *notes, size_t count)
{
    int total = 0;
    for (const note *next = notes; next < notes + count; next++) {
        int rows = canvas_wrap(on, place, 0, next->pen, next->text);
        area taken = area_cut_top(&place, rows);
        if (next->click != NO_COMMAND)
            canvas_add_target(on, taken, TARGET_COMMAND, (int)next->click);
        total += rows;
    }
    return total;
}

static void word_status(rk_text *text, const canvas *on, const scene *shown)
{
    static const char *const dots[] = {"⠋", "⠙", "⠸", "⠴", "⠦", "⠇"};
    static const char *const strokes[] = {"|", "/", "-", "\\"};
    const rk_view *view = shown->board->view;
    if (view->thinking)
        rk_text_printf(text, "%s ",
                       on->unicode ? dots[shown->beat % RK_COUNT(dots)]
                                   : strokes[shown->beat % RK_COUNT(strokes)]);
    rk_text_add(text, view->status);
}

static void word_spot_action(rk_text *text, const scene *shown)
{
    const rk_view_action *action = board_spot_action(shown->board);
    if (action)
        rk_say(text, NULL, NULL,
               RK_MESSAGE("[{1}] {2:^}", command_of(COMMAND_ON_THE_SPOT)->key_name,
                          *action->title ? action->title : action->san));
}

static void draw_moves_and_notes(canvas *on, area place, const scene *shown, bool roomy)
{
    const board_controller *board = shown->board;
    const rk_view *view = board->view;
    bool picked = board->picked != RK_NO_SQUARE;
    rk_text status = {0};
    rk_text spot_action = {0};
    word_status(&status, on, shown);
    word_spot_action(&spot_action, shown);

    /* The most pressing first, since the last may not fit. */
    const note notes[] = {
        {shown->refusal, INK_TROUBLE, NO_COMMAND},
        {rk_text_get(&status), INK_STRONG, NO_COMMAND},
        {rk_text_get(&spot_action), INK_ACCENT, COMMAND_ON_THE_SPOT},
        {view->warning, INK_TROUBLE, NO_COMMAND},
        {picked ? view->pieces[view->squares[board->picked].kind].help : "", INK_PLAIN, NO_COMMAND},
        {view->news, INK_PLAIN, NO_COMMAND},
        {view->remark, INK_PLAIN, NO_COMMAND},
        {view->ply > 0 ? view->moves[view->ply - 1].comment : "", INK_PLAIN, NO_COMMAND},
        {board->focused ? view->squares[board->cursor].spoken : "", INK_FAINT, NO_COMMAND},
    };
    int rows = draw_notes(on, (area){.width = place.width}, notes, RK_COUNT(notes));
    area for_notes = area_cut_bottom(&place, roomy ? larger(rows, USUAL_NOTE_ROWS) : rows);
    draw_notes(on, for_notes, notes, RK_COUNT(notes));
    draw_rule(on, area_cut_bottom(&place, roomy));
    draw_moves(on, place, view);

    rk_text_free(&status);
    rk_text_free(&spot_action);
}

area draw_panel(canvas *on, area place, const scene *shown)
{
    bool roomy = place.height >= ROOMY_HEIGHT;
    draw_heading(on, area_cut_top(&place, 1), shown->board->view);
    draw_rule(on, area_cut_top(&place, roomy));
    draw_buttons(on, area_cut_bottom(&place, COMMAND_QUIT / BUTTONS_ABREAST + 1), shown->voice);
    draw_rule(on, area_cut_bottom(&place, roomy));
    area caret = draw_prompt(on, area_cut_bottom(&place, 1), shown);
    draw_moves_and_notes(on, place, shown, roomy);
    return caret;
}
