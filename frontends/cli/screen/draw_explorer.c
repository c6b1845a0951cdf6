/* The moves that stored games made here, each with its count and a bar of the results. */
#include "draw.h"

#include <stdio.h>

enum { MOVE_WIDTH = 8, COUNT_WIDTH = 6, GAP = 2 };

/* Without 256 colours the parts differ in their shading. */
static void draw_part(const canvas *on, area part, int which, uint64_t percent)
{
    static const ink pens[] = {{COLOUR_BLACK_PIECE, COLOUR_WHITE_SHARE, A_NORMAL},
                               {COLOUR_BLACK_PIECE, COLOUR_DRAWN_SHARE, A_NORMAL},
                               {COLOUR_WHITE_SHARE, COLOUR_BLACK_SHARE, A_NORMAL}};
    static const char *const shades[] = {"+", "=", "-"};
    if (on->depth != MANY_COLOURS) {
        canvas_fill(on, part, INK_PLAIN, shades[which]);
        return;
    }
    char text[RK_MOVE_TEXT_SIZE];
    canvas_fill(on, part, pens[which], " ");
    if (snprintf(text, sizeof text, "%d%%", (int)percent) <= part.width)
        canvas_write_centred(on, part, pens[which], text);
}

static void draw_results(const canvas *on, area bar, const rk_explored_move *move)
{
    const uint64_t counts[] = {move->wins[RK_WHITE], move->draws, move->wins[RK_BLACK]};
    uint64_t total = counts[0] + counts[1] + counts[2], so_far = 0;
    for (int i = 0, start = 0; i < (int)RK_COUNT(counts) && total > 0; i++) {
        so_far += counts[i];
        int end = (int)((so_far * (uint64_t)bar.width + total / 2) / total);
        draw_part(on, (area){bar.x + start, bar.y, end - start, 1}, i,
                  (counts[i] * 100 + total / 2) / total);
        start = end;
    }
}

static void draw_move(canvas *on, area line, const rk_explored_move *move, int index)
{
    char count[sizeof "4294967295"];
    snprintf(count, sizeof count, "%*u", COUNT_WIDTH, move->games);
    canvas_write(on, line.x, line.y, MOVE_WIDTH, INK_STRONG, move->written);
    int taken = MOVE_WIDTH + 1 +
                canvas_write(on, line.x + MOVE_WIDTH, line.y, sizeof count, INK_PLAIN, count);
    draw_results(on, (area){line.x + taken, line.y, larger(0, line.width - taken), 1}, move);
    canvas_add_target(on, line, TARGET_EXPLORED, index);
}

/* The buttons give way to the title, from the first on. */
static void draw_title(canvas *on, area line, const rk_view_explorer *explorer)
{
    int title = canvas_measure(on, explorer->title);
    canvas_fill(on, line, INK_FAINT, "─");
    canvas_fill(on, (area){line.x, line.y, smaller(title + 1, line.width), 1}, INK_PLAIN, " ");
    canvas_write(on, line.x, line.y, line.width, INK_STRONG, explorer->title);
    if (explorer->action_count > 0)
        canvas_add_target(on, line, TARGET_EXPLORER_ACTION, 0);
    for (int i = (int)explorer->action_count - 1; i >= 0; i--) {
        const char *label = explorer->actions[i].label;
        int width = canvas_measure(on, label) + GAP;
        line.width -= width;
        if (line.width < title)
            return;
        area button = {line.x + line.width, line.y, width, 1};
        canvas_fill(on, button, INK_PLAIN, " ");
        canvas_write(on, button.x + GAP, button.y, width, INK_ACCENT, label);
        canvas_add_target(on, button, TARGET_EXPLORER_ACTION, i);
    }
}

void draw_explorer(canvas *on, area place, const scene *shown)
{
    const rk_view_explorer *explorer = &shown->board->view->explorer;
    if (place.height == 0)
        return;
    draw_title(on, area_cut_top(&place, 1), explorer);
    int count = (int)explorer->move_count;
    int first = *shown->explored = clamped(*shown->explored, 0, count - place.height);
    draw_scrolling(on, &place, TARGET_EXPLORER_SCROLL, first, count);
    for (int i = first; i < count && place.height > 0; i++)
        draw_move(on, area_cut_top(&place, 1), &explorer->moves[i], i);
    canvas_wrap(on, place, 0, INK_FAINT, explorer->note);
}
