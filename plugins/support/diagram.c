#include <rookery/support/diagram.h>
#include <rookery/support/fen.h>
#include <rookery/support/grid.h>

#include <stdlib.h>
#include <string.h>

typedef struct cell {
    int x, y;
} cell;

static int counted_from(rk_side side, int index, uint32_t count)
{
    return side == RK_WHITE ? index : (int)count - 1 - index;
}

static cell cell_of(const rk_lattice *lattice, rk_square square)
{
    const rk_view *view = lattice->view;
    int column = counted_from(lattice->bottom, rk_grid_file(RK_GRID(view), square), view->files);
    int row =
        counted_from(rk_other(lattice->bottom), rk_grid_rank(RK_GRID(view), square), view->ranks);
    return (cell){column * lattice->step_x, row * lattice->step_y};
}

/* A line that runs between two cells takes the one nearer the middle, to keep a board symmetric. */
static bool crosses(const rk_lattice *lattice, cell top, cell end, cell at)
{
    if (at.y <= top.y || at.y >= end.y)
        return false;
    int height = end.y - top.y;
    int aside = 2 * ((at.x - top.x) * height - (at.y - top.y) * (end.x - top.x));
    bool in_left_half = 2 * at.x < ((int)lattice->view->files - 1) * lattice->step_x;
    return abs(aside) < height || aside == (in_left_half ? height : -height);
}

char rk_lattice_stroke(const rk_lattice *lattice, int x, int y)
{
    if (y % lattice->step_y == 0)
        return x % lattice->step_x == 0 ? '+' : '-';
    if (x % lattice->step_x == 0)
        return '|';
    const rk_view_look *look = &lattice->view->look;
    for (uint32_t i = 0; i < look->line_count; i++) {
        cell from = cell_of(lattice, look->lines[i].from);
        cell to = cell_of(lattice, look->lines[i].to);
        if (crosses(lattice, from, to, (cell){x, y}) || crosses(lattice, to, from, (cell){x, y}))
            return (from.x < to.x) == (from.y < to.y) ? '\\' : '/';
    }
    return ' ';
}

static int rank_at(const rk_lattice *lattice, int y)
{
    return counted_from(rk_other(lattice->bottom), y / lattice->step_y, lattice->view->ranks);
}

static char character_at(const rk_lattice *lattice, int x, int y)
{
    const rk_view *view = lattice->view;
    char stroke = rk_lattice_stroke(lattice, x, y);
    if (stroke != '+')
        return (char)(view->look.points ? stroke : ' ');
    int file = counted_from(lattice->bottom, x / lattice->step_x, view->files);
    const rk_view_square *content =
        &view->squares[rk_grid_square(RK_GRID(view), file, rank_at(lattice, y))];
    if (content->kind == RK_NO_PIECE)
        return view->look.points ? '+' : '.';
    return rk_letter_of(content->side, view->pieces[content->kind].letter);
}

static int longest_rank_label(const rk_view *view)
{
    size_t longest = 0;
    for (uint32_t rank = 0; rank < view->ranks; rank++)
        if (strlen(view->look.rank_labels[rank]) > longest)
            longest = strlen(view->look.rank_labels[rank]);
    return (int)longest;
}

void rk_diagram(rk_text *text, const rk_view *view, rk_side bottom)
{
    rk_lattice lattice = {view, bottom, view->look.points ? 4 : 2, view->look.points ? 2 : 1};
    int margin = longest_rank_label(view);
    for (int y = 0; y <= ((int)view->ranks - 1) * lattice.step_y; y++) {
        bool on_rank = y % lattice.step_y == 0;
        rk_text_printf(text, "%*s  ", margin,
                       on_rank ? view->look.rank_labels[rank_at(&lattice, y)] : "");
        for (int x = 0; x <= ((int)view->files - 1) * lattice.step_x; x++)
            rk_text_printf(text, "%c", character_at(&lattice, x, y));
        rk_text_add(text, "\n");
    }
    for (int column = 0; column < (int)view->files; column++)
        rk_text_printf(text, "%*s", column == 0 ? margin + 3 : lattice.step_x,
                       view->look.file_labels[counted_from(bottom, column, view->files)]);
    rk_text_add(text, "\n");
}
