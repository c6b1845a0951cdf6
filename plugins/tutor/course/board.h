/* A position with its rules, and what the rules alone can prove about it. */
#ifndef COURSE_BOARD_H
#define COURSE_BOARD_H

#include "value.h"

enum { MAX_WIN_MOVES = 3 };

typedef struct board {
    const rk_rules *rules;
    rk_position position;
} board;

board board_after(const board *before, rk_move move);
size_t board_moves(const board *at, rk_move moves[RK_MAX_MOVES]);
rk_position_info board_info(const board *at);
rk_move_info board_describe(const board *at, rk_move move);
word board_san(const board *at, rk_move move);
rk_marked_squares board_marked(const board *at);

/* As if the position had not occurred before. */
rk_outcome board_outcome(const board *at);

rk_squares board_pieces(const board *at, rk_side side);

/* The pieces of both sides whose loss ends the game. */
rk_squares board_kings(const board *at);

/* The name of the piece on a square; empty for none. */
const char *board_piece_title(const board *at, rk_square square, const rk_voice *voice);

/* Whether the mover, starting with `move`, wins within `moves` moves against any defence. */
bool board_move_wins(const board *at, rk_move move, uint32_t moves);

/* The first move of the quickest such win, or RK_NO_MOVE. */
rk_move board_winning_move(const board *at, uint32_t moves);

/* The move that best puts off the other side's win in `moves`. */
rk_move board_defence(const board *at, uint32_t moves);

/* The capture by which the other side comes out ahead after `move`, or RK_NO_MOVE. */
rk_move board_punishment(const board *at, rk_move move);

#endif
