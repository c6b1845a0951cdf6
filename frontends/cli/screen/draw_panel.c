/* The panel, from the top: the game's title, its moves, the tutor's card, notes, the prompt and
 * the commands. The card and the notes take the rows that they need from the moves. */
#include "commands.h"
#include "draw.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

enum { USUAL_NOTE_ROWS = 5, ROOMY_HEIGHT = 16, GRAPH_ROWS = 4, FEWEST_MOVE_ROWS = 3 };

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

/* Each fits the narrowest panel, which leaves it 25 cells. */
static const char *invitation_of(const rk_view *view)
{
    if (view->can_point)
        return RK_N("Type or click a square");
    if (view->can_move || (view->thinking && view->ply == view->move_count))
        return RK_N("Type a move, or press Tab");
    if (view->card.kind != RK_CARD_NONE)
        return RK_N("Press a button's key");
    return *view->result_title ? RK_N("Press F2 for a new game") : RK_N("Press End to play on");
}

static area draw_prompt(const canvas *on, area line, const scene *shown)
{
    canvas_put(on, line.x, line.y, INK_ACCENT, "›");
    int x = line.x + 2;
    int room = line.width - 3;
    const char *typed = shown->typed;
    if (!*typed)
        canvas_write(on, x, line.y, room + 1, INK_FAINT,
                     RK_TR(shown->voice, invitation_of(shown->board->view)));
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

const char *spinner_of(const canvas *on, const scene *shown)
{
    static const char *const dots[] = {"⠋", "⠙", "⠸", "⠴", "⠦", "⠇"};
    static const char *const strokes[] = {"|", "/", "-", "\\"};
    return on->unicode ? dots[shown->beat % RK_COUNT(dots)]
                       : strokes[shown->beat % RK_COUNT(strokes)];
}

static void word_status(rk_text *text, const canvas *on, const scene *shown)
{
    const rk_view *view = shown->board->view;
    if (view->thinking)
        rk_text_printf(text, "%s ", spinner_of(on, shown));
    else if (view->card.kind == RK_CARD_LESSON || view->card.kind == RK_CARD_REVIEW)
        return;
    rk_text_add(text, view->status);
}

static void word_spot_move(rk_text *text, const scene *shown)
{
    if (board_spot_move(shown->board))
        rk_text_printf(text, "[%s] ", command_of(COMMAND_ON_THE_SPOT)->key_name);
    board_say_spot_move(text, shown->board);
}

/* The sign of a picked piece hides that it is frozen, which is why it has an action on the spot. */
static const char *square_in_words(const board_controller *board)
{
    if (board->focused)
        return board->view->squares[board->cursor].spoken;
    return board_spot_move(board) ? board->view->squares[board->picked].spoken : "";
}

static void draw_moves_and_card(canvas *on, area place, const scene *shown, bool roomy)
{
    const rk_view *view = shown->board->view;
    if (view->card.kind == RK_CARD_LESSON) {
        draw_card(on, place, shown);
        return;
    }
    if (view->card.kind == RK_CARD_REVIEW && roomy)
        draw_graph(on, area_cut_top(&place, GRAPH_ROWS), view);
    if (view->card.kind != RK_CARD_NONE) {
        int most = place.height - roomy * (FEWEST_MOVE_ROWS + 1);
        int rows = smaller(card_rows(on, place.width, shown), most);
        draw_card(on, area_cut_bottom(&place, rows), shown);
    }
    draw_rule(on, area_cut_bottom(&place, roomy));
    draw_moves(on, place, view);
}

static void draw_moves_and_notes(canvas *on, area place, const scene *shown, bool roomy)
{
    const board_controller *board = shown->board;
    const rk_view *view = board->view;
    rk_text refusal = {0};
    rk_text status = {0};
    rk_text spot_move = {0};
    rk_text help = {0};
    rk_say_problem(&refusal, shown->refusal);
    word_status(&status, on, shown);
    word_spot_move(&spot_move, shown);
    board_say_picked(&help, board);

    /* The most pressing first, since the last may not fit. */
    const note notes[] = {
        {rk_text_get(&refusal), INK_TROUBLE, NO_COMMAND},
        {rk_text_get(&status), INK_STRONG, NO_COMMAND},
        {rk_text_get(&spot_move), INK_ACCENT, COMMAND_ON_THE_SPOT},
        {view->warning, INK_TROUBLE, NO_COMMAND},
        {rk_text_get(&help), INK_PLAIN, NO_COMMAND},
        {view->news, INK_PLAIN, NO_COMMAND},
        {view->remark, INK_PLAIN, NO_COMMAND},
        {view->ply > 0 ? view->moves[view->ply - 1].comment : "", INK_PLAIN, NO_COMMAND},
        {square_in_words(board), INK_FAINT, NO_COMMAND},
    };
    int rows = draw_notes(on, (area){.width = place.width}, notes, RK_COUNT(notes));
    if (view->card.kind != RK_CARD_NONE)
        rows = smaller(rows, place.height / 3);
    else if (roomy)
        rows = larger(rows, USUAL_NOTE_ROWS);
    draw_notes(on, area_cut_bottom(&place, rows), notes, RK_COUNT(notes));
    draw_moves_and_card(on, place, shown, roomy);

    rk_text_free(&refusal);
    rk_text_free(&status);
    rk_text_free(&spot_move);
    rk_text_free(&help);
}

area draw_panel(canvas *on, area place, const scene *shown)
{
    bool roomy = place.height >= ROOMY_HEIGHT;
    rk_card_kind card = shown->board->view->card.kind;
    if (card != RK_CARD_LESSON) {
        draw_heading(on, area_cut_top(&place, 1), shown->board->view);
        draw_rule(on, area_cut_top(&place, roomy && card != RK_CARD_REVIEW));
    }
    draw_commands(on, &place, shown, roomy);
    draw_rule(on, area_cut_bottom(&place, roomy));
    area caret = draw_prompt(on, area_cut_bottom(&place, 1), shown);
    draw_moves_and_notes(on, place, shown, roomy);
    return caret;
}
