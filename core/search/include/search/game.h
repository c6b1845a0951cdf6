/* What the search needs of a game.
 *
 * A game writes one header that defines the types and constants named here, includes this file,
 * and then defines each function below. rookery_search() compiles the search against it.
 *
 *   game_position          copied by assignment; a move is played into a new one
 *   game_move              an unsigned integer, equal to the rules' rk_move; 0 is no move
 *   GAME_MAX_MOVES         the room that a list of moves needs, at most RK_MAX_MOVES
 *   GAME_TERM_COUNT        the number of terms in the evaluation, at most RK_MAX_TERMS
 *   GAME_QUIESCENCE_PLIES  how far past the search's depth captures are followed
 */
#ifndef SEARCH_GAME_H
#define SEARCH_GAME_H

#include <rookery/rules.h>

/* From and to the form that the game's rules keep. */
static inline void game_import(const rk_rules *rules, const rk_position *from, game_position *to);
static inline void game_export(const game_position *from, rk_position *to);

/* As in rk_position_info. */
static inline rk_side game_turn(const game_position *position);
static inline uint64_t game_key(const game_position *position);
static inline uint32_t game_quiet_plies(const game_position *position);

/* As rk_rules.outcome(), except that it may overlook that there is no move. */
static inline rk_result game_result(const game_position *position, uint32_t occurrences);
static inline rk_result game_result_without_moves(const game_position *position);

/* Whether the side to move has to parry a threat to the game itself: a check, or a king that can
 * be taken. Such a position is never scored as it stands; all its moves are tried. */
static inline bool game_in_danger(const game_position *position);

/* Each returns how many legal moves there are. The second lists only those with a gain. */
static inline size_t game_moves(const game_position *position, game_move *moves);
static inline size_t game_gaining_moves(const game_position *position, game_move *moves);
static inline size_t game_count_moves(const game_position *position);

static inline void game_play(const game_position *position, game_move move, game_position *next);

/* Gives up the turn. Returns false instead where having to move may well be a burden. */
static inline bool game_pass(const game_position *position, game_position *next);

/* 0 for a quiet move. Otherwise from 1 to 100,000: the higher, the sooner the move is tried. */
static inline int game_gain(const game_position *position, game_move move);

/* Whether the replies to a move with a gain win back more. False if the game cannot tell. */
static inline bool game_loses_exchange(const game_position *position, game_move move);

/* A digest by which a move is recognised in other positions, not 0. The lowest twelve bits should
 * tell most moves apart. Moves that share a code are merely tried in a worse order. */
static inline uint16_t game_move_code(game_move move);

/* Each term in centipawns, for the side to move. */
static inline void game_evaluate(const game_position *position, int32_t terms[GAME_TERM_COUNT]);

#endif
