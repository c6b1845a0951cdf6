/* The panel, from the top: the game's title, its moves, the tutor's card, notes, the prompt and
 * the commands. The card and the notes take the rows that they need from the moves. */
#include "draw.h"
#include "keys.h"

#include <rookery/support/words.h>

enum { USUAL_NOTE_ROWS = 5, ROOMY_HEIGHT = 16, GRAPH_ROWS = 4, FEWEST_MOVE_ROWS = 3 };

static void draw_rule(const canvas *on, area line)
{
    canvas_fill(on, line, INK_FAINT, "─");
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
    area words = {line.x + 2, line.y, line.width - 3, 1};
    if (!*shown->typed)
        canvas_write(on, words.x, words.y, words.width + 1, INK_FAINT,
                     RK_TR(shown->voice, invitation_of(shown->board->view)));
    return canvas_write_end(on, words, INK_STRONG, shown->typed);
}

typedef struct note {
    const char *text;
    ink pen;
    target_kind click;
} note;

/* Returns the rows that they need, so an area of no height only counts them. */
static int draw_notes(canvas *on, area place, const note *notes, size_t count)
{
    int total = 0;
    for (const note *next = notes; next < notes + count; next++) {
        int rows = canvas_wrap(on, place, 0, next->pen, next->text);
        area taken = area_cut_top(&place, rows);
        if (next->click != TARGET_NONE)
            canvas_add_target(on, taken, next->click, 0);
        total += rows;
    }
    return total;
}

const char *spinner_of(const canvas *on, const scene *shown)
{
    static const char *const dots[] = {"⠋", "⠙", "⠸", "⠴", "⠦", "⠇"};
    static const char *const strokes[] = {"|", "/", "-", "\\"};
    size_t beat = (size_t)(shown->now / BEAT_MS);
    return on->unicode ? dots[beat % RK_COUNT(dots)] : strokes[beat % RK_COUNT(strokes)];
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
        rk_text_add(text, "[" SPOT_MOVE_KEY "] ");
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
        {rk_text_get(&refusal), INK_TROUBLE, TARGET_NONE},
        {rk_text_get(&status), INK_STRONG, TARGET_NONE},
        {rk_text_get(&spot_move), INK_ACCENT, TARGET_SPOT_MOVE},
        {view->warning, INK_TROUBLE, TARGET_NONE},
        {rk_text_get(&help), INK_PLAIN, TARGET_NONE},
        {view->news, INK_PLAIN, TARGET_NONE},
        {view->remark, INK_PLAIN, TARGET_NONE},
        {view->ply > 0 ? view->moves[view->ply - 1].comment : "", INK_PLAIN, TARGET_NONE},
        {square_in_words(board), INK_FAINT, TARGET_NONE},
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
