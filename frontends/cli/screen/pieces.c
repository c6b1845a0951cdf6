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
    /* A small figure in white is too faint, so White's is a hollow one on a white ground. */
    bool lit = side == RK_WHITE && on->depth == MANY_COLOURS;
    return (ink){COLOUR_BLACK_PIECE, lit ? COLOUR_WHITE_PIECE : back, A_NORMAL};
}

bool square_takes_pictures(const canvas *on, area square)
{
    return on->unicode && on->depth == MANY_COLOURS &&
           picture_sheet_for(square.width, square.height);
}

bool piece_paint(dots *square, const scene *shown, int32_t kind, rk_side side, bool topmost)
{
    const picture_sheet *sheet = picture_sheet_for(square->cells.width, square->cells.height);
    rk_set_piece figure = shown->board->view->pieces[kind].set_piece;
    if (figure > RK_SET_UPTURNED_ROOK || *shown->style->faces[side][kind].glyph)
        return false;
    int drop = topmost && square->cells.height == LOWEST_PICTURE;
    for (int y = drop; y < 2 * square->cells.height; y++)
        for (int x = 0; x < 2 * square->cells.width; x++)
            if (picture_has_dot(sheet, figure, side, x, y - drop))
                square->at[y][x] = side == RK_WHITE ? COLOUR_WHITE_PIECE : COLOUR_BLACK_PIECE;
    return true;
}

void piece_write(const canvas *on, area square, const scene *shown, int32_t kind, rk_side side,
                 colour back)
{
    area middle = area_middle(square);
    ink pen = piece_ink(on, side, back);
    middle.width = canvas_write(on, middle.x, middle.y, WIDEST_SYMBOL, pen,
                                piece_symbol(on, shown, kind, side, square.width - 2).text);
    if (pen.back == back || !on->unicode || on->depth != MANY_COLOURS)
        return;
    ink rim = {pen.back, back, A_NORMAL};
    canvas_put(on, middle.x - 1, middle.y, rim, "▐");
    canvas_put(on, middle.x + middle.width, middle.y, rim, "▌");
}
