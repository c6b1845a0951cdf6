/* Few pieces here take along a line, so the only motifs named are forks and loose pieces. */
#include "insight.h"

#include "movegen.h"

/* Both sides' pieces at the start, other than pincers. */
enum { OPENING_POINTS = 58 };

static bool can_move(const ultima_position *board, rk_side side, rk_square from)
{
    return position_has_both_kings(board) &&
           rk_bb_has(board->sides[side] & ~position_frozen(board, side), from);
}

static rk_bitboard capturing_squares(const ultima_position *board, rk_side side, rk_square from)
{
    if (!can_move(board, side, from))
        return 0;
    mover piece = mover_on(board, side, from);
    return mover_capturing_squares(piece, mover_reach(piece));
}

static rk_bitboard victims_of(const ultima_position *board, rk_side side, rk_square from)
{
    rk_bitboard victims = 0;
    for (rk_bitboard landings = capturing_squares(board, side, from); landings;)
        victims |= mover_victims(mover_on(board, side, from), rk_bb_take_first(&landings));
    return victims;
}

static rk_bitboard capturers_of(const ultima_position *board, rk_side side, rk_square square)
{
    rk_bitboard capturers = 0;
    for (rk_bitboard pieces = board->sides[side]; pieces;) {
        rk_square from = rk_bb_take_first(&pieces);
        if (rk_bb_has(victims_of(board, side, from), square))
            capturers |= rk_bb_bit(from);
    }
    return capturers;
}

static int points_of(const ultima_position *board, rk_bitboard pieces)
{
    int points = 0;
    while (pieces)
        points += ultima_pieces[position_kind_on(board, rk_bb_take_first(&pieces))].points;
    return points;
}

static ultima_position with_turn(const rk_position *position, rk_side side)
{
    ultima_position board = *position_of(position);
    board.turn = side;
    return board;
}

typedef struct prey {
    rk_bitboard with_gain;
    rk_bitboard for_nothing; /* the piece that takes them cannot be taken in turn */
} prey;

/* A capture that leaves the mover's own king to be taken gains nothing. */
static prey prey_of_piece(const ultima_position *board, rk_square from)
{
    prey found = {0};
    for (rk_bitboard landings = capturing_squares(board, board->turn, from); landings;) {
        ultima_move move = move_new(from, rk_bb_take_first(&landings), CAPTURE);
        rk_bitboard victims = move_victims(board, move);
        ultima_position next;
        move_play(board, move, &next);
        if (position_endangers(&next, board->turn))
            continue;
        bool retaken = capturers_of(&next, next.turn, move_to(move)) != 0;
        if (!retaken)
            found.for_nothing |= victims & ~board->kinds[KING];
        if (!retaken || points_of(board, victims) > points_of(board, rk_bb_bit(from)))
            found.with_gain |= victims;
    }
    return found;
}

static rk_squares attacks(const rk_rules *rules, const rk_position *position, rk_square from)
{
    (void)rules;
    const ultima_position *board = position_of(position);
    return victims_of(board, rk_bb_has(board->sides[RK_WHITE], from) ? RK_WHITE : RK_BLACK, from);
}

static rk_squares attackers(const rk_rules *rules, const rk_position *position, rk_square square,
                            rk_side side)
{
    (void)rules;
    return capturers_of(position_of(position), side, square);
}

static rk_squares control(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    const ultima_position *board = position_of(position);
    rk_bitboard pieces = board->sides[side] & ~position_frozen(board, side);
    rk_bitboard reached = 0;
    while (pieces && position_has_both_kings(board))
        reached |= mover_reach(mover_on(board, side, rk_bb_take_first(&pieces)));
    return reached;
}

static rk_squares threats(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    ultima_position board = with_turn(position, side);
    rk_bitboard threatened = 0;
    for (rk_bitboard pieces = board.sides[side]; pieces;)
        threatened |= prey_of_piece(&board, rk_bb_take_first(&pieces)).with_gain;
    return threatened;
}

static uint32_t mobility(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    ultima_position board = with_turn(position, side);
    return (uint32_t)movegen_count(&board);
}

static double phase(const rk_rules *rules, const rk_position *position)
{
    (void)rules;
    const ultima_position *board = position_of(position);
    int points = points_of(board, position_occupied(board) & ~board->kinds[PINCER]);
    return points < OPENING_POINTS ? (double)points / OPENING_POINTS : 1;
}

static size_t motifs(const rk_rules *rules, const rk_position *position, rk_side side,
                     rk_motif found[RK_MAX_MOTIFS])
{
    (void)rules;
    ultima_position board = with_turn(position, side);
    size_t count = 0;
    for (rk_bitboard pieces = board.sides[side]; pieces && count < RK_MAX_MOTIFS;) {
        rk_square from = rk_bb_take_first(&pieces);
        prey targets = prey_of_piece(&board, from);
        if (rk_several(targets.with_gain) && !capturers_of(&board, rk_other(side), from))
            found[count++] = (rk_motif){RK_MOTIF_FORK, from, RK_NO_SQUARE, targets.with_gain};
        while (targets.for_nothing && count < RK_MAX_MOTIFS)
            found[count++] = (rk_motif){RK_MOTIF_LOOSE_PIECE, from, RK_NO_SQUARE,
                                        rk_bb_bit(rk_bb_take_first(&targets.for_nothing))};
    }
    return count;
}

const rk_insight_extension ultima_insight = {attacks,  attackers, control, threats,
                                             mobility, phase,     motifs};
