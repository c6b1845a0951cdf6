#include "refusal.h"

#include "fault.h"
#include "movegen.h"

#include <rookery/support/words.h>

/* A square as a message names it, with whatever stands on it. */
typedef struct named {
    const char *piece;
    rk_short_text square;
} named;

/* The move that is being refused. */
typedef struct attempt {
    const chess_position *position;
    rk_square from, to;
    piece_kind kind;
    named mover, target;
} attempt;

static const struct {
    const char *article, *words;
} patterns[KIND_COUNT] = {
    [PAWN] = {"3.7",
              RK_N("A pawn moves one square straight ahead, or two from its starting square, "
                   "and captures one square diagonally ahead.")},
    [KNIGHT] = {"3.6", RK_N("A knight jumps in an L: two squares one way and one to the side.")},
    [BISHOP] = {"3.2", RK_N("A bishop moves only along diagonals.")},
    [ROOK] = {"3.3", RK_N("A rook moves only in a straight line, along its rank or its file.")},
    [QUEEN] = {"3.4",
               RK_N("A queen moves in a straight line, along a rank, a file or a diagonal.")},
    [KING] = {"3.8.1", RK_N("A king moves one square in any direction.")},
};

static named name_of(const chess_position *position, rk_square square, const rk_problem *problem)
{
    piece_kind kind = position_kind_on(position, square);
    return (named){kind == NO_KIND ? "" : kind_title(rk_voice_of(problem), kind),
                   rk_square_name(square)};
}

static void refuse_origin(const chess_position *position, const typed_move *typed,
                          rk_problem *problem)
{
    rk_square from = rk_square_at(typed->file, typed->rank);
    named there = name_of(position, from, problem);
    if (position_kind_on(position, from) == NO_KIND)
        RK_FAIL(problem, "no_piece", "There is no piece on {1}.", there.square.text);
    else if (!rk_bb_has(position->sides[position->turn], from))
        RK_REFUSE(problem, "not_your_piece", "1.2",
                  "The {1} on {2} is {3}'s, and it is {4}'s turn.", there.piece, there.square.text,
                  side_title(problem->voice, rk_other(position->turn)),
                  side_title(problem->voice, position->turn));
    else
        RK_FAIL(problem, "no_piece", "The piece on {1} is a {2}, not a {3}.", there.square.text,
                there.piece, kind_title(problem->voice, typed->kind));
}

static void refuse_no_mover(const chess_position *position, const typed_move *typed,
                            rk_problem *problem)
{
    if (typed_move_names_origin(typed)) {
        refuse_origin(position, typed, problem);
        return;
    }
    const char *side = side_title(problem->voice, position->turn);
    const char *piece = kind_title(problem->voice, typed->kind);
    const char file[] = {(char)('a' + typed->file), '\0'};
    if (typed->file != UNSAID)
        RK_FAIL(problem, "no_piece", "{1} has no {2} on the {3}-file.", side, piece, file);
    else if (typed->rank != UNSAID)
        RK_FAIL(problem, "no_piece", "{1} has no {2} on rank {3}.", side, piece,
                rk_number(typed->rank + 1).text);
    else
        RK_FAIL(problem, "no_piece", "{1} has no {2} on the board.", side, piece);
}

/* In Chess960 a king that starts elsewhere castles over another distance. */
static bool may_mean_castling(const attempt *move)
{
    enum { KING_FILE = 4 };
    const chess_position *position = move->position;
    return move->kind == KING && move->from != move->to && rk_file_of(move->from) == KING_FILE &&
           (position->castling_rooks & position->sides[position->turn]) &&
           rk_rank_of(move->to) == rk_rank_of(move->from);
}

static void refuse_pattern(const attempt *move, bool one_of_several, rk_problem *problem)
{
    const char *article = patterns[move->kind].article;
    const char *pattern = RK_TR(problem->voice, patterns[move->kind].words);
    if (may_mean_castling(move)) {
        article = "3.8.2";
        pattern = RK_TR(problem->voice, "To castle, it goes exactly two squares towards a rook. "
                                        "Otherwise it moves one square.");
    }
    if (move->from == move->to)
        RK_REFUSE(problem, "wrong_pattern", article, "The {1} is already on {2}.",
                  move->mover.piece, move->mover.square.text);
    else if (one_of_several)
        RK_REFUSE(problem, "wrong_pattern", article, "No {1} of yours can go to {2}. {3}",
                  move->mover.piece, move->target.square.text, pattern);
    else
        RK_REFUSE(problem, "wrong_pattern", article, "The {1} on {2} cannot go to {3}. {4}",
                  move->mover.piece, move->mover.square.text, move->target.square.text, pattern);
}

static void refuse_blocked(const attempt *move, rk_problem *problem)
{
    rk_square square = move_obstacle(move->position, move->from, move->to);
    named obstacle = name_of(move->position, square, problem);
    bool one_step = move->to == move->from + forward(move->position->turn);
    if (square == move->to)
        RK_REFUSE(problem, "blocked", one_step ? "3.7.1" : "3.7.2",
                  "The pawn on {1} is blocked by the {2} on {3}. A pawn captures diagonally, never "
                  "straight ahead.",
                  move->mover.square.text, obstacle.piece, obstacle.square.text);
    else
        RK_REFUSE(
            problem, "blocked", move->kind == PAWN ? "3.7.2" : "3.5",
            "The {1} on {2} cannot reach {3}: the {4} on {5} is in the way, and only a knight "
            "can jump.",
            move->mover.piece, move->mover.square.text, move->target.square.text, obstacle.piece,
            obstacle.square.text);
}

static void refuse_unsafe(const attempt *move, rk_problem *problem)
{
    const chess_position *position = move->position;
    rk_bitboard attackers = move_king_attackers(position, move->from, move->to);
    rk_bitboard unanswered = attackers & position->checkers;
    named enemy = name_of(position, rk_bb_first(unanswered ? unanswered : attackers), problem);
    rk_short_text king = rk_square_name(position_king(position, position->turn));

    if (move->kind == KING)
        RK_REFUSE(problem, "king_into_check", "3.9.2",
                  "Your king cannot go to {1}, because the {2} on {3} would attack it there.",
                  move->target.square.text, enemy.piece, enemy.square.text);
    else if (unanswered && rk_several(position->checkers))
        RK_REFUSE(problem, "king_in_check", "3.9.2",
                  "Your king on {1} is in double check, so it has to move. The {2} on {3} would "
                  "still attack it.",
                  king.text, enemy.piece, enemy.square.text);
    else if (unanswered)
        RK_REFUSE(problem, "king_in_check", "3.9.2",
                  "Your king on {1} is in check from the {2} on {3}. Move the king, capture the "
                  "attacker or block the attack.",
                  king.text, enemy.piece, enemy.square.text);
    else if (rk_bb_has(position_pinned(position, position->turn), move->from))
        RK_REFUSE(problem, "pinned", "3.9.2",
                  "The {1} on {2} is pinned: if it went to {3}, the {4} on {5} would attack your "
                  "king on {6}.",
                  move->mover.piece, move->mover.square.text, move->target.square.text, enemy.piece,
                  enemy.square.text, king.text);
    else
        RK_REFUSE(problem, "pinned", "3.9.2",
                  "Capturing en passant on {1} would open the way from the {2} on {3} to your king "
                  "on {4}.",
                  move->target.square.text, enemy.piece, enemy.square.text, king.text);
}

static void refuse_promotion(const attempt *move, rk_problem *problem)
{
    if (move->kind == PAWN && rk_bb_has(own_rank(move->position->turn, RANK_8), move->to))
        RK_REFUSE(
            problem, "promotion_required", "3.7.3.3",
            "A pawn that reaches {2} must become a queen, rook, bishop or knight. Add Q, R, B "
            "or N, as in {1}{2}Q.",
            move->mover.square.text, move->target.square.text);
    else
        RK_REFUSE(
            problem, "wrong_pattern", "3.7.3.3",
            "The {1} on {2} cannot be promoted on {3}. Only a pawn that reaches the last rank "
            "is promoted.",
            move->mover.piece, move->mover.square.text, move->target.square.text);
}

void refuse_move(const chess_position *position, const typed_move *typed, rk_bitboard movers,
                 rk_problem *problem)
{
    if (!movers) {
        refuse_no_mover(position, typed, problem);
        return;
    }
    rk_square from = closest_mover(position, movers, typed->to);
    attempt move = {position,
                    from,
                    typed->to,
                    position_kind_on(position, from),
                    name_of(position, from, problem),
                    name_of(position, typed->to, problem)};

    switch (move_fault(position, movers, move.to)) {
    case NO_MOVER:
    case WRONG_PATTERN:
        refuse_pattern(&move, rk_several(movers), problem);
        break;
    case NOTHING_TO_CAPTURE:
        RK_REFUSE(problem, "wrong_pattern", "3.7.3",
                  "The pawn on {1} moves diagonally only to capture, and there is nothing on {2}.",
                  move.mover.square.text, move.target.square.text);
        break;
    case OWN_PIECE:
        RK_REFUSE(problem, "own_piece", "3.1",
                  "The {1} on {2} cannot go to {3}, because your own {4} stands there.",
                  move.mover.piece, move.mover.square.text, move.target.square.text,
                  move.target.piece);
        break;
    case BLOCKED:
        refuse_blocked(&move, problem);
        break;
    case EN_PASSANT_EXPIRED:
        RK_REFUSE(problem, "en_passant_expired", "3.7.3.2",
                  "The pawn on {1} cannot be captured en passant. That is allowed only on the very "
                  "next move after a pawn advances two squares.",
                  rk_square_name(move.to - forward(position->turn)).text);
        break;
    case KING_UNSAFE:
        refuse_unsafe(&move, problem);
        break;
    case NO_FAULT:
        refuse_promotion(&move, problem);
        break;
    }
}

void refuse_lost_castling(const chess_position *position, bool kingside, rk_problem *problem)
{
    const char *side = side_title(rk_voice_of(problem), position->turn);
    if (kingside)
        RK_REFUSE(problem, "castle_rights", "3.8.2.1",
                  "{1} can no longer castle kingside: the king or that rook has moved, or the rook "
                  "was captured.",
                  side);
    else
        RK_REFUSE(
            problem, "castle_rights", "3.8.2.1",
            "{1} can no longer castle queenside: the king or that rook has moved, or the rook "
            "was captured.",
            side);
}

static void refuse_castling_into_danger(const chess_position *position, chess_move castling,
                                        rk_problem *problem)
{
    rk_bitboard landing = rk_bb_bit(castling_king_to(castling));
    rk_bitboard crossed = castling_dangers(position, castling) & ~landing;
    rk_square square = rk_bb_first(crossed ? crossed : landing);
    rk_bitboard attackers = position_attackers(position, rk_other(position->turn), square,
                                               castling_bystanders(position, castling));
    named enemy = name_of(position, rk_bb_first(attackers), problem);
    if (crossed)
        RK_REFUSE(problem, "castle_through_check", "3.8.2.2",
                  "You cannot castle now: your king would cross {1}, which the {2} on {3} attacks.",
                  rk_square_name(square).text, enemy.piece, enemy.square.text);
    else
        RK_REFUSE(
            problem, "king_into_check", "3.8.2.2",
            "You cannot castle now: your king would land on {1}, which the {2} on {3} attacks.",
            rk_square_name(square).text, enemy.piece, enemy.square.text);
}

void refuse_castling(const chess_position *position, chess_move castling, rk_problem *problem)
{
    rk_bitboard obstacles = castling_obstacles(position, castling);
    if (obstacles) {
        named obstacle = name_of(position, rk_bb_first(obstacles), problem);
        RK_REFUSE(problem, "castle_blocked", "3.8.2.2",
                  "You cannot castle now: the {1} on {2} is in the way.", obstacle.piece,
                  obstacle.square.text);
    } else if (position->checkers) {
        named checker = name_of(position, rk_bb_first(position->checkers), problem);
        RK_REFUSE(problem, "castle_in_check", "3.8.2.2",
                  "You cannot castle out of check, and the {1} on {2} attacks your king.",
                  checker.piece, checker.square.text);
    } else {
        refuse_castling_into_danger(position, castling, problem);
    }
}
