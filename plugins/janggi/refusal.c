#include "refusal.h"

#include "move.h"
#include "rules.h"

#include <rookery/support/titles.h>
#include <rookery/support/words.h>

/* A point as a message names it, with whatever stands on it. */
typedef struct named {
    const char *piece;
    rk_short_text point;
} named;

/* A move by a piece of the side to move. */
typedef struct attempt {
    const janggi_position *position;
    rk_square from, to;
    piece_kind kind;
    named mover, target;
    rk_problem *problem;
} attempt;

static named name_of(const janggi_position *position, rk_square point, const rk_problem *problem)
{
    const rk_voice *voice = rk_voice_of(problem);
    return (named){rk_piece_title(&janggi_rules, position_side_on(position, point),
                                  (int32_t)position_kind_on(position, point), voice),
                   rk_square_title(&janggi_rules, point, voice)};
}

static bool refuse_because(const attempt *move, const char *code, const char *reason)
{
    return RK_FAIL(move->problem, code, "The {1} on {2} cannot go to {3}. {4}", move->mover.piece,
                   move->mover.point.text, move->target.point.text,
                   RK_TR(rk_voice_of(move->problem), reason));
}

static const char *pattern_of(const attempt *move)
{
    switch (move->kind) {
    case SOLDIER:
        return RK_N("It takes one step forward or sideways, or forward along a palace's diagonal.");
    case ELEPHANT:
        return RK_N("It takes one step straight, then two diagonally outwards.");
    case HORSE:
        return RK_N("It takes one step straight, then one diagonally outwards.");
    case CANNON:
    case CHARIOT:
        return RK_N("It moves along a rank, a file or a palace's diagonal.");
    default:
        return rk_has(geometry.palace[move->position->turn], move->to)
                   ? RK_N("It takes one step along a line that is drawn in the palace.")
                   : RK_N("It never leaves its palace.");
    }
}

/* A cannon's next point is on its line, and only lacks a screen. */
static bool fits_pattern(rk_side side, piece_kind kind, rk_square from, rk_square to)
{
    return rk_has(geometry.pattern[side][kind == CANNON ? CHARIOT : kind][from], to);
}

/* The points of a way are numbered in rising order if the move's are, and else in falling. */
static rk_square nearest(const attempt *move, rk_squares on_way)
{
    rk_squares last = 0;
    for (rk_squares rest = on_way; rest;)
        last = only(rk_take_first(&rest));
    return rk_first(move->to > move->from ? on_way : last);
}

static bool refuse_cannon(const attempt *move, rk_squares passed)
{
    if (!passed)
        return refuse_because(move, "wrong_pattern",
                              RK_N("It must jump one piece, and there is none between."));
    if (several(passed))
        return refuse_because(move, "blocked",
                              RK_N("It must jump exactly one piece, and there are more between."));
    if (!(passed & move->position->kinds[CANNON]))
        return refuse_because(move, "wrong_pattern", RK_N("A cannon never takes a cannon."));
    return RK_FAIL(move->problem, "blocked",
                   "The cannon on {1} cannot jump the cannon on {2}. Its screen must be another "
                   "kind of piece.",
                   move->mover.point.text,
                   name_of(move->position, rk_first(passed), move->problem).point.text);
}

static bool refuse_path(const attempt *move)
{
    rk_squares passed = geometry.between[move->from][move->to] & position_occupied(move->position);
    if (move->kind == CANNON)
        return refuse_cannon(move, passed);
    named obstacle = name_of(move->position, nearest(move, passed), move->problem);
    return RK_FAIL(move->problem, "blocked",
                   "The {1} on {2} cannot reach {3}: the {4} on {5} is in the way.",
                   move->mover.piece, move->mover.point.text, move->target.point.text,
                   obstacle.piece, obstacle.point.text);
}

static bool refuse_unsafe(const attempt *move)
{
    const janggi_position *position = move->position;
    janggi_position next;
    move_play(position, move_new(move->from, move->to), &next);
    rk_squares checkers = checkers_of(&next, position->turn);
    if (!checkers)
        return RK_FAIL(move->problem, "facing_generals",
                       "The generals face each other. Step aside or put a piece between them, or "
                       "pass to have the game decided on points.");
    rk_squares unanswered = checkers & checkers_of(position, position->turn);
    named enemy = name_of(&next, rk_first(unanswered ? unanswered : checkers), move->problem);
    if (move->kind == GENERAL)
        return RK_FAIL(move->problem, "king_into_check",
                       "On {1} your general would be in check from the {2} on {3}.",
                       move->target.point.text, enemy.piece, enemy.point.text);
    if (unanswered)
        return RK_FAIL(move->problem, "king_in_check",
                       "Your general is in check from the {1} on {2}, and that move does not "
                       "answer it.",
                       enemy.piece, enemy.point.text);
    return RK_FAIL(move->problem, "pinned",
                   "Moving the {1} on {2} to {3} would put your general in check from the {4} on "
                   "{5}.",
                   move->mover.piece, move->mover.point.text, move->target.point.text, enemy.piece,
                   enemy.point.text);
}

static bool refuse_piece(const janggi_position *position, rk_square from, rk_square to,
                         rk_problem *problem)
{
    rk_side us = position->turn;
    attempt move = {position,
                    from,
                    to,
                    position_kind_on(position, from),
                    name_of(position, from, problem),
                    name_of(position, to, problem),
                    problem};
    if (from == to && move.kind == GENERAL) {
        named enemy = name_of(position, rk_first(checkers_of(position, us)), problem);
        return RK_FAIL(problem, "king_in_check",
                       "You cannot pass while your general is in check from the {1} on {2}.",
                       enemy.piece, enemy.point.text);
    }
    if (!fits_pattern(us, move.kind, from, to))
        return refuse_because(&move, "wrong_pattern", pattern_of(&move));
    if (rk_has(position->sides[us], to))
        return RK_FAIL(problem, "own_piece",
                       "The {1} on {2} cannot go to {3}, because your own {4} stands there.",
                       move.mover.piece, move.mover.point.text, move.target.point.text,
                       move.target.piece);
    if (!rk_has(attacks_from(us, move.kind, from, occupancy_of(position)), to))
        return refuse_path(&move);
    if (position_kind_on(position, to) == GENERAL)
        return refuse_because(&move, "wrong_pattern", RK_N("A general is never taken."));
    return refuse_unsafe(&move);
}

/* Speaks of one piece where it is plain which was meant. */
static bool refuse_short_form(const janggi_position *position, const typed_move *typed,
                              rk_problem *problem)
{
    const rk_voice *voice = rk_voice_of(problem);
    rk_side us = position->turn;
    const char *kind = rk_piece_title(&janggi_rules, us, (int32_t)typed->kind, voice);
    rk_squares pieces = position_pieces(position, us, typed->kind);
    if (!pieces)
        return RK_FAIL(problem, "no_piece", "{1} has no {2} on the board.",
                       rk_side_title(&janggi_rules, us, voice), kind);
    for (rk_squares others = pieces & ~only(typed->to); others;) {
        rk_square from = rk_take_first(&others);
        if (!several(pieces) || fits_pattern(us, typed->kind, from, typed->to))
            return refuse_piece(position, from, typed->to, problem);
    }
    return RK_FAIL(problem, "wrong_pattern", "No {1} of yours can go to {2}.", kind,
                   name_of(position, typed->to, problem).point.text);
}

bool refuse_move(const janggi_position *position, const typed_move *typed, rk_problem *problem)
{
    if (position_is_passed_out(position))
        return RK_FAIL(problem, "game_over", "The game is over: it was decided on points.");
    if (typed->from == RK_NO_SQUARE)
        return refuse_short_form(position, typed, problem);

    const rk_voice *voice = rk_voice_of(problem);
    rk_side us = position->turn;
    piece_kind kind = position_kind_on(position, typed->from);
    named it = name_of(position, typed->from, problem);
    if (kind == NO_KIND)
        return RK_FAIL(problem, "no_piece", "There is no piece on {1}.", it.point.text);
    if (!rk_has(position->sides[us], typed->from))
        return RK_FAIL(problem, "not_your_piece", "The {1} on {2} is {3}'s, and it is {4}'s turn.",
                       it.piece, it.point.text, rk_side_title(&janggi_rules, rk_other(us), voice),
                       rk_side_title(&janggi_rules, us, voice));
    if (typed->kind != NO_KIND && typed->kind != kind)
        return RK_FAIL(problem, "no_piece", "The piece on {1} is your {2}, not your {3}.",
                       it.point.text, it.piece,
                       rk_piece_title(&janggi_rules, us, (int32_t)typed->kind, voice));
    return refuse_piece(position, typed->from, typed->to, problem);
}
