#include "layout.h"

enum {
    RANK_LABEL_WIDTH = 3,
    ROWS_AROUND_BOARD = 3, /* two players and the file labels */
    BREATHING_ROWS = 2,    /* between the board and the players, if they can be spared */
    GUTTER = 3,
    PANEL_NARROWEST = 27,
    PANEL_WIDEST = 52,
    PANEL_LOWEST = 9,
    PANEL_USUAL_HEIGHT = 22
};

typedef struct square_size {
    int step_x, step_y;
    grid_style style;
    colour_depth least_depth, greatest_depth;
    bool needs_unicode, packed;
} square_size;

/* The largest first. */
static const square_size sizes[] = {
    {11, 5, GRID_FLAT, MANY_COLOURS, MANY_COLOURS, .needs_unicode = true},
    {9, 4, GRID_FLAT, MANY_COLOURS, MANY_COLOURS, .needs_unicode = true},
    {8, 4, GRID_RULED, NO_COLOURS, NO_COLOURS, .needs_unicode = false},
    {7, 3, GRID_FLAT, FEW_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {6, 3, GRID_FLAT, MANY_COLOURS, MANY_COLOURS, .needs_unicode = true, .packed = true},
    {4, 2, GRID_RULED, NO_COLOURS, NO_COLOURS, .needs_unicode = false},
    {5, 2, GRID_SEAMED, FEW_COLOURS, MANY_COLOURS, .needs_unicode = true},
    {5, 2, GRID_FLAT, FEW_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {3, 1, GRID_FLAT, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
};

/* The tall ones are so wide that a tile covers no diagonal. */
static const square_size point_sizes[] = {
    {11, 4, GRID_SEAMED, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {8, 3, GRID_FLAT, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {5, 2, GRID_SEAMED, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {5, 2, GRID_TRIMMED, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {4, 2, GRID_TRIMMED, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
    {4, 1, GRID_FLAT, NO_COLOURS, MANY_COLOURS, .needs_unicode = false},
};

int grid_trim(const grid *board)
{
    return board->style == GRID_TRIMMED;
}

static int shared_columns(const grid *board)
{
    return board->style == GRID_RULED;
}

static int shared_rows(const grid *board)
{
    return board->style != GRID_FLAT;
}

area grid_square(const grid *board, int row, int column)
{
    return (area){board->place.x + column * board->step_x + shared_columns(board),
                  board->place.y + row * board->step_y + shared_rows(board) - grid_trim(board),
                  board->step_x - shared_columns(board), board->step_y - shared_rows(board)};
}

area grid_middle(const grid *board, int row, int column)
{
    return area_middle(grid_square(board, row, column));
}

/* Puts the board, its labels and its players in the middle of `room`. */
static void place_board(layout *plan, area room)
{
    area *board = &plan->board.place;
    if (plan->board.packed) {
        *board = area_centred(room, board->width, board->height);
        return;
    }
    int height = board->height + ROWS_AROUND_BOARD;
    int gap = plan->board.style == GRID_FLAT && room.height >= height + BREATHING_ROWS;
    area block = area_centred(room, RANK_LABEL_WIDTH + board->width, height + gap * BREATHING_ROWS);
    board->x = block.x + RANK_LABEL_WIDTH;
    board->y = block.y + 1 + gap;
    plan->top_player = (area){board->x, block.y, board->width, 1};
    plan->bottom_player = (area){board->x, block.y + block.height - 1, board->width, 1};
}

/* A board of points has a margin of its own, so the panel may come closer. A packed one must. */
static bool fit_side_by_side(layout *plan, area window, int width, int height, bool points)
{
    bool close = points || plan->board.packed;
    int gutter = GUTTER - close;
    int panel_width = smaller(window.width - width - gutter - !close, PANEL_WIDEST);
    if (panel_width < PANEL_NARROWEST || height > window.height || window.height < PANEL_LOWEST)
        return false;
    area all =
        area_centred(window, width + gutter + panel_width,
                     larger(height + BREATHING_ROWS * !plan->board.packed, PANEL_USUAL_HEIGHT));
    place_board(plan, (area){all.x, all.y, width, all.height});
    plan->panel = (area){all.x + width + gutter, all.y, panel_width, all.height};
    return true;
}

static bool fit_stacked(layout *plan, area window, int width, int height)
{
    if (larger(width, PANEL_NARROWEST) > window.width || height + PANEL_LOWEST > window.height)
        return false;
    area all = area_centred(window, larger(width, PANEL_WIDEST), height + PANEL_USUAL_HEIGHT);
    place_board(plan, area_cut_top(&all, height));
    plan->panel = all;
    return true;
}

static bool suits(const square_size *size, const canvas *on)
{
    return on->depth >= size->least_depth && on->depth <= size->greatest_depth &&
           (on->unicode || !size->needs_unicode);
}

static void place_the_rest(layout *plan, const rk_view *view)
{
    area board = plan->board.place;
    int seam = plan->board.style == GRID_SEAMED;
    plan->bar = (area){board.x + board.width + !(plan->board.packed || view->look.points),
                       board.y + seam, 1, board.height - 2 * seam};
    if (plan->board.packed && view->card.kind != RK_CARD_LESSON) {
        plan->top_player = area_cut_top(&plan->panel, 1);
        plan->bottom_player = area_cut_bottom(&plan->panel, 1);
    }
}

bool layout_plan(layout *plan, const canvas *on, area window, const rk_view *view)
{
    const square_size *first = view->look.points ? point_sizes : sizes;
    size_t count = view->look.points ? RK_COUNT(point_sizes) : RK_COUNT(sizes);
    for (const square_size *size = first; size < first + count; size++) {
        if (!suits(size, on))
            continue;
        grid *board = &plan->board;
        *board = (grid){.step_x = size->step_x,
                        .step_y = size->step_y,
                        .style = size->style,
                        .packed = size->packed};
        board->place.width = (int)view->files * size->step_x + shared_columns(board);
        board->place.height =
            (int)view->ranks * size->step_y + shared_rows(board) - 2 * grid_trim(board);
        int width = RANK_LABEL_WIDTH * !size->packed + board->place.width;
        int height = ROWS_AROUND_BOARD * !size->packed + board->place.height;
        if (fit_side_by_side(plan, window, width, height, view->look.points) ||
            (!size->packed && fit_stacked(plan, window, width, height))) {
            place_the_rest(plan, view);
            return true;
        }
    }
    return false;
}
