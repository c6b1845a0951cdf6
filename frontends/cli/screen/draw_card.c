/* The tutor's card: a title with the progress, a body that scrolls, and its buttons. */
#include "chips.h"
#include "draw.h"

#include <rookery/support/squares.h>

#include <stdio.h>
#include <string.h>

enum { MARK_WIDTH = 2 /* a sign or a key, and a space, before a paragraph */ };

/* Paragraphs in a window onto them. With no height it only counts their lines. */
typedef struct page {
    canvas *on;
    area window;
    int first, lines;
} page;

static const char *const tone_signs[] = {
    [RK_TONE_PLAIN] = "▸", [RK_TONE_GOOD] = "✓", [RK_TONE_BAD] = "✗"};

static ink ink_of(rk_tone tone)
{
    return tone == RK_TONE_GOOD ? INK_GOOD : tone == RK_TONE_BAD ? INK_TROUBLE : INK_STRONG;
}

/* `mark` may be empty. Returns the part of the paragraph that is in the window. */
static area add_paragraph(page *body, const char *mark, ink mark_pen, ink pen, const char *text)
{
    int indent = *mark ? MARK_WIDTH : 0;
    int skipped = larger(0, body->first - body->lines);
    area place = body->window;
    area_cut_top(&place, body->lines - body->first);
    if (skipped == 0 && place.height > 0)
        canvas_write(body->on, place.x, place.y, indent, mark_pen, mark);
    area words = {place.x + indent, place.y, place.width - indent, place.height};
    int lines = canvas_wrap(body->on, words, skipped, pen, text);
    body->lines += lines;
    return area_cut_top(&place, lines - skipped);
}

static void add_gap(page *body)
{
    body->lines += body->lines > 0;
}

/* In cells an arrow shows little more than its direction, so its ends are also written out. */
static void add_arrows(page *body, const rk_view *view)
{
    /* A move comes before what it threatens. */
    static const rk_tone order[] = {RK_TONE_GOOD, RK_TONE_BAD, RK_TONE_PLAIN};
    for (size_t place = 0; place < RK_COUNT(order); place++) {
        rk_tone tone = order[place];
        rk_text list = {0};
        for (uint32_t i = 0; i < view->arrow_count; i++)
            if (view->arrows[i].tone == tone)
                rk_text_printf(&list, "%s%s→%s", list.length > 0 ? " " : "",
                               view->squares[view->arrows[i].from].title,
                               view->squares[view->arrows[i].to].title);
        if (list.length > 0)
            add_paragraph(body, tone_signs[tone], ink_of(tone), INK_PLAIN, rk_text_get(&list));
        rk_text_free(&list);
    }
}

static void add_answers(page *body, const board_controller *board)
{
    const rk_view_card *card = &board->view->card;
    for (uint32_t i = 0, count = 0; i < card->button_count; i++) {
        if (card->buttons[i].role != RK_BUTTON_ANSWER)
            continue;
        if (count++ == 0)
            add_gap(body);
        area shown = add_paragraph(body, chip_of_button(board, i).key.text, INK_ACCENT, INK_PLAIN,
                                   card->buttons[i].title);
        if (shown.height > 0)
            canvas_add_target(body->on, shown, TARGET_CARD_BUTTON, (int)i);
    }
}

static void add_stars(page *body, rk_view_stars stars)
{
    if (stars.total == 0)
        return;
    rk_text row = {0};
    for (uint32_t i = 0; i < stars.total; i++)
        rk_text_add(&row, i < stars.earned ? "★ " : "☆ ");
    add_paragraph(body, "", INK_PLAIN, INK_GOOD, rk_text_get(&row));
    add_gap(body);
    rk_text_free(&row);
}

/* Returns the line on which the feedback begins. */
static int add_body(page *body, const scene *shown)
{
    const board_controller *board = shown->board;
    const rk_view_card *card = &board->view->card;
    const char *feedback = board_feedback(board, shown->refusal);
    add_stars(body, card->stars);
    add_paragraph(body, "", INK_PLAIN, INK_PLAIN, card->text);
    if (!board->view->engine.on)
        add_arrows(body, board->view);
    add_answers(body, board);
    if (!*feedback)
        return 0;
    add_gap(body);
    int start = body->lines;
    add_paragraph(body, tone_signs[card->tone], ink_of(card->tone), ink_of(card->tone), feedback);
    return start;
}

static bool note_change(rk_text *seen, const char *text)
{
    if (strcmp(rk_text_get(seen), text) == 0)
        return false;
    rk_text_cut(seen, 0);
    rk_text_add(seen, text);
    return true;
}

static void draw_scroll_sign(canvas *on, int x, int y, target_kind kind, int step)
{
    canvas_put(on, x, y, INK_ACCENT, step < 0 ? "↑" : "↓");
    canvas_add_target(on, (area){x, y, 1, 1}, kind, step);
}

void draw_scrolling(canvas *on, area *window, target_kind kind, int first, int rows)
{
    canvas_add_target(on, *window, kind, 0);
    int edge = window->x + --window->width;
    if (window->height > 0 && first > 0)
        draw_scroll_sign(on, edge, window->y, kind, -1);
    if (window->height > 0 && first + window->height < rows)
        draw_scroll_sign(on, edge, window->y + window->height - 1, kind, 1);
}

/* A new text is shown from its start, and new feedback is brought into view. */
static void draw_body(canvas *on, area place, const scene *shown)
{
    const rk_view *view = shown->board->view;
    card_scroll *scroll = shown->scroll;
    page measured = {.on = on, .window.width = place.width - 1};
    int feedback = add_body(&measured, shown);
    bool new_text = note_change(&scroll->text, view->card.text);
    if (note_change(&scroll->feedback, view->card.feedback) || new_text)
        scroll->first = feedback;
    scroll->first = clamped(scroll->first, 0, measured.lines - place.height);

    draw_scrolling(on, &place, TARGET_CARD_SCROLL, scroll->first, measured.lines);
    add_body(&(page){on, place, scroll->first, 0}, shown);
}

static bool shows_progress(const rk_view_card *card)
{
    return card->total > 0 && (card->busy || card->kind == RK_CARD_LESSON);
}

static void draw_progress(const canvas *on, area line, const rk_view_card *card)
{
    char count[sizeof " 4294967295/4294967295"];
    line.width -= snprintf(count, sizeof count, " %u/%u", card->done, card->total);
    canvas_write(on, line.x + line.width, line.y, sizeof count, INK_PLAIN, count);
    canvas_fill(on, line, INK_FAINT, "─");
    line.width = smaller(line.width, line.width * (int)card->done / (int)card->total);
    canvas_fill(on, line, INK_ACCENT, "━");
}

/* Returns its rows, so an area of no height only counts them. */
static int draw_title(canvas *on, area place, const scene *shown)
{
    const rk_view_card *card = &shown->board->view->card;
    rk_tone tone = *card->feedback ? RK_TONE_PLAIN : card->tone;
    const char *mark = tone == RK_TONE_PLAIN ? "" : tone_signs[tone];
    page top = {on, place, 0, 0};
    add_paragraph(&top, card->busy ? spinner_of(on, shown) : mark, ink_of(tone), ink_of(tone),
                  card->title);
    if (shows_progress(card) && top.lines < place.height)
        draw_progress(on, (area){place.x, place.y + top.lines, place.width, 1}, card);
    return top.lines + shows_progress(card);
}

static int draw_buttons(canvas *on, area place, const board_controller *board)
{
    const rk_view_card *card = &board->view->card;
    chip_flow flow = {.on = on, .place = place};
    for (uint32_t i = 0; i < card->button_count; i++)
        if (card->buttons[i].role != RK_BUTTON_ANSWER)
            chip_add(&flow, chip_of_button(board, i));
    return flow.rows;
}

int card_rows(canvas *on, int width, const scene *shown)
{
    page body = {.on = on, .window.width = width - 1};
    add_body(&body, shown);
    area none = {.width = width};
    return draw_title(on, none, shown) + body.lines + 1 + draw_buttons(on, none, shown->board);
}

void draw_card(canvas *on, area place, const scene *shown)
{
    int needed = card_rows(on, place.width, shown);
    bool fits = needed <= place.height;
    place.height = smaller(place.height, needed);
    area_cut_top(&place, draw_title(on, place, shown));
    int button_rows = draw_buttons(on, (area){.width = place.width}, shown->board);
    draw_buttons(on, area_cut_bottom(&place, button_rows), shown->board);
    area_cut_bottom(&place, fits);
    draw_body(on, place, shown);
}
