#include "draw.h"
#include "pieces.h"

#include <common/clock.h>

#include <stdio.h>

/* The pieces lie on a strip in a square's colour, to read on any background. */
static void draw_captured(const canvas *on, area strip, const rk_view *view, rk_side side, int step)
{
    const rk_view_player *player = &view->players[side];
    ink pen = piece_ink(on, rk_other(side), COLOUR_LIGHT_SQUARE);
    canvas_fill(on, strip, pen, " ");
    for (int i = 0; i < (int)player->captured_count && 1 + i * step < strip.width; i++)
        canvas_put(on, strip.x + 1 + i * step, strip.y, pen,
                   piece_symbol(on, &view->pieces[player->captured[i]], rk_other(side)).text);
}

/* Cuts it off the end of the line. The one that runs is lit, and one that is low has a sign. */
static void draw_clock(const canvas *on, area *line, const scene *shown, rk_side side)
{
    clock_face face = clock_face_of(&shown->board->view->clock, side, shown->now);
    char text[sizeof face.text + sizeof " !  "];
    int width = snprintf(text, sizeof text, " %s%5s ", face.low ? "!" : "", face.text);
    ink pen = face.low ? INK_TROUBLE : INK_STRONG;
    pen.attributes |= face.running ? A_REVERSE : A_NORMAL;
    canvas_write(on, line->x + line->width - width, line->y, width, pen, text);
    line->width -= width + 1;
}

void draw_player(const canvas *on, area line, const scene *shown, rk_side side)
{
    enum { ARROW_WIDTH = 2 };
    const rk_view *view = shown->board->view;
    const rk_view_player *player = &view->players[side];

    if (view->clock.shown)
        draw_clock(on, &line, shown, side);

    rk_short_text lead = {{0}};
    if (player->lead > 0)
        snprintf(lead.text, sizeof lead.text, " +%d", player->lead);
    int end = line.x + line.width - canvas_measure(on, lead.text);
    canvas_write(on, end, line.y, line.width, INK_STRONG, lead.text);

    int count = (int)player->captured_count;
    int room = end - line.x - ARROW_WIDTH;
    int step = canvas_measure(on, player->name) + 2 * count + 2 <= room ? 2 : 1;
    int width = count > 0 ? clamped((count - 1) * step + 3, 0, room) : 0;
    draw_captured(on, (area){end - width, line.y, width, 1}, view, side, step);

    if (player->to_move)
        canvas_put(on, line.x, line.y, INK_ACCENT, "▸");
    canvas_write(on, line.x + ARROW_WIDTH, line.y, room - width - 1,
                 player->to_move ? INK_STRONG : INK_PLAIN, player->name);
}
