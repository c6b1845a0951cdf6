#include "draw_link.h"

/* The margin is half of what the standard asks, so that a code fits in 24 rows. */
enum { MARGIN = 2, GAP = 2, WORDS_WIDTH = 36, NARROWEST_WORDS = 20, WORDS_ROWS = 11 };

static const rk_link *link_of(const dialog *self)
{
    return &self->links->links[self->link];
}

static int address_rows(const rk_link *link, const canvas *on, int width)
{
    return canvas_wrap(on, (area){.width = width}, 0, INK_PLAIN, link->url);
}

/* Without colours of its own, a code would come out as a negative in some themes. */
static bool can_show_codes(const canvas *on)
{
    return on->unicode && on->depth != NO_COLOURS;
}

/* It is empty if the code cannot be shown in that room. */
static area code_place(const rk_link *link, const canvas *on, area room)
{
    int side = (int)link->code_size + 2 * MARGIN;
    area place = {room.x, room.y, side, (side + 1) / 2};
    bool fits = side + GAP + NARROWEST_WORDS <= room.width &&
                place.height + address_rows(link, on, room.width) <= room.height;
    return fits && can_show_codes(on) ? place : (area){0};
}

area link_size(const dialog *self, const canvas *on, area room)
{
    const rk_link *link = link_of(self);
    area code = code_place(link, on, room);
    int width =
        smaller(larger(code.width + GAP + WORDS_WIDTH, canvas_measure(on, link->url)), room.width);
    return (area){.width = width,
                  .height = larger(code.height, WORDS_ROWS) + 1 + address_rows(link, on, width)};
}

static colour colour_at(const rk_link *link, int x, int y)
{
    int size = (int)link->code_size;
    bool dark = x >= 0 && y >= 0 && x < size && y < size && link->code[y * size + x] == '1';
    return dark ? COLOUR_CODE_DARK : COLOUR_CODE_LIGHT;
}

static void draw_code(const rk_link *link, const canvas *on, area place)
{
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++) {
            area cell = {place.x + x, place.y + y, 1, 1};
            colour above = colour_at(link, x - MARGIN, 2 * y - MARGIN);
            colour below = colour_at(link, x - MARGIN, 2 * y + 1 - MARGIN);
            if (above == below)
                canvas_fill(on, cell, (ink){above, above, A_NORMAL}, " ");
            else
                canvas_seam(on, cell, above, below);
        }
}

static void draw_paragraph(const canvas *on, area *place, ink pen, const char *text)
{
    if (*text)
        area_cut_top(place, canvas_wrap(on, *place, 0, pen, text) + 1);
}

area draw_link(const dialog *self, const canvas *on, area place)
{
    const rk_link *link = link_of(self);
    area code = code_place(link, on, place);
    area address = area_cut_bottom(&place, address_rows(link, on, place.width));
    canvas_wrap(on, address, 0, INK_STRONG, link->url);
    area_cut_bottom(&place, place.height > code.height);
    draw_code(link, on, code);
    int indent = code.width > 0 ? code.width + GAP : 0;
    area words = {place.x + indent, place.y + 1, place.width - indent, place.height - 1};

    rk_text title = {0};
    rk_text_add(&title, link->title);
    if (self->links->link_count > 1)
        rk_text_printf(&title, " (%u/%u)", self->link + 1, self->links->link_count);
    draw_paragraph(on, &words, INK_STRONG, rk_text_get(&title));
    rk_text_free(&title);
    draw_paragraph(on, &words, INK_PLAIN, self->links->note);
    if (self->footnote.length > 0)
        draw_paragraph(on, &words, INK_FAINT, self->footnote.bytes);
    else if (code.width == 0 && can_show_codes(on))
        draw_paragraph(on, &words, INK_FAINT, rk_text_get(&self->note));
    return (area){words.x, place.y, words.width, place.height};
}
