#include "pieces.h"

#include "pictures.h"

#include <rookery/support/utf8.h>

#include <ctype.h>

rk_short_text piece_symbol(const canvas *on, const scene *shown, int32_t kind, rk_side side,
                           int room)
{
    /* Few fonts have the turned rook of Unicode 12. */
    static const char *const figures[][2] = {
        [RK_SET_PAWN] = {"♙", "♟"},          [RK_SET_KNIGHT] = {"♘", "♞"},
        [RK_SET_BISHOP] = {"♗", "♝"},        [RK_SET_ROOK] = {"♖", "♜"},
        [RK_SET_QUEEN] = {"♕", "♛"},         [RK_SET_KING] = {"♔", "♚"},
        [RK_SET_UPTURNED_ROOK] = {"▽", "▼"},
    };
    const rk_piece_kind *piece = &shown->board->view->pieces[kind];
    const char *glyph = shown->style->faces[side][kind].glyph;
    if (!*glyph && (size_t)piece->set_piece < RK_COUNT(figures))
        glyph = figures[piece->set_piece][side];
    int width = canvas_measure(on, glyph);

    rk_short_text symbol = {{0}};
    /* On an unknown background a solid figure may come out white, so letters are clearer. */
    if (on->unicode && on->depth != NO_COLOURS && width > 0 &&
        width <= smaller(room, WIDEST_SYMBOL))
        rk_copy(symbol.text, sizeof symbol.text, glyph);
    else
        symbol.text[0] = (char)(side == RK_WHITE ? piece->letter : tolower(piece->letter));
    return symbol;
}

colour piece_ground(const canvas *on)
{
    return has_side_colours(on) ? COLOUR_TILE : COLOUR_LIGHT_SQUARE;
}

ink piece_ink(const canvas *on, rk_side side, colour back)
{
    if (has_side_colours(on))
        return (ink){side == RK_WHITE ? COLOUR_WHITE_PIECE : COLOUR_BLACK_PIECE, COLOUR_TILE,
                     on->depth == MANY_COLOURS ? A_BOLD : A_NORMAL};
    if (side == RK_BLACK)
        return (ink){COLOUR_BLACK_PIECE, back, A_NORMAL};
    /* Among eight colours, bold black is grey. */
    return (ink){COLOUR_WHITE_PIECE, back, on->depth == FEW_COLOURS ? A_NORMAL : A_BOLD};
}

/* The block character for one cell of a picture, which is two dots by two. */
static const char *block_at(const picture_sheet *sheet, rk_set_piece piece, rk_side side, int x,
                            int y)
{
    static const char *const quadrants[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                            "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
    unsigned filled = 0;
    for (int dot = 0; dot < 4; dot++)
        if (picture_has_dot(sheet, piece, side, 2 * x + dot % 2, 2 * y + dot / 2))
            filled |= 1U << dot;
    return quadrants[filled];
}

void piece_draw(const canvas *on, area square, const scene *shown, int32_t kind, rk_side side,
                colour back)
{
    const picture_sheet *sheet = picture_sheet_for(square.width, square.height);
    rk_set_piece figure = shown->board->view->pieces[kind].set_piece;
    ink pen = piece_ink(on, side, back);
    if (!sheet || !on->unicode || on->depth != MANY_COLOURS || figure > RK_SET_UPTURNED_ROOK ||
        *shown->style->faces[side][kind].glyph) {
        canvas_write(on, square.x + square.width / 2, square.y + square.height / 2, WIDEST_SYMBOL,
                     pen, piece_symbol(on, shown, kind, side, square.width - 2).text);
        return;
    }
    pen.attributes = A_NORMAL;
    for (int y = 0; y < square.height; y++)
        for (int x = 0; x < square.width - 2; x++)
            canvas_put(on, square.x + 1 + x, square.y + y, pen,
                       block_at(sheet, figure, side, x, y));
}
