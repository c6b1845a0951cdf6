#include "pieces.h"

#include <rookery/support/words.h>

/* The points are what tune-ultima finds by material alone, rounded. */
const rk_piece_kind ultima_pieces[KIND_COUNT] = {
    [PINCER] = {"pincer", RK_N("pincer"), 'P', 1, RK_SET_PAWN,
                RK_N("Traps an enemy against a friend.")},
    [WITHDRAWER] = {"withdrawer", RK_N("withdrawer"), 'W', 3, RK_SET_QUEEN,
                    RK_N("Takes a neighbour by backing away.")},
    [CHAMELEON] = {"chameleon", RK_N("chameleon"), 'X', 3, RK_SET_BISHOP,
                   RK_N("Takes each enemy in that enemy's way.")},
    [COORDINATOR] = {"coordinator", RK_N("coordinator"), 'C', 4, RK_SET_ROOK,
                     RK_N("Takes where its lines cross its king's.")},
    [LEAPER] = {"leaper", RK_N("long leaper"), 'L', 4, RK_SET_KNIGHT,
                RK_N("Takes the enemies that it jumps.")},
    [IMMOBILIZER] = {"immobilizer", RK_N("immobilizer"), 'I', 8, RK_SET_UPTURNED_ROOK,
                     RK_N("Never takes; freezes its neighbours.")},
    [KING] = {"king", RK_N("king"), 'K', 0, RK_SET_KING, RK_N("Takes by stepping onto an enemy.")},
};

const char *kind_title(const rk_voice *voice, piece_kind kind)
{
    return RK_TR(voice, ultima_pieces[kind].title);
}

const char *side_title(const rk_voice *voice, rk_side side)
{
    return side == RK_WHITE ? RK_TR(voice, "White") : RK_TR(voice, "Black");
}
