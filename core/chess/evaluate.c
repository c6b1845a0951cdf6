#include "evaluate.h"

#include "evaluate_parameters.h"

#include <stdlib.h>

typedef struct evaluation {
    const chess_position *position;
    phased terms[TERM_COUNT]; /* for White */
    rk_squares attacks_by[2][KIND_COUNT];
    rk_squares attacks[2];
    int king_attackers[2];
} evaluation;

/* Every parameter enters the score here. */
CHESS_INLINE void add(evaluation *eval, rk_side side, chess_term term, const phased *parameter,
                      int times)
{
    int for_white = side == RK_WHITE ? times : -times;
    eval->terms[term].middlegame += parameter->middlegame * for_white;
    eval->terms[term].endgame += parameter->endgame * for_white;
}

CHESS_INLINE int rank_for(rk_side side, rk_square square)
{
    return side == RK_WHITE ? rk_rank_of(square) : RANK_8 - rk_rank_of(square);
}

CHESS_INLINE int steps_from_edge(int line)
{
    return line <= FILE_D ? line : FILE_H - line;
}

CHESS_INLINE int king_steps(rk_square from, rk_square to)
{
    int files = abs(rk_file_of(from) - rk_file_of(to));
    int ranks = abs(rk_rank_of(from) - rk_rank_of(to));
    return files > ranks ? files : ranks;
}

CHESS_INLINE rk_squares beside(rk_squares squares)
{
    return west_of(squares) | east_of(squares);
}

/* All the squares in front of these. */
CHESS_INLINE rk_squares ahead_of(rk_side side, rk_squares squares)
{
    for (int shift = RK_BOARD_SIDE; shift < RK_SQUARE_COUNT; shift *= 2)
        squares |= side == RK_WHITE ? squares << shift : squares >> shift;
    return advanced(side, squares);
}

CHESS_INLINE rk_squares files_of(rk_squares squares)
{
    return squares | ahead_of(RK_WHITE, squares) | ahead_of(RK_BLACK, squares);
}

CHESS_INLINE void add_placement(evaluation *eval, rk_side us, piece_kind kind, rk_square square)
{
    int rank = rank_for(us, square);
    add(eval, us, TERM_MATERIAL, &parameters.material[kind], 1);
    add(eval, us, TERM_PLACEMENT, &parameters.central_file[kind],
        steps_from_edge(rk_file_of(square)));
    add(eval, us, TERM_PLACEMENT, &parameters.central_rank[kind], steps_from_edge(rank));
    add(eval, us, TERM_PLACEMENT, &parameters.advance[kind], rank);
}

CHESS_INLINE void add_passed_pawn(evaluation *eval, rk_side us, rk_square square)
{
    const chess_position *position = eval->position;
    int rank = rank_for(us, square);
    add(eval, us, TERM_PASSED_PAWNS, &parameters.passed_pawn[rank], 1);
    if (rank <= RANK_3)
        return;

    rk_square stop = square + forward(us);
    int lead = king_steps(position_king(position, rk_other(us)), stop) -
               king_steps(position_king(position, us), stop);
    add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_escorted, lead * (rank - RANK_3));
    if (rk_has(position_occupied(position), stop))
        add(eval, us, TERM_PASSED_PAWNS, &parameters.passer_blocked, rank - RANK_3);
}

CHESS_INLINE void add_pawns(evaluation *eval, rk_side us)
{
    rk_side them = rk_other(us);
    rk_squares pawns = position_pieces(eval->position, us, PAWN);
    rk_squares doubled = pawns & ahead_of(them, pawns);
    rk_squares centre = (rk_file_squares(FILE_D) | rk_file_squares(FILE_E)) &
                        (rk_rank_squares(RANK_4) | rk_rank_squares(RANK_5));

    for (rk_squares left = pawns; left;)
        add_placement(eval, us, PAWN, rk_take_first(&left));
    add(eval, us, TERM_PLACEMENT, &parameters.centre_pawn, rk_count(pawns & centre));
    add(eval, us, TERM_PAWNS, &parameters.doubled_pawn, rk_count(doubled));
    add(eval, us, TERM_PAWNS, &parameters.isolated_pawn,
        rk_count(pawns & ~beside(files_of(pawns))));
    add(eval, us, TERM_PAWNS, &parameters.defended_pawn, rk_count(pawns & pawn_attacks(us, pawns)));
    add(eval, us, TERM_PAWNS, &parameters.pawn_abreast, rk_count(pawns & east_of(pawns)));

    rk_squares opposed = ahead_of(them, position_pieces(eval->position, them, PAWN));
    for (rk_squares passed = pawns & ~(doubled | opposed | beside(opposed)); passed;)
        add_passed_pawn(eval, us, rk_take_first(&passed));
}

/* What the pieces of one kind are worth, where they stand and what they reach. */
CHESS_INLINE void add_pieces(evaluation *eval, rk_side us, piece_kind kind)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    rk_squares safe = ~(position->sides[us] | eval->attacks_by[them][PAWN]);
    rk_squares king_zone = eval->attacks_by[them][KING] & ~eval->attacks_by[them][PAWN];

    for (rk_squares pieces = position_pieces(position, us, kind); pieces;) {
        rk_square square = rk_take_first(&pieces);
        rk_squares reach = piece_attacks(kind, square, position_occupied(position));
        add_placement(eval, us, kind, square);
        add(eval, us, TERM_MOBILITY, &parameters.mobility[kind],
            rk_count(reach & safe) - usual_mobility[kind]);
        add(eval, us, TERM_KING_ATTACK, &parameters.king_zone_attack[kind],
            rk_count(reach & king_zone));
        eval->king_attackers[us] += (reach & king_zone) != 0;
        eval->attacks_by[us][kind] |= reach;
        eval->attacks[us] |= reach;
    }
}

CHESS_INLINE void add_posts(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_side them = rk_other(us);
    rk_squares knights = position_pieces(position, us, KNIGHT);
    rk_squares bishops = position_pieces(position, us, BISHOP);
    rk_squares rooks = position_pieces(position, us, ROOK);
    rk_squares outposts = (own_rank(us, RANK_4) | own_rank(us, RANK_5) | own_rank(us, RANK_6)) &
                          eval->attacks_by[us][PAWN] &
                          ~beside(ahead_of(them, position_pieces(position, them, PAWN)));

    add(eval, us, TERM_PLACEMENT, &parameters.undeveloped_minor,
        rk_count((knights | bishops) & own_rank(us, RANK_1)));
    add(eval, us, TERM_PIECES, &parameters.knight_outpost, rk_count(knights & outposts));
    add(eval, us, TERM_PIECES, &parameters.bishop_pair,
        (bishops & LIGHT_SQUARES) && (bishops & ~LIGHT_SQUARES));
    add(eval, us, TERM_PIECES, &parameters.rook_without_own_pawn,
        rk_count(rooks & ~files_of(position_pieces(position, us, PAWN))));
    add(eval, us, TERM_PIECES, &parameters.rook_on_open_file,
        rk_count(rooks & ~files_of(position->kinds[PAWN])));
    add(eval, us, TERM_PIECES, &parameters.rook_on_seventh, rk_count(rooks & own_rank(us, RANK_7)));
}

CHESS_INLINE void add_king(evaluation *eval, rk_side us)
{
    rk_square king = position_king(eval->position, us);
    rk_squares pawns = position_pieces(eval->position, us, PAWN);
    rk_squares abreast = rk_bit(king) | beside(rk_bit(king));
    rk_squares near = advanced(us, abreast);

    add_placement(eval, us, KING, king);
    add(eval, us, TERM_KING_SAFETY, &parameters.shelter_near, rk_count(pawns & near));
    add(eval, us, TERM_KING_SAFETY, &parameters.shelter_far, rk_count(pawns & advanced(us, near)));
    add(eval, us, TERM_KING_SAFETY, &parameters.open_file_at_king,
        rk_count(abreast & ~files_of(pawns)));
}

CHESS_INLINE void add_king_attack(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    rk_square king = position_king(position, rk_other(us));
    rk_squares safe = ~(position->sides[us] | eval->attacks[rk_other(us)]);
    rk_squares diagonal = rk_bishop_attacks(king, position_occupied(position)) & safe;
    rk_squares straight = rk_rook_attacks(king, position_occupied(position)) & safe;
    const rk_squares *by = eval->attacks_by[us];
    int attackers = eval->king_attackers[us];

    add(eval, us, TERM_KING_ATTACK, &parameters.king_attackers_pair,
        attackers * (attackers - 1) / 2);
    add(eval, us, TERM_KING_ATTACK, &parameters.safe_check,
        ((by[KNIGHT] & rk_knight_attacks(king) & safe) != 0) + ((by[BISHOP] & diagonal) != 0) +
            ((by[ROOK] & straight) != 0) + ((by[QUEEN] & (diagonal | straight)) != 0));
}

CHESS_INLINE void add_threats(evaluation *eval, rk_side us)
{
    const rk_squares *kinds = eval->position->kinds;
    const rk_squares *by = eval->attacks_by[us];
    rk_squares enemies = eval->position->sides[rk_other(us)] & ~kinds[KING];
    rk_squares outranking =
        ((by[KNIGHT] | by[BISHOP]) & (kinds[ROOK] | kinds[QUEEN])) | (by[ROOK] & kinds[QUEEN]);

    add(eval, us, TERM_THREATS, &parameters.threat_by_pawn,
        rk_count(enemies & ~kinds[PAWN] & by[PAWN]));
    add(eval, us, TERM_THREATS, &parameters.threat_by_lesser_piece, rk_count(enemies & outranking));
    add(eval, us, TERM_THREATS, &parameters.loose_piece,
        rk_count(enemies & eval->attacks[us] & ~eval->attacks[rk_other(us)]));
}

/* A bare king is mated at the edge, with the other king's help; by bishop and knight, only in a
 * corner of the bishop's colour. */
static void add_hunt_of_bare_king(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    const rk_squares *kinds = position->kinds;
    rk_square prey = position_king(position, rk_other(us));
    int file = rk_file_of(prey);
    int rank = rk_rank_of(prey);

    add(eval, us, TERM_PLACEMENT, &parameters.bare_king_approached,
        RANK_8 - king_steps(position_king(position, us), prey));
    add(eval, us, TERM_PLACEMENT, &parameters.bare_king_near_edge,
        2 * FILE_D - steps_from_edge(file) - steps_from_edge(rank));
    if (rk_count(kinds[BISHOP]) == 1 && !(kinds[ROOK] | kinds[QUEEN]))
        add(eval, us, TERM_PLACEMENT, &parameters.bare_king_near_corner,
            abs(kinds[BISHOP] & LIGHT_SQUARES ? file - rank : file + rank - RANK_8));
}

CHESS_INLINE void start_attacks(evaluation *eval, rk_side us)
{
    rk_squares *by = eval->attacks_by[us];
    by[PAWN] = pawn_attacks(us, position_pieces(eval->position, us, PAWN));
    by[KING] = rk_king_attacks(position_king(eval->position, us));
    eval->attacks[us] = by[PAWN] | by[KING];
}

CHESS_INLINE void add_army(evaluation *eval, rk_side us)
{
    const chess_position *position = eval->position;
    add_pawns(eval, us);
    add_pieces(eval, us, KNIGHT);
    add_pieces(eval, us, BISHOP);
    add_pieces(eval, us, ROOK);
    add_pieces(eval, us, QUEEN);
    add_posts(eval, us);
    add_king(eval, us);
    if (!rk_several(position->sides[rk_other(us)]) &&
        rk_several(position->sides[us] & ~position->kinds[PAWN]))
        add_hunt_of_bare_king(eval, us);
}

static int phase_among(const chess_position *position, rk_squares squares)
{
    int phase = 0;
    for (piece_kind kind = KNIGHT; kind <= QUEEN; kind++)
        phase += phase_share[kind] * rk_count(position->kinds[kind] & squares);
    return phase < FULL_PHASE ? phase : FULL_PHASE;
}

static bool is_drawish(const chess_position *position, rk_side leader)
{
    rk_squares pieces = position->sides[leader] & ~position->kinds[KING];
    if (pieces & position->kinds[PAWN])
        return false;
    if (!(pieces & ~position->kinds[KNIGHT]) && rk_count(pieces) <= 2)
        return true;
    return phase_among(position, pieces) - phase_among(position, ~pieces) <= phase_share[BISHOP];
}

void evaluate_terms(const chess_position *position, evaluation_cache *cache,
                    int32_t terms[TERM_COUNT])
{
    (void)cache;
    evaluation eval = {.position = position};
    start_attacks(&eval, RK_WHITE);
    start_attacks(&eval, RK_BLACK);
    add_army(&eval, RK_WHITE);
    add_army(&eval, RK_BLACK);

    /* These need all that both sides attack. */
    add_king_attack(&eval, RK_WHITE);
    add_king_attack(&eval, RK_BLACK);
    add_threats(&eval, RK_WHITE);
    add_threats(&eval, RK_BLACK);
    add(&eval, position->turn, TERM_TEMPO, &parameters.tempo, 1);

    int phase = phase_among(position, ALL_SQUARES);
    int sign = position->turn == RK_WHITE ? 1 : -1;
    for (int term = 0; term < TERM_COUNT; term++) {
        phased score = eval.terms[term];
        terms[term] =
            sign * (score.middlegame * phase + score.endgame * (FULL_PHASE - phase)) / FULL_PHASE;
    }

    rk_side leader = terms[TERM_MATERIAL] >= 0 ? position->turn : rk_other(position->turn);
    if (is_drawish(position, leader))
        for (int term = 0; term < TERM_COUNT; term++)
            terms[term] /= DRAWISH_DIVISOR;
}
