#include "evaluate.h"

#include "captures.h"
#include "evaluate_parameters.h"

#include <stdlib.h>

enum {
    LAST_LINE = RK_BOARD_SIDE - 1,
    USUAL_DISTANCE = 5,
    PIECES_IN_ENDGAME = 8, /* of both sides; with more, the middlegame counts too */

    HUNT_FOR_EDGE = 10,
    HUNT_FOR_KING_STEP = 12,
    HUNT_FOR_PIECE_STEP = 3
};

static const int usual_mobility[KIND_COUNT] = {
    [PINCER] = 6,  [WITHDRAWER] = 10,  [CHAMELEON] = 10, [COORDINATOR] = 10,
    [LEAPER] = 10, [IMMOBILIZER] = 10, [KING] = 4};

typedef struct evaluation {
    const ultima_position *position;
    rk_bitboard empty, frozen; /* of both sides */
    phased terms[TERM_COUNT];  /* for White */
} evaluation;

/* What one side's free pieces can do. */
typedef struct activity {
    rk_bitboard reach, victims, freezable;
    phased danger;
} activity;

ULTIMA_INLINE void add_score(evaluation *eval, rk_side side, ultima_term term, phased score)
{
    eval->terms[term] += side == RK_WHITE ? score : -score;
}

ULTIMA_INLINE void add(evaluation *eval, rk_side side, ultima_term term, const phased *parameter,
                       int times)
{
    add_score(eval, side, term, counted(side, parameter, times));
}

/* Counts each of the pieces by the parameter for its kind. */
ULTIMA_INLINE void add_each(evaluation *eval, rk_side side, ultima_term term,
                            const phased by_kind[KIND_COUNT], rk_bitboard pieces)
{
    if (!pieces)
        return;
#pragma GCC unroll 7
    for (piece_kind kind = PINCER; kind <= KING; kind++)
        add(eval, side, term, &by_kind[kind], rk_bb_count(pieces & eval->position->kinds[kind]));
}

ULTIMA_INLINE int steps_from_edge(int line)
{
    return line < RK_BOARD_SIDE / 2 ? line : LAST_LINE - line;
}

/* For each of the four lines through a square, the squares with a gap on both sides. */
ULTIMA_INLINE void find_leaps(rk_bitboard empty, rk_bitboard lines[4])
{
    rk_bitboard east = east_of(empty);
    rk_bitboard west = west_of(empty);
    lines[0] = east & west;
    lines[1] = north_of(empty) & south_of(empty);
    lines[2] = north_of(east) & south_of(west);
    lines[3] = north_of(west) & south_of(east);
}

ULTIMA_INLINE void add_material(evaluation *eval, rk_side us)
{
    const ultima_position *position = eval->position;
    add_each(eval, us, TERM_MATERIAL, parameters.material, position->sides[us]);
    add(eval, us, TERM_MATERIAL, &parameters.leaper_pair,
        rk_several(position_pieces(position, us, LEAPER)));
    add(eval, us, TERM_MATERIAL, &parameters.chameleon_against_leaper,
        rk_bb_count(position_pieces(position, us, CHAMELEON)) *
            rk_bb_count(position_pieces(position, rk_other(us), LEAPER)));
}

ULTIMA_INLINE void add_placement(evaluation *eval, mover piece)
{
    int rank = rk_rank_of(piece.from);
    add(eval, piece.side, TERM_PLACEMENT,
        &parameters.rank[piece.kind][piece.side == RK_WHITE ? rank : LAST_LINE - rank], 1);
    add(eval, piece.side, TERM_PLACEMENT,
        &parameters.file[piece.kind][steps_from_edge(rk_file_of(piece.from))], 1);
}

ULTIMA_INLINE void add_free_piece(evaluation *eval, mover piece, activity *active)
{
    rk_side us = piece.side;
    piece_kind kind = piece.kind;
    rk_square king = position_king(eval->position, rk_other(us));
    rk_bitboard reach = mover_reach(piece);
    int squares = rk_bb_count(reach);

    add(eval, us, TERM_MOBILITY, &parameters.mobility[kind], squares - usual_mobility[kind]);
    add(eval, us, TERM_MOBILITY, &parameters.hemmed_in[kind], squares <= 1);
    if (kind != PINCER)
        add(eval, us, TERM_KING_ATTACK, &parameters.king_distance[kind],
            USUAL_DISTANCE - rk_king_steps(piece.from, king));
    active->danger += counted_danger(us, &parameters.danger_from_reach[kind],
                                     (reach & rk_king_attacks(king)) != 0);

    active->reach |= reach;
    if (kind == IMMOBILIZER)
        active->freezable |= around(reach);
    for (rk_bitboard landings = mover_capturing_squares(piece, reach); landings;)
        active->victims |= mover_victims(piece, rk_bb_take_first(&landings));
}

ULTIMA_INLINE activity add_pieces(evaluation *eval, rk_side us)
{
    const ultima_position *position = eval->position;
    rk_bitboard near_king = around(around(position_pieces(position, rk_other(us), KING)));
    activity active = {0};
#pragma GCC unroll 7
    for (piece_kind kind = PINCER; kind <= KING; kind++) {
        rk_bitboard pieces = position_pieces(position, us, kind);
        active.danger += counted_danger(us, &parameters.danger_from_nearness[kind],
                                        rk_bb_count(pieces & near_king & ~eval->frozen));
        while (pieces) {
            mover piece = {position, us, kind, rk_bb_take_first(&pieces)};
            add_placement(eval, piece);
            if (!rk_bb_has(eval->frozen, piece.from))
                add_free_piece(eval, piece, &active);
        }
    }
    return active;
}

ULTIMA_INLINE void add_pincer_support(evaluation *eval, rk_side us)
{
    rk_bitboard pincers = position_pieces(eval->position, us, PINCER);
    rk_bitboard above = north_of(pincers);
    add(eval, us, TERM_PLACEMENT, &parameters.pincers_abreast,
        rk_bb_count(pincers & east_of(pincers)));
    add(eval, us, TERM_PLACEMENT, &parameters.pincers_in_file, rk_bb_count(pincers & above));
    add(eval, us, TERM_PLACEMENT, &parameters.pincers_aslant,
        rk_bb_count(pincers & east_of(above)) + rk_bb_count(pincers & west_of(above)));
}

/* A frozen immobilizer cannot run, so it matters how it can be got at, and by how many. */
ULTIMA_INLINE void add_frozen(evaluation *eval, rk_side us)
{
    const ultima_position *position = eval->position;
    rk_bitboard frozen = eval->frozen & position->sides[us];
    rk_bitboard enemies = position->sides[rk_other(us)];
    rk_bitboard stuck = eval->frozen & position->kinds[IMMOBILIZER];
    add_each(eval, us, TERM_FROZEN, parameters.frozen, frozen);
    add_each(eval, us, TERM_FROZEN, parameters.frozen_in_deadlock,
             frozen & around(stuck & enemies));
    if (!(stuck & frozen))
        return;

    rk_bitboard lines[4];
    find_leaps(eval->empty, lines);
    for (size_t line = 0; line < RK_COUNT(lines); line++)
        add(eval, us, TERM_FROZEN, &parameters.frozen_immobilizer_line,
            rk_bb_count(stuck & frozen & lines[line]));
    add(eval, us, TERM_FROZEN, &parameters.frozen_immobilizer_hunter,
        rk_bb_count(enemies & ~eval->frozen & ~position->kinds[PINCER]));
}

ULTIMA_INLINE void add_threats(evaluation *eval, rk_side us, const activity *active)
{
    const ultima_position *position = eval->position;
    rk_bitboard enemies = position->sides[rk_other(us)];
    add_each(eval, us, TERM_THREATS, parameters.threat[position->turn == us], active->victims);
    add_each(eval, us, TERM_THREATS, parameters.threat_to_frozen, active->victims & eval->frozen);
    add_each(eval, us, TERM_THREATS, parameters.threat_to_freeze,
             active->freezable & enemies & ~eval->frozen);
}

/* Enemies that stand as a capture needs them to, whether or not a piece can get there yet. */
ULTIMA_INLINE void add_targets(evaluation *eval, rk_side us)
{
    const ultima_position *position = eval->position;
    rk_bitboard friends = position->sides[us];
    rk_bitboard enemies = position->sides[rk_other(us)];
    rk_bitboard unfrozen = friends & ~eval->frozen;
    rk_bitboard empty = eval->empty;

    if (unfrozen & position->kinds[COORDINATOR])
        add_each(eval, us, TERM_THREATS, parameters.on_coordinator_line,
                 enemies & rook_lines(position_king(position, us)));
    if (unfrozen & position->kinds[PINCER])
        add_each(eval, us, TERM_THREATS, parameters.against_anvil,
                 enemies &
                     ((north_of(friends) & south_of(empty)) |
                      (south_of(friends) & north_of(empty)) | (east_of(friends) & west_of(empty)) |
                      (west_of(friends) & east_of(empty))));
    if (unfrozen & position->kinds[LEAPER]) {
        rk_bitboard lines[4];
        find_leaps(empty, lines);
        add_each(eval, us, TERM_THREATS, parameters.open_to_leap,
                 enemies & (lines[0] | lines[1] | lines[2] | lines[3]));
    }
}

ULTIMA_INLINE void add_king_safety(evaluation *eval, rk_side us)
{
    rk_square king = position_king(eval->position, us);
    int guards = rk_bb_count(rk_king_attacks(king) & eval->position->sides[us]);
    add(eval, us, TERM_KING_SAFETY,
        &parameters.king_guards[guards < MOST_GUARDS ? guards : MOST_GUARDS], 1);
    add(eval, us, TERM_KING_SAFETY, &parameters.king_line_square,
        rk_bb_count(rk_queen_attacks(king, ~eval->empty) & eval->empty));
}

ULTIMA_INLINE void add_king_attack(evaluation *eval, rk_side us, const activity *active)
{
    rk_square king = position_king(eval->position, rk_other(us));
    phased danger = active->danger;
    danger += counted_danger(us, &parameters.danger_when_frozen, rk_bb_has(eval->frozen, king));
    danger += counted_danger(us, &parameters.danger_from_open_square,
                             rk_bb_count(rk_king_attacks(king) & active->reach));
    add_score(eval, us, TERM_KING_ATTACK, danger_score(danger));
}

ULTIMA_INLINE void add_army(evaluation *eval, rk_side us)
{
    activity active = add_pieces(eval, us);
    add_pincer_support(eval, us);
    add_frozen(eval, us);
    add_threats(eval, us, &active);
    add_targets(eval, us);
    add_king_safety(eval, us);
    add_king_attack(eval, us, &active);
}

/* A won game ends only if the winner closes in. Self-play is called before that, so these few
 * numbers are not tuned. */
ULTIMA_INLINE int hunt_score(const ultima_position *position, rk_side us)
{
    if (!hunts_king(position, us))
        return 0;

    rk_square prey = position_king(position, rk_other(us));
    int from_edges = steps_from_edge(rk_file_of(prey)) + steps_from_edge(rk_rank_of(prey));
    int score = HUNT_FOR_EDGE * (LAST_LINE - 1 - from_edges) +
                HUNT_FOR_KING_STEP * (LAST_LINE - rk_king_steps(position_king(position, us), prey));
    for (rk_bitboard hunters = position->sides[us] & ~position->kinds[KING]; hunters;)
        score +=
            HUNT_FOR_PIECE_STEP * (LAST_LINE - rk_king_steps(rk_bb_take_first(&hunters), prey));
    score /= rk_bb_count(position->sides[rk_other(us)]);
    trace_remainder(us, score);
    return score;
}

ULTIMA_INLINE int phase_of(const ultima_position *position)
{
    int beyond_endgame = rk_bb_count(position_occupied(position)) - PIECES_IN_ENDGAME;
    if (beyond_endgame < 0)
        return 0;
    return FULL_PHASE * beyond_endgame / (2 * PIECES_A_SIDE - PIECES_IN_ENDGAME);
}

int evaluate_position(const ultima_position *position, evaluation_cache *cache, int32_t *terms)
{
    (void)cache;
    evaluation eval = {.position = position,
                       .empty = ~position_occupied(position),
                       .frozen = position_frozen(position, RK_WHITE) |
                                 position_frozen(position, RK_BLACK)};
    add_material(&eval, RK_WHITE);
    add_material(&eval, RK_BLACK);

    /* Once a king has fallen nothing moves, and only material is counted. */
    int hunt = 0;
    if (position_has_both_kings(position)) {
        add_army(&eval, RK_WHITE);
        add_army(&eval, RK_BLACK);
        add(&eval, position->turn, TERM_TEMPO, &parameters.tempo, 1);
        hunt = hunt_score(position, RK_WHITE) - hunt_score(position, RK_BLACK);
    }

    int sign = position->turn == RK_WHITE ? 1 : -1;
    int score = tapered_shares(eval.terms, TERM_COUNT, phase_of(position), FULL_SCALE, sign, terms);
    if (terms)
        terms[TERM_PLACEMENT] += sign * hunt;
    return score + sign * hunt;
}
