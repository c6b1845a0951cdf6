/* What everything is drawn with: the colours and characters that this terminal has, text measured
 * in cells, and the places that can be clicked. */
#ifndef ROOKERY_SCREEN_CANVAS_H
#define ROOKERY_SCREEN_CANVAS_H

#include <rookery/view.h>

#include <curses.h>

typedef struct area {
    int x, y, width, height;
} area;

typedef enum colour_depth { NO_COLOURS, FEW_COLOURS, MANY_COLOURS } colour_depth;

typedef enum colour {
    COLOUR_DEFAULT, /* the terminal's own, so that text reads on light and dark alike */
    COLOUR_LIGHT_SQUARE,
    COLOUR_DARK_SQUARE,
    COLOUR_LIGHT_LAST_MOVE,
    COLOUR_DARK_LAST_MOVE,
    COLOUR_CHECK,
    COLOUR_CURSOR,
    COLOUR_PICKED,
    COLOUR_POINTED,
    COLOUR_GREEN, /* these four go by rk_shape_colour */
    COLOUR_RED,
    COLOUR_YELLOW,
    COLOUR_BLUE,
    COLOUR_STAR,
    COLOUR_DOT,
    COLOUR_WHITE_PIECE,
    COLOUR_BLACK_PIECE,
    COLOUR_WOOD, /* a board of points */
    COLOUR_WOOD_LINE,
    COLOUR_WOOD_LAST_MOVE,
    COLOUR_WOOD_DOT,
    COLOUR_TILE, /* what a piece in its side's own colour is written on */
    COLOUR_SIGN,
    COLOUR_LABEL,       /* a coordinate in the corner of a square */
    COLOUR_WHITE_SHARE, /* of a bar or a graph: grey enough to show on a white terminal */
    COLOUR_BLACK_SHARE,
    COLOUR_DRAWN_SHARE,
    COLOUR_CODE_LIGHT, /* of a QR code, whatever the theme */
    COLOUR_CODE_DARK,
    COLOUR_COMMENT,
    COLOUR_FAINT,
    COLOUR_ACCENT,
    COLOUR_GOOD,
    COLOUR_TROUBLE
} colour;

static inline colour colour_of_brush(rk_shape_colour brush)
{
    return (colour)(COLOUR_GREEN + brush);
}

typedef struct ink {
    colour front, back;
    attr_t attributes;
} ink;

#define INK_PLAIN ((ink){COLOUR_DEFAULT, COLOUR_DEFAULT, A_NORMAL})
#define INK_STRONG ((ink){COLOUR_DEFAULT, COLOUR_DEFAULT, A_BOLD})
#define INK_FAINT ((ink){COLOUR_FAINT, COLOUR_DEFAULT, A_NORMAL})
#define INK_ACCENT ((ink){COLOUR_ACCENT, COLOUR_DEFAULT, A_BOLD})
#define INK_GOOD ((ink){COLOUR_GOOD, COLOUR_DEFAULT, A_BOLD})
#define INK_TROUBLE ((ink){COLOUR_TROUBLE, COLOUR_DEFAULT, A_BOLD})
#define INK_COMMENT ((ink){COLOUR_COMMENT, COLOUR_DEFAULT, A_NORMAL})
#define INK_SELECTED ((ink){COLOUR_DEFAULT, COLOUR_DEFAULT, A_REVERSE})

typedef enum target_kind {
    TARGET_NONE,
    TARGET_ACTION, /* the value is an index into the view's menu */
    TARGET_MORE,
    TARGET_SPOT_MOVE,
    TARGET_PLY,
    TARGET_NODE,      /* the value is its id */
    TARGET_LINE,      /* of the engine */
    TARGET_LINE_MOVE, /* the value counts MOVES_OF_A_LINE for each line before its own */
    TARGET_EXPLORED,
    TARGET_EXPLORER_ACTION,
    TARGET_DRAW,
    TARGET_BRUSH,
    TARGET_CHOICE, /* of a piece to promote to */
    TARGET_CARD_BUTTON,
    TARGET_CARD_SCROLL, /* the value is -1, 1, or 0 for the text itself */
    TARGET_TREE_SCROLL,
    TARGET_EXPLORER_SCROLL,
    TARGET_ROW, /* the rest are parts of a dialog */
    TARGET_PREVIOUS_CHOICE,
    TARGET_NEXT_CHOICE,
    TARGET_DIALOG_SCROLL,
    TARGET_BUTTON
} target_kind;

typedef struct target {
    target_kind kind;
    int value;
    area place;
} target;

enum { MAX_TARGETS = 2048, MOVES_OF_A_LINE = 64 };

typedef struct canvas {
    colour_depth depth;
    bool unicode;
    const rk_board_theme *theme;
    uint32_t side_colours[2]; /* as in rk_view_look; they replace those of the pieces */
    target targets[MAX_TARGETS];
    size_t target_count;
} canvas;

static inline bool has_side_colours(const canvas *self)
{
    return self->side_colours[RK_WHITE] || self->side_colours[RK_BLACK];
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the bounds cross. */
static inline int clamped(int value, int low, int high)
{
    return larger(low, smaller(value, high));
}

static inline area area_centred(area whole, int width, int height)
{
    width = smaller(width, whole.width);
    height = smaller(height, whole.height);
    return (area){whole.x + (whole.width - width) / 2, whole.y + (whole.height - height) / 2, width,
                  height};
}

/* The one cell in its middle. */
static inline area area_middle(area whole)
{
    return (area){whole.x + (whole.width - 1) / 2, whole.y + whole.height / 2, 1, 1};
}

static inline area area_inside(area whole, int across, int down)
{
    return (area){whole.x + across, whole.y + down, larger(0, whole.width - 2 * across),
                  larger(0, whole.height - 2 * down)};
}

/* These cut rows off an area, as many as it has, and return them. */
area area_cut_top(area *whole, int rows);
area area_cut_bottom(area *whole, int rows);

/* The terminal must be open. */
void canvas_start(canvas *self, bool unicode);

/* Starts a frame, and returns the whole window. */
area canvas_clear(canvas *self);

/* Ends a frame. The terminal's cursor is shown at `caret`, unless that is empty. */
void canvas_show(area caret);

/* In cells. Where there is no Unicode, text is measured and drawn with ASCII stand-ins. */
int canvas_measure(const canvas *self, const char *text);
int canvas_measure_span(const canvas *self, const char *text, const char *end);

/* Where a line that starts at `text` ends. It takes at least one character, to make headway. */
const char *canvas_line_end(const canvas *self, const char *text, int room);

/* Draws as much of the text before `end` as fits. */
void canvas_write_span(const canvas *self, area line, ink pen, const char *text, const char *end);

/* Draws one line, cut short with an ellipsis if it is wider than `room`. Returns its width. */
int canvas_write(const canvas *self, int x, int y, int room, ink pen, const char *text);
void canvas_write_centred(const canvas *self, area line, ink pen, const char *text);

/* Draws as much of the end of a text as fits, and returns the cell after it. */
area canvas_write_end(const canvas *self, area line, ink pen, const char *text);

/* Draws text broken at spaces and line ends, leaving out its first `skipped` lines. Returns how
 * many lines it has in all, so an area of no height only counts them. In a line with a tab, what
 * follows the tab hangs in a second column. */
int canvas_wrap(const canvas *self, area place, int skipped, ink pen, const char *text);

/* Where canvas_wrap() puts the character at `at`, from the top left of the text. */
area canvas_locate(const canvas *self, int width, const char *text, const char *at);

/* Repeats a character that is one cell wide. */
void canvas_fill(const canvas *self, area place, ink pen, const char *character);
void canvas_put(const canvas *self, int x, int y, ink pen, const char *character);

/* A row whose halves differ in colour. COLOUR_DEFAULT is what lies off the board. */
void canvas_seam(const canvas *self, area seam, colour above, colour below);

/* Blanks an area and draws a border just inside it. */
void canvas_frame(const canvas *self, area place);

void canvas_add_target(canvas *self, area place, target_kind kind, int value);

/* The one added last, where several overlap. */
target canvas_target_at(const canvas *self, int x, int y);

#endif
