#include <rookery/support/diagram.h>
#include <rookery/support/fen.h>
#include <rookery/support/grid.h>

static char letter_on(const rk_view *view, rk_square square)
{
    const rk_view_square *content = &view->squares[square];
    if (content->kind == RK_NO_PIECE)
        return '.';
    return rk_letter_of(content->side, view->pieces[content->kind].letter);
}

static int counted_from(rk_side side, int index, uint32_t count)
{
    return side == RK_WHITE ? index : (int)count - 1 - index;
}

void rk_diagram(rk_text *text, const rk_view *view, rk_side bottom)
{
    for (int row = (int)view->ranks - 1; row >= 0; row--) {
        int rank = counted_from(bottom, row, view->ranks);
        rk_text_printf(text, "%d ", rank + 1);
        for (int column = 0; column < (int)view->files; column++) {
            int file = counted_from(bottom, column, view->files);
            rk_text_printf(text, " %c", letter_on(view, rk_grid_square(RK_GRID(view), file, rank)));
        }
        rk_text_add(text, "\n");
    }
    rk_text_add(text, "  ");
    for (int column = 0; column < (int)view->files; column++)
        rk_text_printf(text, " %c", 'a' + counted_from(bottom, column, view->files));
    rk_text_add(text, "\n");
}
