#include "pieces.h"

#include <rookery/support/words.h>

const rk_piece_kind janggi_pieces[KIND_COUNT] = {
    [SOLDIER] = {"soldier", RK_N("soldier"), 'P', 2, RK_SET_PAWN,
                 RK_N("Steps forward or sideways.")},
    [GUARD] = {"guard", RK_N("guard"), 'A', 3, RK_SET_QUEEN,
               RK_N("Steps along the lines of its palace.")},
    [ELEPHANT] = {"elephant", RK_N("elephant"), 'B', 3, RK_SET_BISHOP,
                  RK_N("One step straight, then two diagonally.")},
    [HORSE] = {"horse", RK_N("horse"), 'N', 5, RK_SET_KNIGHT,
               RK_N("One step straight, then one diagonally.")},
    [CANNON] = {"cannon", RK_N("cannon"), 'C', 7, RK_SET_UPTURNED_ROOK,
                RK_N("Jumps one piece, but never a cannon.")},
    [CHARIOT] = {"chariot", RK_N("chariot"), 'R', 13, RK_SET_ROOK,
                 RK_N("Goes any distance along a line.")},
    [GENERAL] = {"general", RK_N("general"), 'K', 0, RK_SET_KING,
                 RK_N("Steps along the lines of its palace.")},
};
