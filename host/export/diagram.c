#include "export/diagram.h"

#include "base/board_themes.h"
#include "base/game.h"
#include "base/text_file.h"
#include "export/markup.h"
#include "view/look.h"

#include <math.h>
#include <string.h>

/* Lengths are in hundredths of a square. Only whole numbers are written, which no locale spoils. */
enum { SQUARE = 100, HALF = SQUARE / 2, RIM = 40, NATURAL_PERCENT = 60 };
enum { SHAFT = 16, HEAD_LENGTH = 42, HEAD_HALF_WIDTH = 24, TAIL_GAP = 22, TIP_GAP = 8 };

#define INK "#4a2f12"

typedef struct point {
    int x, y;
} point;

static point middle_at(const artist *self, int file, int rank)
{
    rk_grid grid = RK_GRID(self->rules);
    bool upright = self->bottom == RK_WHITE;
    return (point){(upright ? file : grid.files - 1 - file) * SQUARE + HALF,
                   (upright ? grid.ranks - 1 - rank : rank) * SQUARE + HALF};
}

static point middle_of(const artist *self, rk_square square)
{
    rk_grid grid = RK_GRID(self->rules);
    return middle_at(self, rk_grid_file(grid, square), rk_grid_rank(grid, square));
}

static point whole_size(const artist *self)
{
    return (point){(int)self->rules->files * SQUARE + 2 * RIM,
                   (int)self->rules->ranks * SQUARE + 2 * RIM};
}

void diagram_begin(artist *self, const char *attributes)
{
    point size = whole_size(self);
    rk_text_printf(self->svg, "<svg %s viewBox=\"%d %d %d %d\" width=\"%d\" height=\"%d\">\n",
                   attributes, -RIM, -RIM, size.x, size.y, size.x * NATURAL_PERCENT / 100,
                   size.y * NATURAL_PERCENT / 100);
}

static void add_squares(artist *self, rk_squares squares, const char *paint)
{
    if (!squares)
        return;
    rk_text_add(self->svg, "<path d=\"");
    while (squares) {
        point at = middle_of(self, rk_take_first(&squares));
        rk_text_printf(self->svg, "M%d %dh%dv%dh%dz", at.x - HALF, at.y - HALF, SQUARE, SQUARE,
                       -SQUARE);
    }
    rk_text_printf(self->svg, "\" %s/>", paint);
}

static void add_chequers(artist *self)
{
    rk_grid grid = RK_GRID(self->rules);
    rk_squares dark = 0;
    for (rk_squares rest = rk_grid_all(grid); rest;) {
        rk_square square = rk_take_first(&rest);
        if ((rk_grid_file(grid, square) + rk_grid_rank(grid, square)) % 2 == 0)
            dark |= rk_bit(square);
    }
    char fill[sizeof "fill='#rrggbb'"];
    snprintf(fill, sizeof fill, "fill=\"#%06x\"", board_themes->grounds->dark >> 8);
    add_squares(self, dark, fill);
    rk_text_printf(self->svg, "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"" INK "\"/>",
                   grid.files * SQUARE, grid.ranks * SQUARE);
}

static void add_segment(artist *self, point start, point end)
{
    rk_text_printf(self->svg, "M%d %dL%d %d", start.x, start.y, end.x, end.y);
}

static void add_lines(artist *self)
{
    rk_grid grid = RK_GRID(self->rules);
    rk_text_add(self->svg, "<path fill=\"none\" stroke=\"" INK "\" stroke-width=\"2\" d=\"");
    for (int file = 0; self->look->points && file < grid.files; file++)
        add_segment(self, middle_at(self, file, 0), middle_at(self, file, grid.ranks - 1));
    for (int rank = 0; self->look->points && rank < grid.ranks; rank++)
        add_segment(self, middle_at(self, 0, rank), middle_at(self, grid.files - 1, rank));
    for (uint32_t i = 0; i < self->look->line_count; i++)
        add_segment(self, middle_of(self, self->look->lines[i].from),
                    middle_of(self, self->look->lines[i].to));
    rk_text_add(self->svg, "\"/>");
}

static void add_label(artist *self, point at, const char *label)
{
    enum { BASELINE = 8 };
    rk_text_printf(self->svg, "<text x=\"%d\" y=\"%d\">", at.x, at.y + BASELINE);
    markup_add_text(self->svg, label);
    rk_text_add(self->svg, "</text>");
}

static void add_labels(artist *self)
{
    rk_grid grid = RK_GRID(self->rules);
    rk_text_add(self->svg, "<g fill=\"" INK "\" font-family=\"sans-serif\" font-size=\"24\" "
                           "text-anchor=\"middle\">");
    for (int file = 0; file < grid.files; file++) {
        int x = middle_at(self, file, 0).x;
        add_label(self, (point){x, grid.ranks * SQUARE + RIM / 2}, self->look->file_labels[file]);
    }
    for (int rank = 0; rank < grid.ranks; rank++) {
        int y = middle_at(self, 0, rank).y;
        add_label(self, (point){-RIM / 2, y}, self->look->rank_labels[rank]);
    }
    rk_text_add(self->svg, "</g>\n");
}

void diagram_add_board(artist *self)
{
    const rk_board_grounds *usual = board_themes->grounds;
    point size = whole_size(self);
    rk_text_printf(
        self->svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"10\" fill=\"#%06x\"/>",
        -RIM, -RIM, size.x, size.y, (self->look->points ? usual->plain : usual->light) >> 8);
    if (!self->look->points)
        add_chequers(self);
    if (self->look->points || self->look->line_count > 0)
        add_lines(self);
    add_labels(self);
}

/* A dot in the rim, on the side whose move it is. */
static void add_turn(artist *self, rk_side turn)
{
    uint32_t own = self->look->side_colours[turn];
    uint32_t colour = own ? own : turn == RK_WHITE ? 0xfdfaf3 : 0x27221e;
    rk_text_printf(self->svg,
                   "<circle cx=\"%d\" cy=\"%d\" r=\"12\" fill=\"#%06x\" stroke=\"" INK
                   "\" stroke-width=\"2\"/>",
                   (int)self->rules->files * SQUARE + RIM / 2,
                   turn == self->bottom ? (int)self->rules->ranks * SQUARE - HALF : HALF, colour);
}

static void add_pieces(artist *self, rk_side side, int32_t kind, rk_squares squares)
{
    self->drawn[side][kind] |= squares != 0;
    while (squares) {
        point at = middle_of(self, rk_take_first(&squares));
        rk_text_printf(self->svg, "<use href=\"#%s%d\" x=\"%d\" y=\"%d\"/>", side_name(side), kind,
                       at.x - HALF, at.y - HALF);
    }
}

void diagram_add_position(artist *self, const rk_position *position, const rk_move_info *last)
{
    const rk_rules *rules = self->rules;
    if (last && !last->pass && last->from != RK_NO_SQUARE)
        add_squares(self, rk_bit(last->from) | rk_bit(last->to),
                    "fill=\"#f7dc3a\" opacity=\".55\"");
    add_squares(self, rk_marks(rules, position).check, "fill=\"#d32a1e\" opacity=\".6\"");
    add_turn(self, position_inspect(rules, position).turn);
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            add_pieces(self, side, kind, rules->squares_of(rules, position, side, kind));
}

/* It is drawn pointing right, and then turned. */
static void add_arrow(artist *self, point from, point to, const char *colour)
{
    int tip = (int)lround(hypot(to.x - from.x, to.y - from.y)) - TIP_GAP;
    int neck = tip - HEAD_LENGTH;
    long hundredths = lround(atan2(to.y - from.y, to.x - from.x) * 18000 / M_PI);
    rk_text_printf(self->svg,
                   "<path transform=\"translate(%d %d) rotate(%lde-2)\" fill=\"%s\" opacity=\".8\" "
                   "d=\"M%d %dH%dV%dL%d 0L%d %dV%dH%dz\"/>",
                   from.x, from.y, hundredths, colour, TAIL_GAP, -SHAFT / 2, neck, -HEAD_HALF_WIDTH,
                   tip, neck, HEAD_HALF_WIDTH, SHAFT / 2, TAIL_GAP);
}

void diagram_add_shapes(artist *self, const rk_shape *shapes, uint32_t count)
{
    static const char *const colours[] = {"#1b7d32", "#d32a1e", "#e69500", "#1c6fc0"};
    for (const rk_shape *shape = shapes; count-- > 0; shape++) {
        point from = middle_of(self, shape->from);
        if (shape->from != shape->to)
            add_arrow(self, from, middle_of(self, shape->to), colours[shape->colour]);
        else
            rk_text_printf(self->svg,
                           "<circle cx=\"%d\" cy=\"%d\" r=\"46\" fill=\"none\" stroke=\"%s\" "
                           "stroke-width=\"7\" opacity=\".8\"/>",
                           from.x, from.y, colours[shape->colour]);
    }
}

/* As an image, a plugin's picture can bring no script, and no id that clashes with another's. */
static void add_picture(artist *self, rk_side side, uint32_t kind, const char *path)
{
    rk_text picture = {0};
    if (path && text_file_read(path, "not_found", &picture, NULL)) {
        rk_text_printf(self->svg,
                       "<image id=\"%s%u\" width=\"%d\" height=\"%d\" href=\"data:image/svg+xml,",
                       side_name(side), kind, SQUARE, SQUARE);
        for (const unsigned char *at = (const unsigned char *)rk_text_get(&picture); *at; at++) {
            bool plain = *at >= ' ' && *at <= '~' && !strchr("\"#%&<>?", *at);
            rk_text_printf(self->svg, plain ? "%c" : "%%%02X", *at);
        }
        rk_text_add(self->svg, "\"/>\n");
    }
    rk_text_free(&picture);
}

void diagram_add_pictures(artist *self)
{
    const char *chosen = settings_text(&self->owner->settings, SETTING_PIECES);
    const rk_view_style *style = &self->look->styles[self->look->style_count - 1];
    while (style > self->look->styles && strcmp(style->name, chosen) != 0)
        style--;
    rk_text_add(self->svg, "\n<defs>\n");
    for (uint32_t kind = 0; kind < self->rules->piece_count; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            if (self->drawn[side][kind])
                add_picture(self, side, kind,
                            look_picture(self->owner, style->faces[side][kind].picture));
    rk_text_add(self->svg, "</defs>\n");
}
