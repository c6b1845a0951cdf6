#include "pieces.h"

#include "pictures.h"

#include <rookery/support/utf8.h>

#include <ctype.h>

rk_short_text piece_symbol(const canvas *on, const rk_piece_kind *kind, rk_side side)
{
    /* Few fonts have the turned rook of Unicode 12. */
    static const char *const figures[][2] = {
        [RK_SET_PAWN] = {"♙", "♟"},          [RK_SET_KNIGHT] = {"♘", "♞"},
        [RK_SET_BISHOP] = {"♗", "♝"},        [RK_SET_ROOK] = {"♖", "♜"},
        [RK_SET_QUEEN] = {"♕", "♛"},         [RK_SET_KING] = {"♔", "♚"},
        [RK_SET_UPTURNED_ROOK] = {"▽", "▼"},
    };
    rk_short_text symbol = {{0}};
    /* On an unknown background a solid figure may come out white, so letters are clearer. */
    if (on->unicode && on->depth != NO_COLOURS && (size_t)kind->set_piece < RK_COUNT(figures))
        rk_copy(symbol.text, sizeof symbol.text, figures[kind->set_piece][side]);
    else
        symbol.text[0] = (char)(side == RK_WHITE ? kind->letter : tolower(kind->letter));
    return symbol;
}

ink piece_ink(const canvas *on, rk_side side, colour back)
{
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

void piece_draw(const canvas *on, area square, const rk_piece_kind *kind, rk_side side, colour back)
{
    const picture_sheet *sheet = picture_sheet_for(square.width, square.height);
    ink pen = piece_ink(on, side, back);
    if (!sheet || !on->unicode || on->depth != MANY_COLOURS ||
        kind->set_piece > RK_SET_UPTURNED_ROOK) {
        canvas_put(on, square.x + square.width / 2, square.y + square.height / 2, pen,
                   piece_symbol(on, kind, side).text);
        return;
    }
    pen.attributes = A_NORMAL;
    for (int y = 0; y < square.height; y++)
        for (int x = 0; x < square.width - 2; x++)
            canvas_put(on, square.x + 1 + x, square.y + y, pen,
                       block_at(sheet, kind->set_piece, side, x, y));
}
