/* What the search needs of a game.
 *
 * A game writes one header that defines the types and constants named here, includes this file,
 * and then defines each function below. rookery_search() compiles the search against it.
 *
 *   game_position          copied by assignment; a move is played into a new one
 *   game_move              an unsigned integer, equal to the rules' rk_move; 0 is no move
 *   game_cache             what a thread keeps from one evaluation to the next; starts zeroed
 *   GAME_MAX_MOVES         the room that a list of moves needs, at most RK_MAX_MOVES
 *   GAME_TERM_COUNT        the number of terms in the evaluation, less than RK_MAX_TERMS
 *   GAME_ROLE_COUNT        see game_move_role()
 *   GAME_FEATURE_COUNT     see game_feature(); at least 1
 *   GAME_QUIESCENCE_PLIES  how far past the search's depth captures are followed
 */
#ifndef SEARCH_GAME_H
#define SEARCH_GAME_H

#include <rookery/rules.h>

/* Optional, for a game that cannot guess keys, and so waits for memory at each node: searches less
 * deep than this are stored in a part of the table that fits the processor's cache, and
 * quiescence does without the table. */
#ifndef GAME_NEAR_DEPTH
#define GAME_NEAR_DEPTH 0
#endif

/* Optional: false for a game that cannot tell that a quiet move changes little. None is then left
 * out for coming late, or for the score being too low. */
#ifndef GAME_KNOWS_QUIET_MOVES
#define GAME_KNOWS_QUIET_MOVES true
#endif

/* From and to the form that the game's rules keep. */
static inline void game_import(const rk_rules *rules, const rk_position *from, game_position *to);
static inline void game_export(const game_position *from, rk_position *to);

/* As in rk_position_info: the side to move, the Zobrist key and the halfmove clock. */
static inline rk_side game_turn(const game_position *position);
static inline uint64_t game_key(const game_position *position);
static inline uint32_t game_quiet_plies(const game_position *position);

/* As `piece_count` and squares_of() in rk_rules, for the network. */
static inline int game_kind_count(const game_position *position);
static inline rk_squares game_squares(const game_position *position, rk_side side, int kind);

/* As rk_rules.outcome(), except that it may overlook that there is no move. */
static inline rk_result game_result(const game_position *position, uint32_t occurrences);
static inline rk_result game_result_without_moves(const game_position *position);

/* Whether the side to move has to parry a threat to the game itself: a check, or a king that can
 * be taken. Such a position is never scored as it stands; all its moves are tried. */
static inline bool game_in_danger(const game_position *position);

/* Each returns how many legal moves there are. They list all, those with a gain, and the others. */
static inline size_t game_moves(const game_position *position, game_move *moves);
static inline size_t game_gaining_moves(const game_position *position, game_move *moves);
static inline size_t game_quiet_moves(const game_position *position, game_move *moves);
static inline size_t game_count_moves(const game_position *position);

static inline void game_play(const game_position *position, game_move move, game_position *next);

/* Quick guesses that only serve to fetch memory early, so they may be wrong: the key after a move,
 * and what in the cache a position's evaluation will read. */
static inline uint64_t game_likely_key(const game_position *position, game_move move);
static inline const void *game_likely_cached(const game_position *position,
                                             const game_cache *cache);

/* Gives up the turn. Returns false instead where zugzwang is likely. */
static inline bool game_null_move(const game_position *position, game_position *next);

/* 0 for a quiet move. Otherwise what it wins before any reply, from 1 to 100,000 centipawns. */
static inline int game_gain(const game_position *position, game_move move);

/* Static exchange evaluation (SEE): whether the replies leave the mover more than `allowance`
 * centipawns down. False if the game cannot tell. */
static inline bool game_loses_exchange(const game_position *position, game_move move,
                                       int allowance);

/* The piece-to index of the histories, below GAME_ROLE_COUNT: the piece times the number of
 * squares, plus the square. Of two captures that gain alike, the lower piece's is tried first. */
static inline unsigned game_move_role(const game_position *position, game_move move);

/* A digest by which a move is recognised in other positions, not 0. The lowest twelve bits should
 * tell most moves apart. Moves that share a code are merely tried in a worse order. */
static inline uint16_t game_move_code(game_move move);

/* The legal move with that code, or 0. */
static inline game_move game_move_of_code(const game_position *position, uint16_t code);

/* A digest of something lasting in a position, such as its pawn key. Correction history learns how
 * far the evaluation errs in positions that share it. */
static inline uint64_t game_feature(const game_position *position, int feature);

/* Whether one side only has to hunt down the other's king (mop-up). The evaluation then shows the
 * way more than it foretells the result, so the search takes it as it is, without the network. */
static inline bool game_is_hunt(const game_position *position);

/* In centipawns, for the side to move. `terms`, unless NULL, receives each term's share. The cache
 * may be NULL. */
static inline int game_evaluate(const game_position *position, game_cache *cache, int32_t *terms);

#endif
