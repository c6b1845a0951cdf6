#include "insight_threats.h"

chess_position threats_with_turn(const chess_position *position, rk_side side)
{
    chess_position turned = *position;
    if (turned.turn != side)
        position_end_turn(&turned);
    turned.checkers = position_checkers_of(&turned, side);
    return turned;
}

rk_bitboard threats_attacks(const chess_position *position, rk_square from)
{
    piece_kind kind = position_kind_on(position, from);
    if (kind == PAWN)
        return pawn_attacks(rk_bb_has(position->sides[RK_WHITE], from) ? RK_WHITE : RK_BLACK,
                            rk_bb_bit(from));
    return kind == NO_KIND ? 0 : piece_attacks(kind, from, position_occupied(position));
}

/* The pawn that can be taken en passant, if there is one. */
static rk_bitboard passing_pawn(const chess_position *position)
{
    if (position->en_passant == RK_NO_SQUARE)
        return 0;
    return rk_bb_bit(position->en_passant - forward(position->turn));
}

rk_bitboard threats_capturers(const chess_position *position, rk_square target)
{
    rk_bitboard capturers = 0;
    if (rk_bb_has(passing_pawn(position), target))
        capturers = position_en_passant_capturers(position, position->en_passant);
    rk_bitboard attackers =
        position_attackers(position, position->turn, target, position_occupied(position));
    while (attackers) {
        rk_square from = rk_bb_take_first(&attackers);
        if (!position_checkers_after(position, from, target, rk_bb_bit(target)))
            capturers |= rk_bb_bit(from);
    }
    return capturers;
}

static chess_move capture(const chess_position *position, rk_square from, rk_square target)
{
    if (position_kind_on(position, from) != PAWN)
        return move_new(from, target, ORDINARY);
    if (rk_rank_of(from) == rk_rank_of(target))
        return move_new(from, position->en_passant, EN_PASSANT);
    bool promotes = rk_bb_has(own_rank(position->turn, RANK_8), target);
    return move_new(from, target, promotes ? PROMOTION + QUEEN : ORDINARY);
}

/* NOLINTNEXTLINE(misc-no-recursion): each call takes a piece off the board */
int threats_gain(const chess_position *position, rk_square from, rk_square target)
{
    chess_move move = capture(position, from, target);
    int won = chess_pieces[position_kind_on(position, target)].points;
    if (move_is(move, PROMOTION))
        won += chess_pieces[QUEEN].points - chess_pieces[PAWN].points;

    chess_position next;
    position_play(position, move, &next);
    rk_bitboard capturers = threats_capturers(&next, move_to(move));
    if (!capturers)
        return won;
    piece_kind least = PAWN;
    while (!(capturers & next.kinds[least]))
        least++;
    int lost = threats_gain(&next, rk_bb_first(capturers & next.kinds[least]), move_to(move));
    return lost > 0 ? won - lost : won;
}

bool threats_is_free(const chess_position *position, rk_square from, rk_square target)
{
    chess_move move = capture(position, from, target);
    chess_position next;
    position_play(position, move, &next);
    return !threats_capturers(&next, move_to(move));
}

rk_bitboard threats_of_piece(const chess_position *position, rk_square from)
{
    rk_bitboard attacked = threats_attacks(position, from);
    rk_bitboard enemies = position->sides[rk_other(position->turn)];
    rk_bitboard threatened = attacked & enemies & position->kinds[KING];
    rk_bitboard prey = (attacked | passing_pawn(position)) & enemies & ~threatened;
    while (prey) {
        rk_square target = rk_bb_take_first(&prey);
        if (rk_bb_has(threats_capturers(position, target), from) &&
            threats_gain(position, from, target) > 0)
            threatened |= rk_bb_bit(target);
    }
    return threatened;
}
