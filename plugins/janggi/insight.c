/* The motifs named are forks and loose pieces, and pins and discovered attacks on the general. */
#include "insight.h"

#include "exchange.h"
#include "movegen.h"

/* Both sides' pieces at the start, other than soldiers. */
enum { OPENING_POINTS = 124 };

static janggi_position with_turn(const rk_position *position, rk_side side)
{
    janggi_position board = *position_of(position);
    board.turn = side;
    position_find_threats(&board);
    return board;
}

static rk_squares attacks_of(const janggi_position *board, rk_square from)
{
    piece_kind kind = position_kind_on(board, from);
    if (kind == NO_KIND)
        return 0;
    return attacks_from(position_side_on(board, from), kind, from, occupancy_of(board));
}

static rk_squares attacks(const rk_rules *rules, const rk_position *position, rk_square from)
{
    (void)rules;
    return attacks_of(position_of(position), from);
}

static rk_squares attackers(const rk_rules *rules, const rk_position *position, rk_square point,
                            rk_side side)
{
    (void)rules;
    const janggi_position *board = position_of(position);
    return attackers_of(board, side, point, occupancy_of(board));
}

static rk_squares control(const rk_rules *rules, const rk_position *position, rk_side side)
{
    rk_squares attacked = 0;
    for (rk_squares pieces = position_of(position)->sides[side]; pieces;)
        attacked |= attacks(rules, position, rk_take_first(&pieces));
    return attacked;
}

/* What the piece on `from` takes with gain, and the general if it gives check. */
static rk_squares targets_of(const janggi_position *board, rk_square from)
{
    rk_squares targets = 0;
    for (rk_squares rest = attacks_of(board, from) & board->sides[rk_other(board->turn)]; rest;) {
        rk_square to = rk_take_first(&rest);
        if (position_kind_on(board, to) == GENERAL ||
            (movegen_is_legal(board, move_new(from, to)) && exchange_result(board, from, to) > 0))
            targets |= only(to);
    }
    return targets;
}

static rk_squares threats_by(const janggi_position *board)
{
    rk_squares threatened = 0;
    for (rk_squares pieces = board->sides[board->turn]; pieces;)
        threatened |= targets_of(board, rk_take_first(&pieces));
    return threatened;
}

static rk_squares threats(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    janggi_position board = with_turn(position, side);
    return threats_by(&board);
}

static uint32_t mobility(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    janggi_position board = with_turn(position, side);
    return (uint32_t)movegen_count(&board);
}

static double phase(const rk_rules *rules, const rk_position *position)
{
    (void)rules;
    const janggi_position *board = position_of(position);
    int points = board->points[CHO] + board->points[HAN] -
                 janggi_pieces[SOLDIER].points * rk_count(board->kinds[SOLDIER]);
    return points < OPENING_POINTS ? (double)points / OPENING_POINTS : 1;
}

typedef struct motif_list {
    rk_motif *motifs;
    size_t count;
} motif_list;

static void add(motif_list *list, rk_motif motif)
{
    if (list->count < RK_MAX_MOTIFS)
        list->motifs[list->count++] = motif;
}

/* `threatened` has the pieces that the other side takes with gain. */
static void add_captures(motif_list *list, const janggi_position *board, rk_square from,
                         rk_squares threatened)
{
    rk_squares targets = targets_of(board, from);
    if (several(targets) && !rk_has(threatened, from))
        add(list, (rk_motif){RK_MOTIF_FORK, from, RK_NO_SQUARE, targets});
    while (targets) {
        rk_square to = rk_take_first(&targets);
        if (position_kind_on(board, to) != GENERAL &&
            !attackers_of(board, rk_other(board->turn), to, occupancy_after(board, from, to)))
            add(list, (rk_motif){RK_MOTIF_LOOSE_PIECE, from, RK_NO_SQUARE, only(to)});
    }
}

/* An enemy that would expose its general by leaving is pinned; a friend would discover check. */
static void add_lines(motif_list *list, const janggi_position *board, rk_square from,
                      rk_square general)
{
    for (rk_squares rest = geometry.between[from][general] & position_occupied(board); rest;) {
        rk_square through = rk_take_first(&rest);
        occupancy without = occupancy_of(board);
        without.pieces ^= only(through);
        if (!getting_through(only(from), general, without))
            continue;
        if (position_side_on(board, through) != board->turn)
            add(list, (rk_motif){RK_MOTIF_PIN, from, through, only(general)});
        else if (attacks_of(board, through) & ~board->sides[board->turn] &
                 ~geometry.between[from][general] & ~only(general))
            add(list, (rk_motif){RK_MOTIF_DISCOVERED_ATTACK, from, through, only(general)});
    }
}

static size_t motifs(const rk_rules *rules, const rk_position *position, rk_side side,
                     rk_motif found[RK_MAX_MOTIFS])
{
    janggi_position board = with_turn(position, side);
    motif_list list = {.count = 0};
    list.motifs = found;
    rk_squares threatened = threats(rules, position, rk_other(side));
    for (rk_squares pieces = board.sides[side]; pieces;)
        add_captures(&list, &board, rk_take_first(&pieces), threatened);
    rk_square general = board.generals[rk_other(side)];
    for (rk_squares aimed = general == RK_NO_SQUARE ? 0 : aimed_at(&board, side, general); aimed;)
        add_lines(&list, &board, rk_take_first(&aimed), general);
    return list.count;
}

const rk_insight_extension janggi_insight = {attacks,  attackers, control, threats,
                                             mobility, phase,     motifs};
