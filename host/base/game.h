/* The moves of one game under one set of rules. It knows no players and no store, and keeps only
 * the first and the current position. */
#ifndef HOST_BASE_GAME_H
#define HOST_BASE_GAME_H

#include <rookery/support/position.h>
#include <rookery/support/text.h>
#include <rookery/support/titles.h>

enum { GAME_MAX_PLIES = 20000 };

typedef struct game {
    const rk_rules *rules;
    rk_position start, position;
    rk_move *moves;
    uint64_t *keys; /* keys[i] is that of the position before moves[i] */
    uint32_t ply, capacity;
} game;

void game_init(game *self, const rk_rules *rules, const rk_position *start);
void game_free(game *self);

/* On failure (out of memory), `copy` is still safe to free. */
bool game_copy(game *copy, const game *original);

/* `move` is legal. Fails only when the game is too long, or memory runs out. */
bool game_play(game *self, rk_move move, rk_problem *problem);

/* Compares only the moves. */
bool game_begins_with(const game *self, const game *line);

/* Keeps the first `ply` moves. */
void game_rewind(game *self, uint32_t ply);

void game_position_at(const game *self, uint32_t ply, rk_position *position);
uint64_t game_key_at(const game *self, uint32_t ply);
rk_side game_turn(const game *self);
rk_outcome game_outcome(const game *self);

/* Of a position that stands after `ply` moves. */
rk_outcome game_outcome_at(const game *self, const rk_position *position, uint32_t ply);

/* The same, for the position that one more move would reach. */
rk_outcome game_outcome_after(const game *self, const rk_position *next);

/* The legal move that a person's text means, or why there is none. */
bool position_read_move(const rk_rules *rules, const rk_position *position, const char *text,
                        rk_move *move, rk_problem *problem);

/* Adds a person's FEN without the quotes, tag or EPD operations that surround it. */
void fen_unwrap(rk_text *fen, const char *text);

/* The position that a person's FEN means, however it is wrapped. */
bool position_from_fen(const rk_rules *rules, const char *text, rk_position *position,
                       rk_problem *problem);

/* Here and below, a move is legal, or is RK_NO_MOVE for a null move where one can be made. */
bool position_can_pass(const rk_rules *rules, const rk_position *position, rk_problem *problem);
void position_write_move(const rk_rules *rules, const rk_position *position, rk_move move,
                         rk_notation notation, char text[RK_MOVE_TEXT_SIZE]);

/* For people: in the game's notation for their language. */
void position_title_move(const rk_rules *rules, const rk_position *position, rk_move move,
                         const rk_voice *voice, char text[RK_MOVE_TEXT_SIZE]);

/* Plays it in place. */
void position_advance(const rk_rules *rules, rk_position *position, rk_move move);

/* Gives the other side the move. A null move is no move of the rules, so it is made in the FEN,
 * which they may refuse. */
bool position_pass(const rk_rules *rules, rk_position *position, rk_problem *problem);

/* Adds moves that follow one another from a position, in RK_NOTATION_UCI with a space between. */
void position_write_line(rk_text *text, const rk_rules *rules, const rk_position *from,
                         const rk_move *moves, uint32_t count);

rk_position_info position_inspect(const rk_rules *rules, const rk_position *position);

/* A null move has no squares. */
rk_move_info position_describe(const rk_rules *rules, const rk_position *position, rk_move move);

/* The legal move that is a pass, or RK_NO_MOVE. */
rk_move position_find_pass(const rk_rules *rules, const rk_position *position);

/* "white", "black" */
const char *side_name(rk_side side);

/* "*", "1-0", "0-1", "1/2-1/2" */
const char *result_name(rk_result result);

/* Whether the rules allow no further move. */
static inline bool is_final(rk_outcome outcome)
{
    return outcome.result != RK_ONGOING && !outcome.claimable;
}

#endif
