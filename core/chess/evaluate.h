/* What a chess position is worth, looking at no move. */
#ifndef CHESS_EVALUATE_H
#define CHESS_EVALUATE_H

#include "position.h"

#include <search/names.h>
#include <tune/phased.h>

typedef enum chess_term {
    TERM_MATERIAL,
    TERM_PLACEMENT,
    TERM_MOBILITY,
    TERM_PAWNS,
    TERM_PASSED_PAWNS,
    TERM_KING_SAFETY,
    TERM_KING_ATTACK,
    TERM_THREATS,
    TERM_PIECES,
    TERM_TEMPO,
    TERM_COUNT
} chess_term;

enum { HALF_FILES = RK_BOARD_SIDE / 2, HALF_SQUARES = RK_SQUARE_COUNT / 2 };

/* Ranks count from a side's own edge, files from the nearer edge, and kinds from pawn to king.
 * The evaluate_*.h files say what each feature is. */
/* clang-format off */
#define EVALUATION_PARAMETERS(ONE, ROW, GRID)                                                     \
    ROW(material, KIND_COUNT) GRID(placement, KIND_COUNT, HALF_SQUARES)                           \
                                                                                                  \
    ROW(knight_mobility, 9) ROW(bishop_mobility, 14) ROW(rook_mobility, 15)                       \
    ROW(queen_mobility, 28) ONE(space) ONE(contested_square)                                      \
                                                                                                  \
    ONE(doubled_pawn) ROW(isolated_pawn, HALF_FILES) ONE(backward_pawn) ONE(weak_on_open_file)    \
    ROW(defended_pawn, RK_BOARD_SIDE) ROW(pawn_abreast, RK_BOARD_SIDE)                            \
    ROW(rammed_pawn, RK_BOARD_SIDE) ONE(king_far_from_pawns)                                      \
                                                                                                  \
    ROW(passer, RK_BOARD_SIDE) ROW(candidate_passer, RK_BOARD_SIDE) ONE(passer_central)           \
    ROW(passer_connected, RK_BOARD_SIDE) ROW(passer_far_from_own_king, RK_BOARD_SIDE)             \
    ROW(passer_far_from_other_king, RK_BOARD_SIDE) ROW(passer_blocked, RK_BOARD_SIDE)             \
    ROW(passer_may_step, RK_BOARD_SIDE) ROW(passer_may_run, RK_BOARD_SIDE)                        \
    ROW(passer_step_guarded, RK_BOARD_SIDE) ONE(passer_before_rook) ONE(passer_unstoppable)       \
                                                                                                  \
    GRID(shelter, HALF_FILES, RK_BOARD_SIDE) ROW(shelter_before_king, RK_BOARD_SIDE)              \
    GRID(storm, HALF_FILES, RK_BOARD_SIDE) ROW(storm_blocked, RK_BOARD_SIDE)                      \
    ONE(castling_right) ONE(knight_far_from_king) ONE(bishop_far_from_king)                       \
                                                                                                  \
    ONE(flank_attack) ONE(danger_base) ONE(danger_without_queen)                                  \
    ROW(danger_attacker, KIND_COUNT) ONE(danger_ring_attack) ONE(danger_weak_square)              \
    ROW(danger_safe_check, KIND_COUNT) ONE(danger_unsafe_check) ONE(danger_pin)                   \
    ONE(danger_flank_attack) ONE(danger_flank_defence) ONE(danger_minor_defence)                  \
    ONE(danger_open_line) ONE(danger_missing_shelter)                                             \
                                                                                                  \
    ONE(pawn_threat) ONE(pawn_push_threat) ROW(minor_threat, KIND_COUNT)                          \
    ROW(rook_threat, KIND_COUNT) ONE(king_threat) ONE(hanging_pawn) ONE(hanging_piece)            \
    ONE(pinned_piece) ONE(knight_may_hit_queen) ONE(slider_may_hit_queen)                         \
                                                                                                  \
    ONE(bishop_pair) ROW(with_each_pawn, KIND_COUNT) ONE(knight_outpost) ONE(bishop_outpost)      \
    ONE(knight_near_outpost) ONE(minor_behind_pawn) ONE(bishop_own_pawn) ONE(bishop_blocked_pawn) \
    ONE(bishop_long_diagonal) ONE(rook_without_own_pawn) ONE(rook_on_open_file)                   \
    ONE(rook_behind_blocked_pawn) ONE(rook_on_seventh)                                            \
                                                                                                  \
    ONE(tempo)
/* clang-format on */

PARAMETER_SET(EVALUATION_PARAMETERS);

/* What follows from the pawns and kings alone, which seldom move. Scores are for White. */
typedef struct pawn_structure {
    uint64_t key;
    rk_bitboard passers;
    phased placement, pawns, passed_pawns, king_safety;
} pawn_structure;

enum { CACHED_STRUCTURES = 1 << 14 };

/* What a thread remembers from one evaluation to the next. It starts zeroed. */
typedef struct evaluation_cache {
    pawn_structure structures[CACHED_STRUCTURES];
} evaluation_cache;

CHESS_INLINE uint64_t structure_key(const chess_position *position)
{
    return position->pawn_key ^ zobrist.piece[RK_WHITE][KING][position_king(position, RK_WHITE)] ^
           zobrist.piece[RK_BLACK][KING][position_king(position, RK_BLACK)];
}

/* Whether a side can force mate on a bare king, or has a queen against one lesser piece. */
CHESS_INLINE bool hunts_king(const chess_position *position, rk_side us)
{
    const rk_bitboard *kinds = position->kinds;
    rk_bitboard guards = position->sides[rk_other(us)] & ~kinds[KING];
    if (rk_several(guards))
        return false;
    if (guards)
        return position_pieces(position, us, QUEEN) && !kinds[PAWN] && !(guards & kinds[QUEEN]);
    return (kinds[QUEEN] | kinds[ROOK]) || (kinds[BISHOP] && kinds[KNIGHT]) ||
           ((kinds[BISHOP] & LIGHT_SQUARES) && (kinds[BISHOP] & ~LIGHT_SQUARES));
}

#define evaluate_position SEARCH_NAME(evaluate_position)

/* As game_evaluate() in <search/game.h>. */
int evaluate_position(const chess_position *position, evaluation_cache *cache, int32_t *terms);

#endif
