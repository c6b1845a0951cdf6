#include "setup.h"

#include "rules.h"

#include <rookery/support/ascii.h>
#include <rookery/support/fen.h>
#include <rookery/support/words.h>

enum { PAWNS_A_SIDE = 8, MAX_CHECKERS = 2 };

/* Puts a piece of each side on the free file of that index. */
static void place_pair(chess_position *position, piece_kind kind, rk_bitboard files, unsigned index)
{
    files &= own_rank(RK_WHITE, RANK_1) & ~position_occupied(position);
    while (index--)
        rk_bb_take_first(&files);
    position_put(position, RK_WHITE, kind, rk_square_at(rk_bb_first(files), RANK_1));
    position_put(position, RK_BLACK, kind, rk_square_at(rk_bb_first(files), RANK_8));
}

void position_start(chess_position *position, unsigned number)
{
    /* The ways to place two knights on five files. The second skips the file of the first. */
    static const unsigned knights[][2] = {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1},
                                          {1, 2}, {1, 3}, {2, 2}, {2, 3}, {3, 3}};
    position_clear(position);
    place_pair(position, BISHOP, LIGHT_SQUARES, number % 4);
    place_pair(position, BISHOP, ~LIGHT_SQUARES, number / 4 % 4);
    place_pair(position, QUEEN, ALL_SQUARES, number / 16 % 6);
    place_pair(position, KNIGHT, ALL_SQUARES, knights[number / 96][0]);
    place_pair(position, KNIGHT, ALL_SQUARES, knights[number / 96][1]);
    place_pair(position, ROOK, ALL_SQUARES, 0);
    place_pair(position, KING, ALL_SQUARES, 0);
    place_pair(position, ROOK, ALL_SQUARES, 0);
    for (int file = FILE_A; file <= FILE_H; file++) {
        position_put(position, RK_WHITE, PAWN, rk_square_at(file, RANK_2));
        position_put(position, RK_BLACK, PAWN, rk_square_at(file, RANK_7));
    }
    position_toggle_castling(position, position->kinds[ROOK]);
}

static bool check_king(const chess_position *position, rk_side side, rk_problem *problem)
{
    return position_pieces(position, side, KING) ||
           RK_FAIL(problem, "bad_fen", "{1} has no king in this position.",
                   side_title(rk_voice_of(problem), side));
}

static bool check_army(const chess_position *position, rk_side side, rk_problem *problem)
{
    static const int at_start[KIND_COUNT] = {[KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1};
    const char *name = side_title(rk_voice_of(problem), side);

    int kings = rk_bb_count(position_pieces(position, side, KING));
    if (kings > 1)
        return RK_FAIL(problem, "bad_fen", "{1} has {2} kings in this position, but must have one.",
                       name, rk_number(kings).text);

    int once_pawns = 0;
    for (piece_kind kind = PAWN; kind < KING; kind++) {
        int extra = rk_bb_count(position_pieces(position, side, kind)) - at_start[kind];
        once_pawns += extra > 0 ? extra : 0;
    }
    return once_pawns <= PAWNS_A_SIDE ||
           RK_FAIL(problem, "bad_fen",
                   "{1} has too many pieces: its pawns and promoted pieces come to {2}, but a side "
                   "starts with eight pawns.",
                   name, rk_number(once_pawns).text);
}

static bool check_pawns(const chess_position *position, rk_problem *problem)
{
    rk_bitboard strays =
        position->kinds[PAWN] & (rk_rank_squares(RANK_1) | rk_rank_squares(RANK_8));
    return !strays || RK_FAIL(problem, "bad_fen",
                              "There is a pawn on {1}, but no pawn can stand on the first or last "
                              "rank.",
                              rk_square_name(rk_bb_first(strays)).text);
}

static bool check_checks(const chess_position *position, rk_problem *problem)
{
    const rk_voice *voice = rk_voice_of(problem);
    rk_side waiting = rk_other(position->turn);
    rk_bitboard takers = position_checkers_of(position, waiting);
    if (takers)
        return RK_FAIL(problem, "bad_fen",
                       "{1} is to move, and the {2} on {3} could take the king on {4}. The side "
                       "that has just moved cannot be in check.",
                       side_title(voice, position->turn),
                       kind_title(voice, position_kind_on(position, rk_bb_first(takers))),
                       rk_square_name(rk_bb_first(takers)).text,
                       rk_square_name(position_king(position, waiting)).text);

    int checkers = rk_bb_count(position_checkers_of(position, position->turn));
    return checkers <= MAX_CHECKERS ||
           RK_FAIL(problem, "bad_fen",
                   "The king on {1} is in check from {2} pieces, but no move gives more than two "
                   "checks.",
                   rk_square_name(position_king(position, position->turn)).text,
                   rk_number(checkers).text);
}

/* The rook that X-FEN's K or Q stands for, or none. */
static rk_bitboard outermost_rook(const chess_position *position, rk_side side, bool kingside)
{
    rk_bitboard rooks =
        position_pieces(position, side, ROOK) & position_wing(position, side, kingside);
    while (kingside && rk_several(rooks))
        rk_bb_take_first(&rooks);
    return rooks & -rooks;
}

rk_bitboard position_possible_castling(const chess_position *position, rk_side side, bool chess960)
{
    rk_bitboard rooks =
        position_pieces(position, side, ROOK) &
        (position_wing(position, side, true) | position_wing(position, side, false));
    if (chess960)
        return rooks;
    rk_bitboard corners = rk_file_squares(FILE_A) | rk_file_squares(FILE_H);
    return rk_file_of(position_king(position, side)) == FILE_E ? rooks & corners : 0;
}

static void grant_castling(chess_position *position, char letter, bool chess960)
{
    rk_side side = rk_is_upper(letter) ? RK_WHITE : RK_BLACK;
    if (!position_has_one_king(position, side))
        return;
    char name = rk_lower(letter);
    rk_bitboard rook = name == 'k' || name == 'q'
                           ? outermost_rook(position, side, name == 'k')
                           : position_pieces(position, side, ROOK) & rk_file_squares(name - 'a') &
                                 own_rank(side, RANK_1);
    if (!(rook & position_possible_castling(position, side, chess960)))
        return;
    bool kingside = rk_bb_first(rook) > position_king(position, side);
    if (!(position->castling_rooks & position_wing(position, side, kingside)))
        position_toggle_castling(position, rook);
}

bool position_allows_en_passant(const chess_position *position, rk_square crossed)
{
    rk_side us = position->turn;
    return crossed != RK_NO_SQUARE && rk_bb_has(own_rank(us, RANK_6), crossed) &&
           rk_bb_has(position_pieces(position, rk_other(us), PAWN), crossed - forward(us)) &&
           !(position_occupied(position) &
             (rk_bb_bit(crossed) | rk_bb_bit(crossed + forward(us)))) &&
           position_en_passant_capturers(position, crossed);
}

static void arrange(chess_position *position, const rk_fen *fen)
{
    position_clear(position);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        for (piece_kind kind = PAWN; kind <= KING; kind++)
            for (rk_bitboard squares = (rk_bitboard)fen->pieces[side][kind]; squares;)
                position_put(position, side, kind, rk_bb_take_first(&squares));
    if (fen->turn == RK_BLACK)
        position_end_turn(position);
    position->quiet_plies = fen->quiet_plies;
    position->move_number = fen->move_number;
}

bool position_read_draft(const rk_rules *rules, const char *text, chess_position *position,
                         rk_problem *problem)
{
    rk_fen fen;
    if (!rk_fen_read(rules, text, &fen, problem))
        return false;
    arrange(position, &fen);
    for (const char *letter = fen.castling; *letter; letter++)
        grant_castling(position, *letter, is_chess960(rules));
    if (position_allows_en_passant(position, fen.en_passant))
        position_offer_en_passant(position, fen.en_passant);
    return true;
}

bool position_read_fen(const rk_rules *rules, const char *text, chess_position *position,
                       rk_problem *problem)
{
    chess_position read;
    if (!position_read_draft(rules, text, &read, problem) ||
        (!is_practice(rules) &&
         !(check_king(&read, RK_WHITE, problem) && check_king(&read, RK_BLACK, problem))) ||
        !check_army(&read, RK_WHITE, problem) || !check_army(&read, RK_BLACK, problem) ||
        !check_pawns(&read, problem) || !check_checks(&read, problem))
        return false;
    read.checkers = position_checkers_of(&read, read.turn);
    *position = read;
    return true;
}

/* Adds a letter if that right exists, and returns the end of the text. */
static char *write_right(const chess_position *position, rk_side side, bool kingside, char *text)
{
    rk_bitboard rook = position->castling_rooks & position_wing(position, side, kingside);
    if (!rook)
        return text;
    *text = (char)('a' + rk_file_of(rk_bb_first(rook)));
    if (rook == outermost_rook(position, side, kingside))
        *text = kingside ? 'k' : 'q';
    if (side == RK_WHITE)
        *text = rk_upper(*text);
    return text + 1;
}

void position_write_fen(const rk_rules *rules, const chess_position *position,
                        char text[RK_FEN_SIZE])
{
    rk_fen fen = {.turn = position->turn,
                  .en_passant = position->en_passant,
                  .quiet_plies = position->quiet_plies,
                  .move_number = position->move_number};
    char *rights = fen.castling;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        for (piece_kind kind = PAWN; kind <= KING; kind++)
            fen.pieces[side][kind] = position_pieces(position, side, kind);
        rights = write_right(position, side, true, rights);
        rights = write_right(position, side, false, rights);
    }
    rk_fen_write(rules, &fen, text);
}
