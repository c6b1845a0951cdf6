#include "refusal.h"

#include "captures.h"

#include <rookery/support/words.h>

/* A square as a message names it, with whatever stands on it. */
typedef struct named {
    const char *piece;
    rk_short_text square;
} named;

static named name_of(const ultima_position *position, rk_square square, const rk_problem *problem)
{
    piece_kind kind = position_kind_on(position, square);
    return (named){kind == NO_KIND ? "" : kind_title(rk_voice_of(problem), kind),
                   rk_square_name(square)};
}

rk_square freezer_of(const ultima_position *position, rk_square frozen)
{
    rk_side enemy = rk_bb_has(position->sides[RK_WHITE], frozen) ? RK_BLACK : RK_WHITE;
    rk_bitboard enemies = position->sides[enemy] & rk_king_attacks(frozen);
    rk_bitboard freezers = enemies & position->kinds[IMMOBILIZER];
    return rk_bb_first(freezers ? freezers : enemies & position->kinds[CHAMELEON]);
}

static bool refuse_frozen(mover piece, rk_problem *problem)
{
    const ultima_position *position = piece.position;
    named frozen = name_of(position, piece.from, problem);
    named freezer = name_of(position, freezer_of(position, piece.from), problem);
    return RK_FAIL(problem, "frozen", "The {1} on {2} is frozen by the {3} on {4}.", frozen.piece,
                   frozen.square.text, freezer.piece, freezer.square.text);
}

static bool refuse_removal(mover piece, rk_problem *problem)
{
    named it = name_of(piece.position, piece.from, problem);
    if (piece.kind == KING)
        return RK_FAIL(problem, "wrong_pattern", "A king may never remove itself.");
    return RK_FAIL(problem, "wrong_pattern",
                   "The {1} on {2} is not frozen, and only a frozen piece may remove itself.",
                   it.piece, it.square.text);
}

static rk_bitboard pattern_of(mover piece)
{
    if (piece.kind == KING)
        return rk_king_attacks(piece.from);
    return piece.kind == PINCER ? rk_rook_attacks(piece.from, 0) : rk_queen_attacks(piece.from, 0);
}

static bool refuse_pattern(mover piece, rk_square to, rk_problem *problem)
{
    const char *pattern = RK_N("It moves in a straight line, along a rank, a file or a diagonal.");
    if (piece.kind == PINCER)
        pattern = RK_N("It moves only along its rank or its file.");
    if (piece.kind == KING)
        pattern = RK_N("It moves one square in any direction.");
    named it = name_of(piece.position, piece.from, problem);
    return RK_FAIL(problem, "wrong_pattern", "The {1} on {2} cannot go to {3}. {4}", it.piece,
                   it.square.text, rk_square_name(to).text, RK_TR(rk_voice_of(problem), pattern));
}

static rk_square nearest(rk_square from, rk_bitboard on_one_ray)
{
    return rk_bb_first(rk_queen_attacks(from, on_one_ray) & on_one_ray);
}

static bool refuse_path(mover piece, rk_square to, rk_problem *problem)
{
    const ultima_position *position = piece.position;
    named it = name_of(position, piece.from, problem);
    named target = name_of(position, to, problem);
    if (rk_bb_has(position->sides[piece.side], to))
        return RK_FAIL(problem, "own_piece",
                       "The {1} on {2} cannot go to {3}, because your own {4} stands there.",
                       it.piece, it.square.text, target.square.text, target.piece);
    if (rk_bb_has(position_occupied(position), to))
        return RK_FAIL(problem, "blocked", "The {1} on {2} cannot land on the {3} on {4}. {5}",
                       it.piece, it.square.text, target.piece, target.square.text,
                       RK_TR(rk_voice_of(problem),
                             "Only a king, or a chameleon next to a king, captures that way."));

    rk_bitboard obstacles =
        rk_between(piece.from, to) & position_occupied(position) & ~prey_of(piece, LEAPER);
    if (!obstacles)
        return RK_FAIL(
            problem, "blocked",
            "The {1} on {2} cannot reach {3}: it cannot jump two pieces that stand side by side.",
            it.piece, it.square.text, target.square.text);
    named obstacle = name_of(position, nearest(piece.from, obstacles), problem);
    return RK_FAIL(problem, "blocked",
                   "The {1} on {2} cannot reach {3}: the {4} on {5} is in the way.", it.piece,
                   it.square.text, target.square.text, obstacle.piece, obstacle.square.text);
}

static bool refuse_piece(mover piece, rk_square to, rk_problem *problem)
{
    if (to == piece.from)
        return refuse_removal(piece, problem);
    if (rk_bb_has(position_frozen(piece.position, piece.side), piece.from))
        return refuse_frozen(piece, problem);
    if (!rk_bb_has(pattern_of(piece), to))
        return refuse_pattern(piece, to, problem);
    return refuse_path(piece, to, problem);
}

/* Speaks of one piece where it is plain which was meant. */
static bool refuse_short_form(const ultima_position *position, const typed_move *typed,
                              rk_problem *problem)
{
    const rk_voice *voice = rk_voice_of(problem);
    const char *kind = kind_title(voice, typed->kind);
    rk_bitboard pieces = position_pieces(position, position->turn, typed->kind);
    if (!pieces)
        return RK_FAIL(problem, "no_piece", "{1} has no {2} on the board.",
                       side_title(voice, position->turn), kind);
    for (rk_bitboard others = pieces & ~rk_bb_bit(typed->to); others;) {
        mover piece = mover_on(position, position->turn, rk_bb_take_first(&others));
        if (!rk_several(pieces) || rk_bb_has(pattern_of(piece), typed->to))
            return refuse_piece(piece, typed->to, problem);
    }
    return RK_FAIL(problem, "wrong_pattern", "No {1} of yours can go to {2}.", kind,
                   rk_square_name(typed->to).text);
}

bool refuse_move(const ultima_position *position, const typed_move *typed, rk_problem *problem)
{
    if (!position_is_in_play(position))
        return RK_FAIL(problem, "game_over", "The game is over: a king has been captured.");
    if (typed->from == RK_NO_SQUARE)
        return refuse_short_form(position, typed, problem);

    const rk_voice *voice = rk_voice_of(problem);
    mover piece = mover_on(position, position->turn, typed->from);
    named it = name_of(position, piece.from, problem);
    if (piece.kind == NO_KIND)
        return RK_FAIL(problem, "no_piece", "There is no piece on {1}.", it.square.text);
    if (!rk_bb_has(position->sides[piece.side], piece.from))
        return RK_FAIL(problem, "not_your_piece", "The {1} on {2} is {3}'s, and it is {4}'s turn.",
                       it.piece, it.square.text, side_title(voice, rk_other(piece.side)),
                       side_title(voice, piece.side));
    if (typed->kind != NO_KIND && typed->kind != piece.kind)
        return RK_FAIL(problem, "no_piece", "The piece on {1} is your {2}, not your {3}.",
                       it.square.text, it.piece, kind_title(voice, typed->kind));
    return refuse_piece(piece, typed->to, problem);
}
