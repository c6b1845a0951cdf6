/* The board's 90 points, and the ways between them. */
#ifndef JANGGI_GEOMETRY_H
#define JANGGI_GEOMETRY_H

#include "pieces.h"

#include <rookery/support/grid.h>

enum { FILES = 9, RANKS = 10, POINTS = FILES * RANKS };

#define JANGGI_GRID rk_grid_of(FILES, RANKS)
#define ALL_POINTS (rk_bit(POINTS) - 1)

/* Where a chariot and a cannon get to along one rank or file, a bit for each point. */
typedef struct slides {
    uint16_t chariot, cannon;
} slides;

typedef struct geometry_tables {
    rk_squares point[POINTS]; /* rk_bit(), which is slower to compute than to look up */
    rk_squares palace[2];

    /* Where a piece could go if the other pieces suited it; and where a soldier comes from. */
    rk_squares pattern[2][KIND_COUNT][POINTS];
    rk_squares soldier_origins[2][POINTS];

    /* The points that a move passes: along a line, or on the way of a horse or an elephant. */
    rk_squares between[POINTS][POINTS];

    /* For the elephant, horse and cannon, from ELEPHANT: all that their moves from a point pass,
     * and which of those moves pass a second point. */
    rk_squares ways[3][POINTS];
    rk_squares behind[3][POINTS][POINTS];

    /* From a palace's corner, its centre and the far corner. From its centre, the corners. */
    rk_squares near_diagonal[POINTS], far_diagonal[POINTS];

    slides along[RANKS][1 << RANKS]; /* by place in the line, and the line's occupied points */
    rk_squares on_first_file[1 << RANKS];
} geometry_tables;

extern __attribute__((visibility("hidden"))) geometry_tables geometry;

void geometry_init(void);

JANGGI_INLINE int file_of(rk_square point)
{
    return (int)((unsigned)point % FILES);
}

JANGGI_INLINE int rank_of(rk_square point)
{
    return (int)((unsigned)point / FILES);
}

JANGGI_INLINE rk_squares only(rk_square point)
{
    return geometry.point[point];
}

JANGGI_INLINE bool several(rk_squares set)
{
    return (set & (set - 1)) != 0;
}

/* The first eight points of a file lie nine bits apart, so one product gathers them. */
JANGGI_INLINE unsigned file_bits(rk_squares set, int file)
{
    uint64_t low = (uint64_t)(set >> file) & 0x8040201008040201U;
    uint64_t high = (uint64_t)(set >> 8 * FILES) >> file;
    return (unsigned)(low * 0x0101010101010101U >> 56 | (high & 1) << 8 | (high & 1U << FILES));
}

/* Along the rank and the file, for a chariot or for a cannon that may jump anything. */
JANGGI_INLINE rk_squares straight_reach(piece_kind kind, rk_square from, rk_squares occupied)
{
    const unsigned whole_rank = (1U << FILES) - 1;
    int file = file_of(from);
    slides across = geometry.along[file][(unsigned)(occupied >> (from - file)) & whole_rank];
    slides up = geometry.along[rank_of(from)][file_bits(occupied, file)];
    rk_squares on_rank = (kind == CHARIOT ? across.chariot : across.cannon) & whole_rank;
    return on_rank << (from - file) |
           geometry.on_first_file[kind == CHARIOT ? up.chariot : up.cannon] << file;
}

/* What is left of `reach` to an elephant, horse or cannon that cannot pass the `obstacles`. */
JANGGI_INLINE rk_squares unobstructed(piece_kind kind, rk_square from, rk_squares reach,
                                      rk_squares obstacles)
{
    for (obstacles &= geometry.ways[kind - ELEPHANT][from]; obstacles;)
        reach &= ~geometry.behind[kind - ELEPHANT][from][rk_take_first(&obstacles)];
    return reach;
}

#endif
