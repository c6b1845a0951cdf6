#include "notation.h"

#include "movegen.h"

#include <rookery/support/ascii.h>

#include <string.h>

/* The helpers return the end of what they wrote. */

static char *write_square(char *text, rk_square square)
{
    *text++ = (char)('a' + rk_file_of(square));
    *text++ = (char)('1' + rk_rank_of(square));
    *text = '\0';
    return text;
}

void move_write_uci(chess_move move, bool chess960, char text[RK_MOVE_TEXT_SIZE])
{
    bool to_king_square = move_is(move, CASTLING) && !chess960;
    char *end = write_square(text, move_from(move));
    end = write_square(end, to_king_square ? castling_king_to(move) : move_to(move));
    if (move_is(move, PROMOTION))
        *end++ = rk_lower(chess_pieces[move_promotion(move)].letter);
    *end = '\0';
}

/* The other pieces of the same kind that may go to the same square. */
static rk_bitboard rivals_of(const chess_position *position, chess_move move)
{
    piece_kind kind = position_kind_on(position, move_from(move));
    rk_bitboard others =
        position_pieces(position, position->turn, kind) ^ rk_bb_bit(move_from(move));
    others &= piece_attacks(kind, move_to(move), position_occupied(position));

    rk_bitboard rivals = 0;
    while (others) {
        rk_square from = rk_bb_take_first(&others);
        if (movegen_is_legal(position, move_new(from, move_to(move), ORDINARY)))
            rivals |= rk_bb_bit(from);
    }
    return rivals;
}

/* The file if that tells the piece from its rivals, else the rank, else both. */
static char *write_origin(char *text, rk_square from, rk_bitboard rivals)
{
    bool file_shared = rivals & rk_file_squares(rk_file_of(from));
    bool rank_shared = rivals & rk_rank_squares(rk_rank_of(from));
    if (rivals && (!file_shared || rank_shared))
        *text++ = rk_square_name(from).text[0];
    if (file_shared)
        *text++ = rk_square_name(from).text[1];
    return text;
}

static char *write_piece_move(char *text, const chess_position *position, chess_move move)
{
    piece_kind kind = position_kind_on(position, move_from(move));
    bool captures = position_victim(position, move) != NO_KIND;
    if (kind != PAWN) {
        *text++ = chess_pieces[kind].letter;
        text = write_origin(text, move_from(move), rivals_of(position, move));
    } else if (captures) {
        *text++ = rk_square_name(move_from(move)).text[0];
    }
    if (captures)
        *text++ = 'x';
    text = write_square(text, move_to(move));
    if (move_is(move, PROMOTION)) {
        *text++ = '=';
        *text++ = chess_pieces[move_promotion(move)].letter;
    }
    return text;
}

void move_write_san(const chess_position *position, chess_move move, char text[RK_MOVE_TEXT_SIZE])
{
    char *end = move_is(move, CASTLING) ? stpcpy(text, castling_is_kingside(move) ? "O-O" : "O-O-O")
                                        : write_piece_move(text, position, move);
    chess_position next;
    position_play(position, move, &next);
    if (next.checkers)
        *end++ = movegen_count(&next) > 0 ? '+' : '#';
    *end = '\0';
}
