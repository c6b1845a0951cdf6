#include "pieces.h"

#include <rookery/support/words.h>

const rk_piece_kind chess_pieces[KIND_COUNT] = {
    [PAWN] = {"pawn", RK_N("pawn"), 'P', PAWN_POINTS, RK_SET_PAWN, NULL},
    [KNIGHT] = {"knight", RK_N("knight"), 'N', MINOR_POINTS, RK_SET_KNIGHT, NULL},
    [BISHOP] = {"bishop", RK_N("bishop"), 'B', MINOR_POINTS, RK_SET_BISHOP, NULL},
    [ROOK] = {"rook", RK_N("rook"), 'R', ROOK_POINTS, RK_SET_ROOK, NULL},
    [QUEEN] = {"queen", RK_N("queen"), 'Q', QUEEN_POINTS, RK_SET_QUEEN, NULL},
    [KING] = {"king", RK_N("king"), 'K', 0, RK_SET_KING, NULL},
};

const char *kind_title(const rk_voice *voice, piece_kind kind)
{
    return RK_TR(voice, chess_pieces[kind].title);
}

const char *side_title(const rk_voice *voice, rk_side side)
{
    return side == RK_WHITE ? RK_TR(voice, "White") : RK_TR(voice, "Black");
}
