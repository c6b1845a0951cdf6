#include "draw.h"
#include "pieces.h"

#include <common/clock.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

static rk_short_text captured_symbol(const canvas *on, const scene *shown, rk_side side,
                                     uint32_t index)
{
    int32_t kind = shown->board->view->players[side].captured[index];
    return piece_symbol(on, shown, kind, rk_other(side), WIDEST_SYMBOL);
}

/* Cuts them off the end of the line. They lie on a strip, to read on any background, and stand
 * apart if the name leaves room for that. */
static void draw_captured(const canvas *on, area *line, const scene *shown, rk_side side)
{
    const rk_view_player *player = &shown->board->view->players[side];
    int count = (int)player->captured_count;
    int step = 1;
    for (uint32_t i = 0; i < player->captured_count; i++)
        step = larger(step, canvas_measure(on, captured_symbol(on, shown, side, i).text));
    int widest = step;
    int name = canvas_measure(on, player->name) + canvas_measure(on, player->rating) + 1;
    if (name + 2 * count + 2 <= line->width)
        step = 2;
    int width = count > 0 ? clamped((count - 1) * step + widest + 2, 0,
                                    larger(line->width - name, line->width / 2))
                          : 0;
    line->width -= width;

    area strip = {line->x + line->width, line->y, width, 1};
    ink pen = piece_ink(on, rk_other(side), piece_ground(on));
    canvas_fill(on, strip, pen, " ");
    for (int i = 0; i < count && i * step + widest < width; i++)
        canvas_write(on, strip.x + 1 + i * step, strip.y, widest, pen,
                     captured_symbol(on, shown, side, (uint32_t)i).text);
}

/* Cuts it off the start of the line. Nobody can tell from its colour what such a side is called. */
static void draw_side_title(const canvas *on, area *line, const char *title, rk_side side)
{
    area badge = {line->x, line->y, smaller(canvas_measure(on, title) + 2, line->width), 1};
    ink pen = piece_ink(on, side, piece_ground(on));
    canvas_fill(on, badge, pen, " ");
    canvas_write_centred(on, badge, pen, title);
    line->x += badge.width + 1;
    line->width -= badge.width + 1;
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

    rk_short_text points = {{0}};
    if (*player->score)
        snprintf(points.text, sizeof points.text, " %s", player->score);
    else if (player->lead > 0)
        snprintf(points.text, sizeof points.text, " +%d", player->lead);
    int width = canvas_measure(on, points.text);
    canvas_write(on, line.x + line.width - width, line.y, width, INK_STRONG, points.text);

    if (player->to_move)
        canvas_put(on, line.x, line.y, INK_ACCENT, "▸");
    line = (area){line.x + ARROW_WIDTH, line.y, line.width - ARROW_WIDTH - width, 1};
    const char *title = view->look.side_titles[side];
    if (has_side_colours(on))
        draw_side_title(on, &line, title, side);
    const char *away = player->away ? RK_TR(shown->voice, "(away)") : "";
    int away_width = player->away ? canvas_measure(on, away) + 1 : 0;
    line.width -= away_width;
    if (!player->away)
        draw_captured(on, &line, shown, side);
    if (has_side_colours(on) && strcmp(player->name, title) == 0 && !player->away)
        return;
    int name = canvas_write(on, line.x, line.y, line.width - 1,
                            player->to_move ? INK_STRONG : INK_PLAIN, player->name);
    if (player->away)
        canvas_write(on, line.x + name + 1, line.y, away_width, INK_TROUBLE, away);
    else if (name + 1 + canvas_measure(on, player->rating) < line.width)
        canvas_write(on, line.x + name + 1, line.y, line.width, INK_FAINT, player->rating);
}
