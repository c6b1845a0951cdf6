/* Every number in the evaluation, in centipawns. A position's score is the sum, over these
 * parameters, of each one times how often its feature occurs. */
#ifndef CHESS_EVALUATE_PARAMETERS_H
#define CHESS_EVALUATE_PARAMETERS_H

#include "pieces.h"

typedef struct phased {
    int32_t middlegame, endgame;
} phased;

/* Ranks count from a side's own edge, and kinds run from pawn to king. */
static const struct {
    phased material[KIND_COUNT];

    phased central_file[KIND_COUNT]; /* for each step from the nearer edge */
    phased central_rank[KIND_COUNT];
    phased advance[KIND_COUNT]; /* for each rank */
    phased undeveloped_minor, centre_pawn;
    phased bare_king_near_edge, bare_king_near_corner, bare_king_approached; /* for each step */

    phased mobility[KIND_COUNT]; /* for each safe square more than is usual */

    phased doubled_pawn, isolated_pawn, defended_pawn, pawn_abreast;

    phased passed_pawn[RK_BOARD_SIDE];
    phased passer_blocked, passer_escorted; /* for each rank past the third */

    phased shelter_near, shelter_far, open_file_at_king;

    phased king_zone_attack[KIND_COUNT]; /* for each square */
    phased king_attackers_pair, safe_check;

    phased threat_by_pawn, threat_by_lesser_piece, loose_piece;

    phased bishop_pair, rook_without_own_pawn, rook_on_open_file, rook_on_seventh, knight_outpost;

    phased tempo;
} parameters = {
    .material = {{90, 115}, {320, 305}, {330, 320}, {470, 540}, {960, 980}},

    .central_file = {{2, -2}, {10, 7}, {3, 4}, {4, 0}, {1, 6}, {-12, 11}},
    .central_rank = {{0, 0}, {8, 7}, {4, 4}, {-2, 0}, {0, 6}, {-6, 10}},
    .advance = {{1, 3}, {3, 1}, {0, 0}, {1, 2}, {-1, 2}, {-18, 3}},
    .undeveloped_minor = {-14, -2},
    .centre_pawn = {20, 0},
    .bare_king_near_edge = {20, 20},
    .bare_king_near_corner = {30, 30},
    .bare_king_approached = {16, 16},

    .mobility = {[KNIGHT] = {5, 5}, [BISHOP] = {5, 5}, [ROOK] = {3, 4}, [QUEEN] = {1, 3}},

    .doubled_pawn = {-10, -20},
    .isolated_pawn = {-10, -12},
    .defended_pawn = {8, 8},
    .pawn_abreast = {7, 5},

    .passed_pawn = {{0, 0}, {0, 8}, {2, 12}, {8, 28}, {22, 54}, {44, 92}, {76, 140}},
    .passer_blocked = {-4, -12},
    .passer_escorted = {0, 5}, /* and for each step that its king is nearer than the other */

    .shelter_near = {16, 0},
    .shelter_far = {9, 0},
    .open_file_at_king = {-16, 0},

    .king_zone_attack = {[KNIGHT] = {6, 0}, [BISHOP] = {5, 0}, [ROOK] = {6, 0}, [QUEEN] = {5, 2}},
    .king_attackers_pair = {16, 0},
    .safe_check = {24, 6},

    .threat_by_pawn = {48, 36},
    .threat_by_lesser_piece = {36, 28},
    .loose_piece = {14, 18},

    .bishop_pair = {28, 50},
    .rook_without_own_pawn = {14, 6},
    .rook_on_open_file = {16, 2},
    .rook_on_seventh = {10, 16},
    .knight_outpost = {24, 14},

    .tempo = {14, 8},
};

static const int usual_mobility[KIND_COUNT] = {
    [KNIGHT] = 4, [BISHOP] = 6, [ROOK] = 6, [QUEEN] = 12};

/* The game is all middlegame with the pieces that it starts with, and all endgame with none. */
static const int phase_share[KIND_COUNT] = {[KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 10};
enum { FULL_PHASE = 64 };

/* Without pawns, a lead of no more than a minor piece seldom wins, and counts for this much less.
 */
enum { DRAWISH_DIVISOR = 8 };

#endif
