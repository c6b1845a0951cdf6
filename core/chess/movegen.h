/* The legal moves of a position. Pins and checks narrow the targets beforehand, so no move has to
 * be tried out. */
#ifndef CHESS_MOVEGEN_H
#define CHESS_MOVEGEN_H

#include "position.h"

/* Nine queens, two each of the other pieces and a king, each at its freest, have fewer. FEN refuses
 * more material than that. */
enum { MAX_CHESS_MOVES = 384 };

/* Noisy moves are the captures and the promotions. */
typedef enum move_class { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = 3 } move_class;

/* Everything is inlined, so a caller pays only for what it asks of this. */
typedef struct generator {
    const chess_position *position;
    move_class wanted;
    rk_bitboard origins, targets; /* only moves from and to these squares */
    bool counting;                /* count the moves without listing them */
    chess_move *moves;
    size_t count;

    rk_side us;
    rk_square king;
    rk_bitboard occupied, enemies, pinned;
} generator;

CHESS_INLINE void add_move(generator *gen, chess_move move)
{
    if (!gen->counting)
        gen->moves[gen->count] = move;
    gen->count++;
}

CHESS_INLINE void add_moves_from(generator *gen, rk_square from, rk_bitboard targets)
{
    if (gen->counting)
        gen->count += (size_t)rk_bb_count(targets);
    else
        while (targets)
            add_move(gen, move_new(from, rk_bb_take_first(&targets), ORDINARY));
}

/* Each pawn has come `step` squares to its target. */
CHESS_INLINE void add_pawn_steps(generator *gen, rk_bitboard targets, int step, unsigned type)
{
    if (gen->counting)
        gen->count += (size_t)rk_bb_count(targets);
    else
        for (; targets; targets &= targets - 1)
            add_move(gen, move_new(rk_bb_first(targets) - step, rk_bb_first(targets), type));
}

CHESS_INLINE void add_promotions(generator *gen, rk_bitboard targets, int step)
{
    if (targets)
        for (unsigned kind = QUEEN; kind >= KNIGHT; kind--)
            add_pawn_steps(gen, targets, step, PROMOTION + kind);
}

CHESS_INLINE void add_pawn_moves(generator *gen, rk_bitboard pawns, rk_bitboard allowed)
{
    int ahead = forward(gen->us);
    rk_bitboard last_rank = own_rank(gen->us, RANK_8);
    rk_bitboard in_front = advanced(gen->us, pawns);
    rk_bitboard steps = in_front & ~gen->occupied;

    if (gen->wanted & NOISY_MOVES) {
        rk_bitboard west = west_of(in_front) & gen->enemies & allowed;
        rk_bitboard east = east_of(in_front) & gen->enemies & allowed;
        if (in_front & last_rank) {
            add_promotions(gen, west & last_rank, ahead - 1);
            add_promotions(gen, east & last_rank, ahead + 1);
            add_promotions(gen, steps & allowed & last_rank, ahead);
        }
        add_pawn_steps(gen, west & ~last_rank, ahead - 1, ORDINARY);
        add_pawn_steps(gen, east & ~last_rank, ahead + 1, ORDINARY);
    }
    if (gen->wanted & QUIET_MOVES) {
        rk_bitboard doubles = advanced(gen->us, steps & own_rank(gen->us, RANK_3)) & ~gen->occupied;
        add_pawn_steps(gen, steps & allowed & ~last_rank, ahead, ORDINARY);
        add_pawn_steps(gen, doubles & allowed, 2 * ahead, DOUBLE_STEP);
    }
}

CHESS_INLINE void add_en_passant(generator *gen)
{
    rk_square to = gen->position->en_passant;
    if (to == RK_NO_SQUARE || !rk_bb_has(gen->targets, to))
        return;
    for (rk_bitboard pawns = position_en_passant_capturers(gen->position, to) & gen->origins;
         pawns;)
        add_move(gen, move_new(rk_bb_take_first(&pawns), to, EN_PASSANT));
}

/* The squares on which a piece makes a move of the wanted class. */
CHESS_INLINE rk_bitboard wanted_targets(const generator *gen)
{
    return gen->targets & ((gen->wanted & NOISY_MOVES ? gen->enemies : 0) |
                           (gen->wanted & QUIET_MOVES ? ~gen->occupied : 0));
}

/* `pieces` all move like `kind`. A pinned one stays on the line through its king. */
CHESS_INLINE void add_piece_moves(generator *gen, piece_kind kind, rk_bitboard pieces,
                                  rk_bitboard allowed)
{
    for (rk_bitboard unpinned = pieces & ~gen->pinned; unpinned;) {
        rk_square from = rk_bb_take_first(&unpinned);
        add_moves_from(gen, from, piece_attacks(kind, from, gen->occupied) & allowed);
    }
    for (rk_bitboard pinned = pieces & gen->pinned; pinned;) {
        rk_square from = rk_bb_take_first(&pinned);
        rk_bitboard along_pin = allowed & rk_line_through(gen->king, from);
        add_moves_from(gen, from, piece_attacks(kind, from, gen->occupied) & along_pin);
    }
}

/* The moves of all but the king. In check, they must capture the checker or stand in its way. */
CHESS_INLINE void add_army_moves(generator *gen)
{
    const rk_bitboard *kinds = gen->position->kinds;
    rk_bitboard checker = gen->position->checkers;
    rk_bitboard ours = gen->position->sides[gen->us] & gen->origins;
    rk_bitboard allowed = gen->targets;
    if (checker)
        allowed &= checker | rk_between(gen->king, rk_bb_first(checker));
    gen->pinned = position_pinned(gen->position, gen->us);

    add_pawn_moves(gen, ours & kinds[PAWN] & ~gen->pinned, allowed);
    for (rk_bitboard pinned = ours & kinds[PAWN] & gen->pinned; pinned;) {
        rk_square from = rk_bb_take_first(&pinned);
        add_pawn_moves(gen, rk_bb_bit(from), allowed & rk_line_through(gen->king, from));
    }
    if (gen->wanted & NOISY_MOVES)
        add_en_passant(gen);

    allowed &= wanted_targets(gen);
    add_piece_moves(gen, KNIGHT, ours & kinds[KNIGHT], allowed);
    add_piece_moves(gen, BISHOP, ours & (kinds[BISHOP] | kinds[QUEEN]), allowed);
    add_piece_moves(gen, ROOK, ours & (kinds[ROOK] | kinds[QUEEN]), allowed);
}

CHESS_INLINE rk_bitboard attacks_of(piece_kind kind, rk_bitboard pieces, rk_bitboard occupied)
{
    rk_bitboard attacks = 0;
    while (pieces)
        attacks |= piece_attacks(kind, rk_bb_take_first(&pieces), occupied);
    return attacks;
}

/* Those of `squares` that `side` attacks, when `occupied` is what blocks. */
CHESS_INLINE rk_bitboard attacked_among(const chess_position *position, rk_side side,
                                        rk_bitboard squares, rk_bitboard occupied)
{
    if (!squares)
        return 0;
    const rk_bitboard *kinds = position->kinds;
    rk_bitboard pieces = position->sides[side];
    return squares & (pawn_attacks(side, pieces & kinds[PAWN]) |
                      attacks_of(KING, pieces & kinds[KING], occupied) |
                      attacks_of(KNIGHT, pieces & kinds[KNIGHT], occupied) |
                      attacks_of(BISHOP, pieces & (kinds[BISHOP] | kinds[QUEEN]), occupied) |
                      attacks_of(ROOK, pieces & (kinds[ROOK] | kinds[QUEEN]), occupied));
}

/* The squares that the king crosses and lands on. */
CHESS_INLINE rk_bitboard castling_king_path(chess_move castling)
{
    rk_square to = castling_king_to(castling);
    return rk_between(move_from(castling), to) | rk_bb_bit(to);
}

/* The board with the castling king and rook picked up. In Chess960 the rook may have been
 * shielding the king's new square. */
CHESS_INLINE rk_bitboard castling_bystanders(const chess_position *position, chess_move castling)
{
    return position_occupied(position) ^ rk_bb_bit(move_from(castling)) ^
           rk_bb_bit(move_to(castling));
}

CHESS_INLINE rk_bitboard castling_obstacles(const chess_position *position, chess_move castling)
{
    rk_square rook_to = castling_rook_to(castling);
    rk_bitboard rook_path = rk_between(move_to(castling), rook_to) | rk_bb_bit(rook_to);
    return (castling_king_path(castling) | rook_path) & castling_bystanders(position, castling);
}

CHESS_INLINE rk_bitboard castling_dangers(const chess_position *position, chess_move castling)
{
    return attacked_among(position, rk_other(position->turn), castling_king_path(castling),
                          castling_bystanders(position, castling));
}

CHESS_INLINE void add_castlings(generator *gen)
{
    const chess_position *position = gen->position;
    rk_bitboard rooks = position->castling_rooks & position->sides[gen->us] & gen->targets;
    while (rooks) {
        chess_move castling = move_new(gen->king, rk_bb_take_first(&rooks), CASTLING);
        if (!castling_obstacles(position, castling) && !castling_dangers(position, castling))
            add_move(gen, castling);
    }
}

CHESS_INLINE void add_king_moves(generator *gen)
{
    /* The king casts no shadow: it cannot step back along the line of a check. */
    rk_bitboard without_king = gen->occupied ^ rk_bb_bit(gen->king);
    rk_bitboard steps = rk_king_attacks(gen->king) & wanted_targets(gen);
    rk_bitboard attacked = attacked_among(gen->position, rk_other(gen->us), steps, without_king);
    add_moves_from(gen, gen->king, steps & ~attacked);
    if (gen->wanted & QUIET_MOVES && !gen->position->checkers)
        add_castlings(gen);
}

CHESS_INLINE size_t generate_for(rk_side us, generator gen)
{
    gen.us = us;
    bool has_king = !position_lacks_king(gen.position, us);
    gen.king = has_king ? position_king(gen.position, us) : RK_NO_SQUARE;
    gen.occupied = position_occupied(gen.position);
    gen.enemies = gen.position->sides[rk_other(us)];

    /* Only the king can answer a double check. */
    if (!rk_several(gen.position->checkers))
        add_army_moves(&gen);
    if (has_king && rk_bb_has(gen.origins, gen.king))
        add_king_moves(&gen);
    return gen.count;
}

/* Compiled once for each side, which makes the pawns' directions constants. */
CHESS_INLINE size_t generate(generator gen)
{
    return gen.position->turn == RK_WHITE ? generate_for(RK_WHITE, gen)
                                          : generate_for(RK_BLACK, gen);
}

/* Lists the legal moves of a class, and returns how many. */
CHESS_INLINE size_t movegen_list(const chess_position *position, move_class wanted,
                                 chess_move *moves)
{
    return generate((generator){.position = position,
                                .wanted = wanted,
                                .origins = ALL_SQUARES,
                                .targets = ALL_SQUARES,
                                .moves = moves});
}

CHESS_INLINE size_t movegen_count(const chess_position *position)
{
    return generate((generator){.position = position,
                                .wanted = ALL_MOVES,
                                .origins = ALL_SQUARES,
                                .targets = ALL_SQUARES,
                                .counting = true});
}

/* Lists the legal moves from one set of squares to another. */
static inline size_t movegen_between(const chess_position *position, rk_bitboard origins,
                                     rk_bitboard targets, chess_move *moves)
{
    return generate((generator){.position = position,
                                .wanted = ALL_MOVES,
                                .origins = origins,
                                .targets = targets,
                                .moves = moves});
}

/* Accepts any sixteen bits, such as a move from the hash table. */
static inline bool movegen_is_legal(const chess_position *position, chess_move move)
{
    chess_move moves[QUEEN - PAWN]; /* at most the four promotions share their squares */
    size_t count =
        movegen_between(position, rk_bb_bit(move_from(move)), rk_bb_bit(move_to(move)), moves);
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

#endif
