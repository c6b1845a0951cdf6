#include "insight_motifs.h"

#include "insight_threats.h"
#include "movegen.h"

/* One side's view of the board, with its legal moves. */
typedef struct viewpoint {
    chess_position position;
    chess_move moves[MAX_CHESS_MOVES];
    size_t move_count;
} viewpoint;

typedef struct finder {
    viewpoint ours, theirs;
    rk_side side;
    rk_motif *motifs;
    size_t count;
} finder;

/* A slider, the first piece on one of its lines, and the enemy behind that. */
typedef struct lineup {
    rk_square slider, front, back;
} lineup;

static void look_from(viewpoint *view, const chess_position *position, rk_side side)
{
    view->position = threats_with_turn(position, side);
    view->move_count = movegen_list(&view->position, ALL_MOVES, view->moves);
}

static void add(finder *self, rk_motif motif)
{
    if (self->count < RK_MAX_MOTIFS)
        self->motifs[self->count++] = motif;
}

/* Whether the enemy cannot take one of our pieces without loss. */
static bool is_safe(const finder *self, rk_square square)
{
    const chess_position *theirs = &self->theirs.position;
    if (position_kind_on(theirs, square) == KING)
        return true;
    for (rk_bitboard capturers = threats_capturers(theirs, square); capturers;)
        if (threats_gain(theirs, rk_bb_take_first(&capturers), square) >= 0)
            return false;
    return true;
}

static void find_fork_and_loose_pieces(finder *self, rk_square from)
{
    const chess_position *ours = &self->ours.position;
    rk_bitboard targets = threats_of_piece(ours, from);
    if (rk_several(targets) && is_safe(self, from))
        add(self, (rk_motif){RK_MOTIF_FORK, from, RK_NO_SQUARE, targets});
    for (targets &= ~ours->kinds[KING]; targets;) {
        rk_square target = rk_bb_take_first(&targets);
        if (threats_is_free(ours, from, target))
            add(self, (rk_motif){RK_MOTIF_LOOSE_PIECE, from, RK_NO_SQUARE, rk_bb_bit(target)});
    }
}

static bool can_step_aside(const viewpoint *view, lineup line)
{
    for (const chess_move *move = view->moves; move < view->moves + view->move_count; move++)
        if (move_from(*move) == line.front &&
            !rk_bb_has(rk_line_through(line.slider, line.back), move_to(*move)))
            return true;
    return false;
}

/* A king may step to where it guards what was behind it, so each of its steps is tried. */
static bool falls_when_king_steps(const finder *self, lineup line)
{
    const viewpoint *theirs = &self->theirs;
    for (size_t i = 0; i < theirs->move_count; i++) {
        if (move_from(theirs->moves[i]) != line.front)
            continue;
        chess_position next;
        position_play(&theirs->position, theirs->moves[i], &next);
        if (!rk_bb_has(threats_of_piece(&next, line.slider), line.back))
            return false;
    }
    return true;
}

/* Whether the piece at the back is a target once the one in front has gone. */
static bool is_exposed(const finder *self, lineup line)
{
    chess_position cleared = self->ours.position;
    piece_kind front = position_kind_on(&cleared, line.front);
    bool friendly = rk_bb_has(cleared.sides[self->side], line.front);
    if (front == KING && !friendly)
        return falls_when_king_steps(self, line);
    if (front == KING)
        return position_kind_on(&cleared, line.back) == KING;
    position_lift(&cleared, friendly ? self->side : rk_other(self->side), front, line.front);
    cleared.en_passant = RK_NO_SQUARE;
    return rk_bb_has(threats_of_piece(&cleared, line.slider), line.back);
}

static int worth(const chess_position *position, rk_square square)
{
    piece_kind kind = position_kind_on(position, square);
    return kind == KING ? INT32_MAX : chess_pieces[kind].points;
}

/* Whether an enemy has a move off the line but for its king. */
static bool is_held_to_king(const finder *self, lineup line)
{
    const chess_position *board = &self->theirs.position;
    rk_bitboard reach = threats_attacks(board, line.front) & ~board->sides[board->turn];
    if (position_kind_on(board, line.front) == PAWN)
        reach = (reach & board->sides[self->side]) |
                (advanced(board->turn, rk_bb_bit(line.front)) & ~position_occupied(board));
    return (reach & ~rk_line_through(line.slider, line.back)) != 0;
}

static void name_lineup(finder *self, lineup line)
{
    const chess_position *ours = &self->ours.position;
    rk_motif motif = {RK_MOTIF_PIN, line.slider, line.front, rk_bb_bit(line.back)};
    bool found;
    if (rk_bb_has(ours->sides[self->side], line.front)) {
        motif.kind = RK_MOTIF_DISCOVERED_ATTACK;
        found = can_step_aside(&self->ours, line) && is_exposed(self, line);
    } else if (position_kind_on(ours, line.back) == KING) {
        found = is_held_to_king(self, line);
    } else {
        found = can_step_aside(&self->theirs, line) && is_safe(self, line.slider) &&
                is_exposed(self, line);
        if (worth(ours, line.front) >= worth(ours, line.back)) {
            motif.kind = RK_MOTIF_SKEWER;
            found = found && worth(ours, line.front) > worth(ours, line.back) &&
                    rk_bb_has(threats_of_piece(ours, line.slider), line.front);
        }
    }
    if (found)
        add(self, motif);
}

static void find_lineups(finder *self, rk_square from)
{
    const chess_position *ours = &self->ours.position;
    piece_kind kind = position_kind_on(ours, from);
    if (kind != BISHOP && kind != ROOK && kind != QUEEN)
        return;
    rk_bitboard occupied = position_occupied(ours);
    rk_bitboard seen = piece_attacks(kind, from, occupied);
    rk_bitboard behind = piece_attacks(kind, from, occupied & ~seen) & ~seen;
    for (behind &= ours->sides[rk_other(self->side)]; behind;) {
        rk_square back = rk_bb_take_first(&behind);
        name_lineup(self, (lineup){from, rk_bb_first(rk_between(from, back) & occupied), back});
    }
}

static bool is_back_rank_mate(const chess_position *position)
{
    rk_bitboard home = own_rank(position->turn, RANK_1);
    rk_square king = position_king(position, position->turn);
    return rk_bb_has(home, king) && position->checkers & home &&
           rk_king_attacks(king) & ~home & position->sides[position->turn] &&
           movegen_count(position) == 0;
}

static void find_back_rank(finder *self)
{
    const chess_position *ours = &self->ours.position, *theirs = &self->theirs.position;
    rk_bitboard king = position_pieces(theirs, theirs->turn, KING);
    rk_bitboard home = own_rank(theirs->turn, RANK_1);
    if (is_back_rank_mate(theirs))
        add(self, (rk_motif){RK_MOTIF_BACK_RANK, rk_bb_first(theirs->checkers & home), RK_NO_SQUARE,
                             king});
    for (size_t i = 0; i < self->ours.move_count && !theirs->checkers; i++) {
        chess_move move = self->ours.moves[i];
        if (!rk_bb_has(home, move_to(move)) || move_promotion(move) == ROOK) /* a queen mates too */
            continue;
        chess_position next;
        position_play(ours, move, &next);
        if (rk_bb_has(next.checkers, move_to(move)) && is_back_rank_mate(&next))
            add(self, (rk_motif){RK_MOTIF_BACK_RANK, move_from(move), move_to(move), king});
    }
}

size_t motifs_find(const chess_position *position, rk_side side, rk_motif motifs[RK_MAX_MOTIFS])
{
    finder self = {.side = side, .motifs = motifs};
    look_from(&self.ours, position, side);
    look_from(&self.theirs, position, rk_other(side));
    find_back_rank(&self);
    for (rk_bitboard pieces = position->sides[side]; pieces;) {
        rk_square from = rk_bb_take_first(&pieces);
        find_fork_and_loose_pieces(&self, from);
        find_lineups(&self, from);
    }
    return self.count;
}
