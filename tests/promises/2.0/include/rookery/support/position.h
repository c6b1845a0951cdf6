/* What stands on the board, in any game. */
#ifndef ROOKERY_SUPPORT_POSITION_H
#define ROOKERY_SUPPORT_POSITION_H

#include <rookery/rules.h>
#include <rookery/support/squares.h>

/* Where one side's pieces stand. */
static inline rk_squares rk_army(const rk_rules *rules, const rk_position *position, rk_side side)
{
    rk_squares army = 0;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        army |= rules->squares_of(rules, position, side, kind);
    return army;
}

/* Which kind of piece stands on a square, and whose it is; or RK_NO_PIECE, and RK_WHITE. */
static inline int32_t rk_piece_at(const rk_rules *rules, const rk_position *position,
                                  rk_square square, rk_side *side)
{
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++) {
        *side = rk_has(rules->squares_of(rules, position, RK_WHITE, kind), square) ? RK_WHITE
                                                                                   : RK_BLACK;
        if (*side == RK_WHITE || rk_has(rules->squares_of(rules, position, RK_BLACK, kind), square))
            return kind;
    }
    *side = RK_WHITE;
    return RK_NO_PIECE;
}

static inline int32_t rk_kind_at(const rk_rules *rules, const rk_position *position,
                                 rk_square square)
{
    rk_side side;
    return rk_piece_at(rules, position, square, &side);
}

/* The points of one side's pieces. */
static inline int32_t rk_points(const rk_rules *rules, const rk_position *position, rk_side side)
{
    int32_t points = 0;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        points +=
            rules->pieces[kind].points * rk_count(rules->squares_of(rules, position, side, kind));
    return points;
}

/* The same, less the other side's. */
static inline int32_t rk_lead(const rk_rules *rules, const rk_position *position, rk_side side)
{
    return rk_points(rules, position, side) - rk_points(rules, position, rk_other(side));
}

static inline int32_t rk_all_points(const rk_rules *rules, const rk_position *position)
{
    return rk_points(rules, position, RK_WHITE) + rk_points(rules, position, RK_BLACK);
}

/* Empty for a game with no marks extension. */
static inline rk_marked_squares rk_marks(const rk_rules *rules, const rk_position *position)
{
    rk_marked_squares marked = {0, 0, 0};
    const rk_marks_extension *extension =
        (const rk_marks_extension *)rk_extension(&rules->component, RK_MARKS_EXTENSION);
    if (extension)
        extension->marks(rules, position, &marked);
    return marked;
}

#endif
