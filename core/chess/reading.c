#include "reading.h"

#include "fault.h"
#include "movegen.h"
#include "notation.h"
#include "refusal.h"
#include "typed_move.h"

#include <rookery/support/words.h>

#include <stdlib.h>

/* Moves to one square: from eight directions and eight knights' squares, some promoting four ways.
 */
enum { MAX_MATCHES = 32 };

typedef struct matches {
    chess_move moves[MAX_MATCHES];
    size_t count;
} matches;

static rk_bitboard movers_of(const chess_position *position, const typed_move *typed)
{
    rk_bitboard of_kind = typed->kind == NO_KIND ? ALL_SQUARES : position->kinds[typed->kind];
    return position->sides[position->turn] & of_kind & typed_move_origins(typed);
}

static void add_matches(const chess_position *position, const typed_move *typed, matches *found)
{
    chess_move moves[MAX_MATCHES];
    size_t count =
        movegen_between(position, movers_of(position, typed), rk_bb_bit(typed->to), moves);
    for (size_t i = 0; i < count; i++)
        if (move_promotion(moves[i]) == typed->promotion && !move_is(moves[i], CASTLING))
            found->moves[found->count++] = moves[i];
}

static typed_move as_bishop_move(typed_move typed)
{
    typed.kind = BISHOP;
    typed.file = UNSAID;
    return typed;
}

/* Tries the readings of a first letter b in their order. */
static void find_matches(const chess_position *position, const typed_move *typed, matches *found)
{
    typed_move bishop = as_bishop_move(*typed);
    add_matches(position, typed->bishop == BISHOP_FIRST ? &bishop : typed, found);
    if (typed->bishop == BISHOP_EQUALLY || (typed->bishop != NOT_THE_BISHOP && found->count == 0))
        add_matches(position, typed->bishop == BISHOP_FIRST ? typed : &bishop, found);

    /* B1C2 may be read both ways for one and the same bishop. */
    if (found->count == 2 && found->moves[0] == found->moves[1])
        found->count = 1;
}

static rk_bitboard castling_rook(const chess_position *position, bool kingside)
{
    return position->castling_rooks & position_wing(position, position->turn, kingside);
}

/* The king castles by moving onto its rook, or by moving two or more squares to where it lands. */
static typed_castling castling_meant(const chess_position *position, const typed_move *typed)
{
    if (typed->castling != NOT_CASTLING || position_lacks_king(position, position->turn))
        return typed->castling;
    rk_square king = position_king(position, position->turn);
    bool kingside = typed->to > king;
    if (movers_of(position, typed) != rk_bb_bit(king) || typed->promotion != NO_KIND ||
        !rk_bb_has(position_wing(position, position->turn, kingside), typed->to))
        return NOT_CASTLING;

    rk_bitboard rook = castling_rook(position, kingside);
    bool far = abs(typed->to - king) > 1;
    bool onto_rook =
        rook ? rk_bb_has(rook, typed->to)
             : far && rk_bb_has(position_pieces(position, position->turn, ROOK), typed->to);
    bool to_landing = far && rk_file_of(typed->to) == (kingside ? FILE_G : FILE_C) &&
                      (rook || rk_file_of(king) == FILE_E);
    if (!to_landing && !(onto_rook && typed_move_names_origin(typed)))
        return NOT_CASTLING;
    return kingside ? KINGSIDE : QUEENSIDE;
}

static chess_move read_castling(const chess_position *position, bool kingside, rk_problem *problem)
{
    rk_bitboard rook = castling_rook(position, kingside);
    if (!rook) {
        refuse_lost_castling(position, kingside, problem);
        return NO_MOVE;
    }
    chess_move castling =
        move_new(position_king(position, position->turn), rk_bb_first(rook), CASTLING);
    if (movegen_is_legal(position, castling))
        return castling;
    refuse_castling(position, castling, problem);
    return NO_MOVE;
}

static void refuse_ambiguous(const chess_position *position, const char *text, const matches *found,
                             rk_problem *problem)
{
    char san[RK_MOVE_TEXT_SIZE];
    rk_text all_but_last = {0};
    for (size_t i = 0; i + 1 < found->count; i++) {
        move_write_san(position, found->moves[i], san);
        rk_text_printf(&all_but_last, "%s%s", i > 0 ? ", " : "", san);
    }
    move_write_san(position, found->moves[found->count - 1], san);
    RK_REFUSE(problem, "ambiguous", "C.10", "“{1}” could mean {2} or {3}. Say which piece moves.",
              text, rk_text_get(&all_but_last), san);
    rk_text_free(&all_but_last);
}

/* Of the two readings of a first letter b, explains the one that comes closer to a move. */
static void refuse_illegal(const chess_position *position, typed_move typed, rk_problem *problem)
{
    typed_move bishop = as_bishop_move(typed);
    if (typed.bishop != NOT_THE_BISHOP &&
        move_fault(position, movers_of(position, &bishop), typed.to) >
            move_fault(position, movers_of(position, &typed), typed.to))
        typed = bishop;
    refuse_move(position, &typed, movers_of(position, &typed), problem);
}

chess_move move_read(const chess_position *position, const char *text, rk_problem *problem)
{
    typed_move typed;
    if (!typed_move_parse(text, &typed)) {
        RK_FAIL(
            problem, "unreadable",
            "“{1}” is not a move. Write one like e4, Nf3 or O-O, or give two squares, like e2e4.",
            text);
        return NO_MOVE;
    }
    typed_castling castling = castling_meant(position, &typed);
    if (castling != NOT_CASTLING)
        return read_castling(position, castling == KINGSIDE, problem);

    matches found = {.count = 0};
    find_matches(position, &typed, &found);
    if (found.count == 1)
        return found.moves[0];
    if (problem && found.count > 1)
        refuse_ambiguous(position, text, &found, problem);
    else if (problem)
        refuse_illegal(position, typed, problem);
    return NO_MOVE;
}
