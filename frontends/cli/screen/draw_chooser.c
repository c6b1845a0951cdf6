#include "draw.h"
#include "pieces.h"

#include <rookery/support/words.h>

enum { NARROWEST_TILE = 7, LOWEST_TILE = 3 };

static void draw_piece(const canvas *on, area square, const scene *shown, int32_t kind, colour back)
{
    rk_side side = shown->board->view->turn;
    dots picture;
    dots_start(&picture, square, back);
    if (square_takes_pictures(on, square) && piece_paint(&picture, shown, kind, side, false))
        dots_draw(&picture, on);
    else
        piece_write(on, square, shown, kind, side, back);
}

/* A square with the piece on it, and below that its name and the letter that takes it. */
static void draw_tile(canvas *on, area column, area tile, const scene *shown, int index)
{
    const board_controller *board = shown->board;
    const rk_piece_kind *kind = &board->view->pieces[board->options[index]->choice];
    bool current = index == (int)board->option;
    canvas_add_target(on, column, TARGET_CHOICE, index);

    colour back = current ? COLOUR_CURSOR : COLOUR_DARK_SQUARE;
    area square = area_centred(area_cut_top(&column, tile.height), tile.width, tile.height);
    canvas_fill(on, square, (ink){COLOUR_SIGN, back, A_NORMAL}, " ");
    draw_piece(on, square, shown, board->options[index]->choice, back);
    canvas_write_centred(on, area_cut_top(&column, 1), current ? INK_SELECTED : INK_PLAIN,
                         kind->title);
    canvas_write_centred(on, column, INK_FAINT, (char[]){kind->letter, '\0'});
}

void draw_chooser(canvas *on, area window, const grid *squares, const scene *shown)
{
    int count = (int)shown->board->option_count;
    area tile = grid_square(squares, 0, 0);
    tile.width = larger(tile.width, NARROWEST_TILE);
    tile.height = larger(tile.height, LOWEST_TILE);
    int step = smaller(tile.width + 1, (window.width - 3) / count);

    int width = step * count + 3;
    int height = tile.height + 6;
    area box = area_centred(
        width <= squares->place.width && height <= squares->place.height ? squares->place : window,
        width, height);
    canvas_frame(on, box);
    area inside = area_inside(box, 1, 1);
    canvas_write_centred(on, area_cut_top(&inside, 1), INK_STRONG,
                         RK_TR(shown->voice, "Choose a piece"));
    canvas_write_centred(on, area_cut_bottom(&inside, 1), INK_ACCENT,
                         RK_TR(shown->voice, "Cancel (Esc)"));
    for (int i = 0; i < count; i++)
        draw_tile(on, (area){inside.x + 1 + i * step, inside.y, step - 1, inside.height}, tile,
                  shown, i);
}
