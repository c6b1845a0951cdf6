#include "setup.h"

#include "rules.h"

#include <rookery/support/fen.h>
#include <rookery/support/words.h>

#include <string.h>

static bool check_army(const ultima_position *position, rk_side side, rk_problem *problem)
{
    const char *name = side_title(rk_voice_of(problem), side);
    int kings = rk_bb_count(position_pieces(position, side, KING));
    if (kings > 1)
        return RK_FAIL(problem, "bad_fen",
                       "{1} has {2} kings in this position, but may have only one.", name,
                       rk_number(kings).text);
    int pieces = rk_bb_count(position->sides[side]);
    return pieces <= PIECES_A_SIDE ||
           RK_FAIL(problem, "bad_fen",
                   "{1} has {2} pieces in this position, but may have only sixteen.", name,
                   rk_number(pieces).text);
}

static void arrange(ultima_position *position, const rk_fen *fen)
{
    memset(position, 0, sizeof *position);
    memset(position->board, NO_KIND, sizeof position->board);
    for (piece_kind kind = PINCER; kind <= KING; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            for (rk_bitboard squares = (rk_bitboard)fen->pieces[side][kind]; squares;)
                position_put(position, side, kind, rk_bb_take_first(&squares));
    if (fen->turn == RK_BLACK)
        position_end_turn(position);
    position->quiet_plies = fen->quiet_plies;
    position->move_number = fen->move_number;
}

bool position_read_fen(const rk_rules *rules, const char *text, ultima_position *position,
                       rk_problem *problem)
{
    rk_fen fen;
    if (!rk_fen_read(rules, text, &fen, problem))
        return false;
    if (*fen.castling || fen.en_passant != RK_NO_SQUARE)
        return RK_FAIL(
            problem, "bad_fen",
            "Ultima has no castling or en passant, so those fields of the FEN must be “-”.");
    ultima_position read;
    arrange(&read, &fen);
    read.practice = is_practice(rules);
    if (!read.kinds[KING] && !read.practice)
        return RK_FAIL(problem, "bad_fen", "Neither side has a king in this position.");
    if (!check_army(&read, RK_WHITE, problem) || !check_army(&read, RK_BLACK, problem))
        return false;
    *position = read;
    return true;
}

void position_write_fen(const rk_rules *rules, const ultima_position *position,
                        char text[RK_FEN_SIZE])
{
    rk_fen fen = {.turn = position->turn,
                  .en_passant = RK_NO_SQUARE,
                  .quiet_plies = position->quiet_plies,
                  .move_number = position->move_number};
    for (piece_kind kind = PINCER; kind <= KING; kind++)
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            fen.pieces[side][kind] = position_pieces(position, side, kind);
    rk_fen_write(rules, &fen, text);
}
