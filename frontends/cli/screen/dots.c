#include "dots.h"

#include <math.h>

/* In squares. A right angle at the tip gives a diagonal arrow straight edges. */
static const double HEAD_LENGTH = 0.42, HEAD_WIDTH = 0.84, SHAFT_WIDTH = 0.18, TAIL_GAP = 0.25;

void dots_start(dots *self, area cells, colour ground)
{
    self->cells = cells;
    self->ground = ground;
    for (int y = 0; y < MOST_DOTS_DOWN; y++)
        for (int x = 0; x < MOST_DOTS_ACROSS; x++)
            self->at[y][x] = ground;
}

static spot spot_of(const dots *self, int x, int y)
{
    return (spot){(x + 0.5) / (2 * self->cells.width) - 0.5,
                  (y + 0.5) / (2 * self->cells.height) - 0.5};
}

void dots_add_ring(dots *self, double inner, double outer, colour tint)
{
    for (int y = 0; y < 2 * self->cells.height; y++) {
        for (int x = 0; x < 2 * self->cells.width; x++) {
            spot here = spot_of(self, x, y);
            double radius = hypot(here.x, here.y);
            if (radius >= inner && radius <= outer)
                self->at[y][x] = tint;
        }
    }
}

static void add_arrow(dots *self, const dot_arrow *arrow, bool head)
{
    spot way = {arrow->to.x - arrow->from.x, arrow->to.y - arrow->from.y};
    double length = hypot(way.x, way.y);
    double tip = length - arrow->short_by;
    /* Between two rows of dots, a level shaft would take both. */
    double lift = way.y == 0 ? 0.25 / self->cells.height : 0;
    for (int y = 0; y < 2 * self->cells.height; y++) {
        for (int x = 0; x < 2 * self->cells.width; x++) {
            spot here = spot_of(self, x, y);
            here = (spot){here.x - arrow->from.x, here.y - arrow->from.y + lift};
            double along = (here.x * way.x + here.y * way.y) / length;
            double width = 2 * fabs(here.x * way.y - here.y * way.x) / length;
            bool in_head = along >= tip - HEAD_LENGTH;
            if (head ? in_head && width <= HEAD_WIDTH * (tip - along) / HEAD_LENGTH
                     : !in_head && along >= TAIL_GAP && width <= SHAFT_WIDTH)
                self->at[y][x] = arrow->tint;
        }
    }
}

void dots_add_shaft(dots *self, const dot_arrow *arrow)
{
    add_arrow(self, arrow, false);
}

void dots_add_head(dots *self, const dot_arrow *arrow)
{
    add_arrow(self, arrow, true);
}

/* How much it would be missed among the four. */
static int weight_of(const dots *self, const colour four[4], colour which)
{
    enum { OF_A_PIECE = 10 };
    int weight = which == COLOUR_WHITE_PIECE || which == COLOUR_BLACK_PIECE ? OF_A_PIECE
                                                                            : which != self->ground;
    for (int i = 0; i < 4; i++)
        weight += 2 * (four[i] == which);
    return weight;
}

static colour weightiest(const dots *self, const colour four[4], colour apart_from)
{
    colour best = apart_from;
    for (int i = 0; i < 4; i++)
        if (four[i] != apart_from &&
            (best == apart_from || weight_of(self, four, four[i]) > weight_of(self, four, best)))
            best = four[i];
    return best;
}

static void draw_cell(const dots *self, const canvas *on, int x, int y)
{
    static const char *const quadrants[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                            "▗", "▚", "▐", "▜", "▄", "▙", "▟", " "};
    colour four[4];
    for (int i = 0; i < 4; i++)
        four[i] = self->at[2 * y + i / 2][2 * x + i % 2];
    ink pen = {.front = weightiest(self, four, COLOUR_DEFAULT)};
    pen.back = weightiest(self, four, pen.front);
    /* In many fonts a block leaves a hairline uncovered, which should not be the shape's. */
    if (pen.front == self->ground)
        pen = (ink){.front = pen.back, .back = self->ground};
    unsigned filled = 0;
    for (int i = 0; i < 4; i++)
        filled |= (unsigned)(four[i] == pen.front) << i;
    canvas_put(on, self->cells.x + x, self->cells.y + y, pen, quadrants[filled]);
}

void dots_draw(const dots *self, const canvas *on)
{
    for (int y = 0; y < self->cells.height; y++)
        for (int x = 0; x < self->cells.width; x++)
            draw_cell(self, on, x, y);
}
