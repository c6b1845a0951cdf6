/* The panel, from the top: the game's title and opening, the engine, the moves, the tutor's card or
 * the explorer, notes, the prompt and the commands. The card and the notes take the rows that they
 * need from the moves. */
#include "draw.h"
#include "keys.h"

#include <common/table.h>
#include <rookery/support/words.h>

enum {
    USUAL_NOTE_ROWS = 5,
    ROOMY_HEIGHT = 16,
    TALL_HEIGHT = 28,
    GRAPH_ROWS = 4,
    FEWEST_MOVE_ROWS = 3,
    FEWEST_EXPLORER_ROWS = 3
};

static void draw_rule(const canvas *on, area line)
{
    canvas_fill(on, line, INK_FAINT, "─");
}

/* Each fits the narrowest panel, which leaves it 25 cells. */
static const char *invitation_of(const board_controller *board)
{
    const rk_view *view = board->view;
    if (view->can_point)
        return view->look.points ? RK_N("Type or click a point") : RK_N("Type or click a square");
    if (view->analysing && arrows_step(board))
        return RK_N("Type a move, or ← → ↑ ↓");
    if (view->can_move || (view->thinking && view->ply == view->move_count))
        return RK_N("Type a move, or press Tab");
    if (arrows_step(board) && (view->card.kind != RK_CARD_NONE || view->tree))
        return RK_N("Step with ← and →");
    if (view->card.kind != RK_CARD_NONE)
        return RK_N("Press a button's key");
    if (view->seat.taken && !*view->result_title && view->ply == view->move_count)
        return view->seat.watching ? RK_N("You are watching") : RK_N("Wait for your opponent");
    return *view->result_title ? RK_N("Press F2 for a new game") : RK_N("Press End to play on");
}

static area draw_prompt(const canvas *on, area line, const scene *shown)
{
    canvas_put(on, line.x, line.y, INK_ACCENT, "›");
    area words = {line.x + 2, line.y, line.width - 3, 1};
    if (!*shown->typed)
        canvas_write(on, words.x, words.y, words.width + 1, INK_FAINT,
                     RK_TR(shown->voice, invitation_of(shown->board)));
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
    else if (view->card.kind == RK_CARD_LESSON || view->card.kind == RK_CARD_REVIEW ||
             (view->card.kind != RK_CARD_NONE && view->engine.on))
        return;
    rk_text_add(text,
                shown->drawing
                    ? RK_TR(shown->voice,
                            "Drag, or press Enter at each end. The same square twice is a circle.")
                    : view->status);
}

static void word_spot_move(rk_text *text, const scene *shown)
{
    if (board_spot_move(shown->board))
        rk_text_add(text, "[" SPOT_MOVE_KEY "] ");
    board_say_spot_move(text, shown->board);
}

/* A review keeps its better moves to itself until they are asked for. */
static bool shows_tree(const rk_view *view)
{
    return view->tree && view->card.kind == RK_CARD_NONE;
}

/* The engine above the moves, and the explorer below. Their heights go by the panel's, and so stay
 * the same from one position to the next. */
static void draw_aids(canvas *on, area *place, const scene *shown, int height)
{
    const rk_view *view = shown->board->view;
    bool explores = view->explorer.shown && view->card.kind == RK_CARD_NONE;
    if (view->engine.on) {
        draw_engine(on, place, shown, explores ? height / 5 : height * 2 / 5);
        draw_rule(on, area_cut_top(place, height >= ROOMY_HEIGHT));
    }
    if (explores)
        draw_explorer(on,
                      area_cut_bottom(place, smaller(larger(height / 4, FEWEST_EXPLORER_ROWS),
                                                     place->height - 1)),
                      shown);
}

static void draw_moves_and_card(canvas *on, area place, const scene *shown, int height)
{
    const rk_view *view = shown->board->view;
    bool roomy = height >= ROOMY_HEIGHT;
    if (view->card.kind == RK_CARD_LESSON) {
        draw_card(on, place, shown);
        return;
    }
    draw_aids(on, &place, shown, height);
    if (view->card.kind == RK_CARD_REVIEW && roomy)
        draw_graph(on, area_cut_top(&place, GRAPH_ROWS), view);
    if (view->card.kind != RK_CARD_NONE) {
        int most = place.height - roomy * (FEWEST_MOVE_ROWS + 1);
        int rows = smaller(card_rows(on, place.width, shown), most);
        draw_card(on, area_cut_bottom(&place, rows), shown);
    }
    bool crowded = (view->analysing || view->explorer.shown) && view->card.kind == RK_CARD_NONE;
    draw_rule(on, area_cut_bottom(&place, crowded ? height >= TALL_HEIGHT : roomy));
    if (shows_tree(view))
        draw_tree(on, place, shown);
    else
        draw_moves(on, place, view);
}

static void draw_moves_and_notes(canvas *on, area place, const scene *shown, int height)
{
    const board_controller *board = shown->board;
    const rk_view *view = board->view;
    rk_text refusal = {0};
    rk_text status = {0};
    rk_text spot_move = {0};
    rk_text help = {0};
    rk_text strikes = {0};
    rk_say_problem(&refusal, shown->refusal);
    word_status(&status, on, shown);
    word_spot_move(&spot_move, shown);
    board_say_picked(&help, board);
    rk_text_add(&strikes, board_overlay_of(board).strikes ? "◆ " : "");
    board_say_strikes(&strikes, board);

    /* The most pressing first, since the last may not fit. */
    const note notes[] = {
        {rk_text_get(&refusal), INK_TROUBLE, TARGET_NONE},
        {rk_text_get(&status), INK_STRONG, TARGET_NONE},
        {rk_text_get(&spot_move), INK_ACCENT, TARGET_SPOT_MOVE},
        {view->warning, INK_TROUBLE, TARGET_NONE},
        {rk_text_get(&strikes), INK_STRONG, TARGET_NONE},
        {rk_text_get(&help), INK_PLAIN, TARGET_NONE},
        {view->card.kind == RK_CARD_REVIEW ? "" : view->rating, INK_PLAIN, TARGET_NONE},
        {view->news, INK_PLAIN, TARGET_NONE},
        {view->remark, INK_PLAIN, TARGET_NONE},
        {view->tree || view->card.kind == RK_CARD_REVIEW ? "" : view->comment, INK_COMMENT,
         TARGET_NONE},
        {board->focused ? view->squares[board->cursor].spoken : "", INK_FAINT, TARGET_NONE},
    };
    int rows = draw_notes(on, (area){.width = place.width}, notes, RK_COUNT(notes));
    if (view->card.kind != RK_CARD_NONE)
        rows = smaller(rows, place.height / 3);
    else if (height >= ROOMY_HEIGHT && !view->tree && !view->explorer.shown)
        rows = larger(rows, USUAL_NOTE_ROWS);
    draw_notes(on, area_cut_bottom(&place, rows), notes, RK_COUNT(notes));
    draw_moves_and_card(on, place, shown, height);

    rk_text_free(&refusal);
    rk_text_free(&status);
    rk_text_free(&spot_move);
    rk_text_free(&help);
    rk_text_free(&strikes);
}

/* It stands in a rule, so the panel keeps still when the game leaves the book. */
static void draw_opening(const canvas *on, area line, const rk_view_opening *opening)
{
    draw_rule(on, line);
    if (line.height == 0 || !*opening->name)
        return;
    rk_text text = {0};
    rk_text_printf(&text, "%s%s%s", opening->eco, *opening->eco ? " " : "", opening->name);
    int width = canvas_write(on, line.x, line.y, line.width, INK_PLAIN, rk_text_get(&text));
    canvas_write(on, line.x + width, line.y, line.width - width, INK_PLAIN, " ");
    rk_text_free(&text);
}

static void draw_profile(const canvas *on, area line, const scene *shown)
{
    draw_rule(on, line);
    rk_text text = {0};
    rk_text_add(&text, " ");
    say_profile(&text, shown->board->view, shown->voice);
    int width = smaller(canvas_measure(on, rk_text_get(&text)), line.width);
    if (line.height > 0 && text.length > 1)
        canvas_write(on, line.x + line.width - width, line.y, width, INK_PLAIN, text.bytes);
    rk_text_free(&text);
}

area draw_panel(canvas *on, area place, const scene *shown)
{
    int height = place.height;
    bool roomy = height >= ROOMY_HEIGHT;
    rk_card_kind card = shown->board->view->card.kind;
    if (card != RK_CARD_LESSON) {
        draw_heading(on, area_cut_top(&place, 1), shown->board->view);
        draw_opening(on, area_cut_top(&place, roomy && card != RK_CARD_REVIEW),
                     &shown->board->view->opening);
    }
    draw_commands(on, &place, shown, roomy);
    draw_profile(on, area_cut_bottom(&place, roomy), shown);
    area caret = draw_prompt(on, area_cut_bottom(&place, 1), shown);
    draw_moves_and_notes(on, place, shown, height);
    return caret;
}
