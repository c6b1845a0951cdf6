#include "canvas.h"

#include <rookery/support/utf8.h>

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    TERMINAL_DEFAULT = -1,
    CUBE_START = 16,
    LEVELS = 6,
    GREYS_START = 232,
    TRUE_COLOURS = 1 << 24
};

/* The theme's squares are mid-tones, on which white and black stand out. The eight basic colours
 * have no such tones, so there both sides are drawn in black. */
static const struct {
    int few, many;
    int vivid; /* for squares that are not of wood, where `many` would be lost; or 0 */
} palette[] = {
    [COLOUR_DEFAULT] = {TERMINAL_DEFAULT, .many = TERMINAL_DEFAULT},
    [COLOUR_LIGHT_SQUARE] = {.few = COLOR_WHITE},
    [COLOUR_DARK_SQUARE] = {.few = COLOR_CYAN},
    [COLOUR_LIGHT_LAST_MOVE] = {COLOR_YELLOW, .many = 143, .vivid = 178},
    [COLOUR_DARK_LAST_MOVE] = {COLOR_YELLOW, .many = 142, .vivid = 136},
    [COLOUR_CHECK] = {COLOR_RED, .many = 167},
    [COLOUR_CURSOR] = {COLOR_GREEN, .many = 71, .vivid = 34},
    [COLOUR_PICKED] = {COLOR_MAGENTA, .many = 68, .vivid = 99},
    [COLOUR_POINTED] = {COLOR_YELLOW, .many = 67, .vivid = 27},
    [COLOUR_GREEN] = {COLOR_GREEN, .many = 28, .vivid = 40},
    [COLOUR_RED] = {COLOR_RED, .many = 160, .vivid = 196},
    [COLOUR_YELLOW] = {COLOR_YELLOW, .many = 214},
    [COLOUR_BLUE] = {COLOR_MAGENTA, .many = 26, .vivid = 21},
    [COLOUR_STAR] = {COLOR_YELLOW, .many = 220},
    [COLOUR_DOT] = {COLOR_BLACK, .many = 22, .vivid = 46},
    [COLOUR_WHITE_PIECE] = {COLOR_BLACK, .many = 231},
    [COLOUR_BLACK_PIECE] = {COLOR_BLACK, .many = 16},
    [COLOUR_WOOD] = {.few = COLOR_YELLOW},
    [COLOUR_WOOD_LINE] = {COLOR_BLACK, .many = 94, .vivid = 238},
    [COLOUR_WOOD_LAST_MOVE] = {COLOR_CYAN, .many = 226},
    [COLOUR_WOOD_DOT] = {COLOR_BLACK, .many = 22},
    [COLOUR_TILE] = {COLOR_WHITE, .many = 230},
    [COLOUR_SIGN] = {COLOR_BLACK, .many = 16},
    [COLOUR_LABEL] = {COLOR_BLACK, .many = 236, .vivid = 16},
    [COLOUR_WHITE_SHARE] = {COLOR_WHITE, .many = 252},
    [COLOUR_BLACK_SHARE] = {COLOR_BLACK, .many = 238},
    [COLOUR_DRAWN_SHARE] = {COLOR_CYAN, .many = 246},
    [COLOUR_CODE_LIGHT] = {COLOR_WHITE, .many = 231},
    [COLOUR_CODE_DARK] = {COLOR_BLACK, .many = 16},
    [COLOUR_COMMENT] = {COLOR_CYAN, .many = 66},
    [COLOUR_FAINT] = {TERMINAL_DEFAULT, .many = 244},
    [COLOUR_ACCENT] = {TERMINAL_DEFAULT, .many = 32},
    [COLOUR_GOOD] = {COLOR_GREEN, .many = 34},
    [COLOUR_TROUBLE] = {COLOR_RED, .many = 167},
};

area area_cut_top(area *whole, int rows)
{
    area cut = {whole->x, whole->y, whole->width, clamped(rows, 0, whole->height)};
    whole->y += cut.height;
    whole->height -= cut.height;
    return cut;
}

area area_cut_bottom(area *whole, int rows)
{
    int height = clamped(rows, 0, whole->height);
    whole->height -= height;
    return (area){whole->x, whole->y + whole->height, whole->width, height};
}

void canvas_start(canvas *self, bool unicode)
{
    const char *no_colour = getenv("NO_COLOR");
    *self = (canvas){.unicode = unicode};
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR)
        return;
    use_default_colors();
    self->depth = COLORS == 256 || COLORS == TRUE_COLOURS ? MANY_COLOURS : FEW_COLOURS;
}

area canvas_clear(canvas *self)
{
    self->target_count = 0;
    erase();
    return (area){0, 0, COLS, LINES};
}

void canvas_show(area caret)
{
    curs_set(caret.width > 0);
    move(caret.y, caret.x);
    refresh();
}

/* Among 256 colours, a cube has six levels of each primary: 0, then 95 to 255 in steps of 40. */
static int cube_level(int primary)
{
    return primary < 48 ? 0 : larger(1, (primary - 35) / 40);
}

static int nearest_colour(const canvas *self, uint32_t rgb)
{
    int red = (int)(rgb >> 16 & 0xff), green = (int)(rgb >> 8 & 0xff), blue = (int)(rgb & 0xff);
    if (self->depth == MANY_COLOURS)
        return CUBE_START + (cube_level(red) * LEVELS + cube_level(green)) * LEVELS +
               cube_level(blue);
    if (red == green && green == blue)
        return COLOR_BLACK;
    /* The basic green is too pale to read on white. */
    return red >= larger(green, blue) ? COLOR_RED : COLOR_BLUE;
}

static int ground_number(const canvas *self, uint32_t rgba)
{
    int red = (int)(rgba >> 24);
    bool grey = rgba >> 8 == (uint32_t)red * 0x010101;
    return grey ? GREYS_START + (red - 8) / 10 : nearest_colour(self, rgba >> 8);
}

static int themed_number(const canvas *self, colour which)
{
    const rk_board_grounds *grounds = &self->theme->terminal;
    switch (which) {
    case COLOUR_LIGHT_SQUARE:
        return ground_number(self, grounds->light);
    case COLOUR_DARK_SQUARE:
        return ground_number(self, grounds->dark);
    case COLOUR_WOOD:
        return ground_number(self, grounds->plain);
    default:
        return palette[which].vivid && strcmp(self->theme->name, "wood") != 0 ? palette[which].vivid
                                                                              : palette[which].many;
    }
}

static int colour_number(const canvas *self, colour which)
{
    if (has_side_colours(self) && (which == COLOUR_WHITE_PIECE || which == COLOUR_BLACK_PIECE))
        return nearest_colour(self, self->side_colours[which == COLOUR_BLACK_PIECE]);
    return self->depth == MANY_COLOURS ? themed_number(self, which) : palette[which].few;
}

/* A terminal of true colours takes their red, green and blue in place of their numbers. */
static int for_terminal(int number)
{
    enum { GREY = 0x010101 };
    if (COLORS != TRUE_COLOURS || number < CUBE_START)
        return number;
    if (number >= GREYS_START)
        return (8 + 10 * (number - GREYS_START)) * GREY;
    int rgb = 0;
    for (int place = LEVELS * LEVELS; place > 0; place /= LEVELS) {
        int level = (number - CUBE_START) / place % LEVELS;
        rgb = rgb << 8 | (level > 0 ? 55 + 40 * level : 0);
    }
    return rgb ? rgb : GREY; /* 0 is whatever the theme calls black */
}

static void take_pen(const canvas *self, ink pen)
{
    int pair = 0;
    if (self->depth != NO_COLOURS)
        pair = alloc_pair(for_terminal(colour_number(self, pen.front)),
                          for_terminal(colour_number(self, pen.back)));
    (void)attr_set(pen.attributes, (short)larger(pair, 0), NULL);
}

static const wchar_t *stand_in(uint32_t character)
{
    static const struct {
        const wchar_t *characters, *ascii;
    } stand_ins[] = {
        {L"\n", L", "}, /* of prose that has only one row */
        {L"½", L"1/2"},
        {L"…", L"..."},
        {L"‘’", L"'"},
        {L"“”", L"\""},
        {L"–—─·", L"-"},
        {L"│", L"|"},
        {L"╭╮╰╯┌┐└┘├┤┬┴┼", L"+"},
        {L"‹◂←", L"<"},
        {L"›▸→", L">"},
        {L"«", L"|<"},
        {L"»", L">|"},
        {L"●", L"o"},
        {L"░", L":"},
        {L"↑▴", L"^"},
        {L"↓", L"v"},
        {L"↗↙╱", L"/"},
        {L"↖↘╲", L"\\"},
        {L"★", L"*"},
        {L"±", L"+/-"},
        {L"∓", L"-/+"},
        {L"∞", L"~"},
        {L"−", L"-"},
        {L"✓", L"+"},
        {L"✗×", L"x"},
        {L"◆", L"#"},
        {L"☆", L"."},
        {L"━", L"="},
    };
    for (size_t i = 0; i < RK_COUNT(stand_ins); i++)
        if (wcschr(stand_ins[i].characters, (wchar_t)character))
            return stand_ins[i].ascii;
    return L"?";
}

/* What is drawn for one character. */
typedef struct glyph {
    wchar_t characters[4];
    int width;
} glyph;

static glyph next_glyph(const canvas *self, const char **text)
{
    uint32_t character = rk_utf8_next(text);
    glyph next = {{(wchar_t)character}, wcwidth((wchar_t)character)};
    if (next.width < 0 || rk_is_control(character) || (!self->unicode && character > '~')) {
        wcscpy(next.characters, stand_in(character));
        next.width = (int)wcslen(next.characters);
    }
    return next;
}

int canvas_measure_span(const canvas *self, const char *text, const char *end)
{
    int width = 0;
    while (text < end)
        width += next_glyph(self, &text).width;
    return width;
}

int canvas_measure(const canvas *self, const char *text)
{
    return canvas_measure_span(self, text, strchr(text, 0));
}

/* Draws as much of the text before `end` as fits, and returns its width. */
static int write_span(const canvas *self, int x, int y, int room, const char *text, const char *end)
{
    int width = 0;
    if (move(y, x) == ERR)
        return 0;
    while (text < end) {
        glyph next = next_glyph(self, &text);
        if (width + next.width > smaller(room, COLS - x))
            break;
        addwstr(next.characters);
        width += next.width;
    }
    return width;
}

void canvas_write_span(const canvas *self, area line, ink pen, const char *text, const char *end)
{
    take_pen(self, pen);
    write_span(self, line.x, line.y, line.width, text, end);
}

int canvas_write(const canvas *self, int x, int y, int room, ink pen, const char *text)
{
    const char *ending = canvas_measure(self, text) > room ? "…" : "";
    take_pen(self, pen);
    int width = write_span(self, x, y, room - canvas_measure(self, ending), text, strchr(text, 0));
    return width + write_span(self, x + width, y, room - width, ending, strchr(ending, 0));
}

void canvas_write_centred(const canvas *self, area line, ink pen, const char *text)
{
    int margin = larger(0, (line.width - canvas_measure(self, text)) / 2);
    canvas_write(self, line.x + margin, line.y, line.width - margin, pen, text);
}

area canvas_write_end(const canvas *self, area line, ink pen, const char *text)
{
    for (int width = canvas_measure(self, text); *text && width > line.width;)
        width -= next_glyph(self, &text).width;
    return (area){line.x + canvas_write(self, line.x, line.y, line.width, pen, text), line.y, 1, 1};
}

const char *canvas_line_end(const canvas *self, const char *text, int room)
{
    const char *last_space = NULL;
    const char *end = text;
    for (int width = 0; *end && *end != '\n' && *end != '\t';) {
        const char *start = end;
        if (*start == ' ')
            last_space = start;
        width += next_glyph(self, &end).width;
        if (width > room && start > text)
            return last_space ? last_space : start;
    }
    return end;
}

/* Clear of all that stands before a tab, if that leaves half of the room. */
static int second_column(const canvas *self, const char *text, int room)
{
    enum { GAP = 2 };
    int column = 0;
    for (int width = 0; *text;) {
        char first = *text;
        if (first == '\t')
            column = larger(column, width + GAP);
        width += next_glyph(self, &text).width;
        if (first == '\n')
            width = 0;
    }
    return smaller(column, room / 2);
}

int canvas_wrap(const canvas *self, area place, int skipped, ink pen, const char *text)
{
    int column = second_column(self, text, place.width);
    int line = 0;
    int indent = 0;
    while (*text) {
        const char *end = canvas_line_end(self, text, place.width - indent);
        int row = line - skipped;
        bool heading = *end == '\t';
        take_pen(self, heading ? INK_STRONG : pen);
        if (row >= 0 && row < place.height)
            write_span(self, place.x + indent, place.y + row, place.width - indent, text, end);
        if (!heading || canvas_measure_span(self, text, end) >= column)
            line++;
        if (heading || *end == '\n')
            indent = heading ? column : 0;
        text = *end && strchr(" \t\n", *end) ? end + 1 : end;
    }
    return line;
}

area canvas_locate(const canvas *self, int width, const char *text, const char *at)
{
    for (int line = 0;; line++) {
        const char *end = canvas_line_end(self, text, width);
        const char *next = *end && strchr(" \t\n", *end) ? end + 1 : end;
        if (at < next || !*end)
            return (area){canvas_measure_span(self, text, at), line, 1, 1};
        text = next;
    }
}

void canvas_put(const canvas *self, int x, int y, ink pen, const char *character)
{
    canvas_write(self, x, y, 1, pen, character);
}

void canvas_fill(const canvas *self, area place, ink pen, const char *character)
{
    glyph filler = next_glyph(self, &character);
    take_pen(self, pen);
    for (int y = place.y; y < place.y + place.height; y++)
        for (int x = place.x; x < place.x + place.width; x++)
            mvaddwstr(y, x, filler.characters);
}

void canvas_seam(const canvas *self, area seam, colour above, colour below)
{
    /* Always the lower half block: in many fonts the upper one stops short of the cell's top. */
    ink pen =
        below == COLOUR_DEFAULT ? (ink){above, below, A_REVERSE} : (ink){below, above, A_NORMAL};
    canvas_fill(self, seam, pen, "▄");
}

void canvas_frame(const canvas *self, area place)
{
    int right = place.x + place.width - 1;
    int bottom = place.y + place.height - 1;
    canvas_fill(self, place, INK_FAINT, "─");
    canvas_fill(self, (area){place.x, place.y + 1, place.width, place.height - 2}, INK_FAINT, "│");
    canvas_fill(self, (area){place.x + 1, place.y + 1, place.width - 2, place.height - 2},
                INK_PLAIN, " ");
    canvas_put(self, place.x, place.y, INK_FAINT, "╭");
    canvas_put(self, right, place.y, INK_FAINT, "╮");
    canvas_put(self, place.x, bottom, INK_FAINT, "╰");
    canvas_put(self, right, bottom, INK_FAINT, "╯");
}

void canvas_add_target(canvas *self, area place, target_kind kind, int value)
{
    if (self->target_count < MAX_TARGETS)
        self->targets[self->target_count++] = (target){kind, value, place};
}

target canvas_target_at(const canvas *self, int x, int y)
{
    for (size_t i = self->target_count; i-- > 0;) {
        area place = self->targets[i].place;
        if (x >= place.x && x < place.x + place.width && y >= place.y && y < place.y + place.height)
            return self->targets[i];
    }
    return (target){0};
}
