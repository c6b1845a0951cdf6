/* The syntax of FEN, for any board and set of pieces. What makes sense is for the rules to judge.
 */
#ifndef ROOKERY_SUPPORT_FEN_H
#define ROOKERY_SUPPORT_FEN_H

#include <rookery/rules.h>
#include <rookery/support/ascii.h>

RK_BEGIN_C

enum { RK_FEN_CASTLING_SIZE = 5 };

typedef struct rk_fen {
    rk_squares pieces[2][RK_MAX_PIECE_KINDS]; /* by side and kind */
    rk_side turn;
    char castling[RK_FEN_CASTLING_SIZE]; /* letters of KQ, A to H and their lower case; or empty */
    rk_square en_passant;                /* or RK_NO_SQUARE */
    uint32_t quiet_plies;
    uint32_t move_number;
} rk_fen;

/* Uses the board size and piece letters of `rules`. Any white space or underscores may separate the
 * fields, and those after the side to move may be left out. Fails with "bad_fen". */
bool rk_fen_read(const rk_rules *rules, const char *text, rk_fen *fen, rk_problem *problem);

void rk_fen_write(const rk_rules *rules, const rk_fen *fen, char text[RK_FEN_SIZE]);

/* Which kind of piece stands on a square, and whose it is; or RK_NO_PIECE. */
int32_t rk_fen_piece_at(const rk_fen *fen, rk_square square, rk_side *side);

/* How FEN writes one side's piece, given White's letter. */
static inline char rk_letter_of(rk_side side, char letter)
{
    return (char)(side == RK_WHITE ? letter : rk_lower(letter));
}

RK_END_C

#endif
