#include "geometry.h"

enum { PALACE_FILE = 4, PALACE_RANK = 1 }; /* of Cho's centre */

geometry_tables geometry;

typedef struct step {
    int files, ranks;
} step;

static const step straight_steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const step diagonal_steps[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

/* Off the board stays off the board. */
static rk_square after(rk_square from, step by)
{
    if (from == RK_NO_SQUARE)
        return RK_NO_SQUARE;
    return rk_grid_square(JANGGI_GRID, file_of(from) + by.files, rank_of(from) + by.ranks);
}

static void add_move(piece_kind kind, rk_square from, rk_square to, rk_squares passed)
{
    geometry.pattern[CHO][kind][from] |= only(to);
    geometry.pattern[HAN][kind][from] |= only(to);
    geometry.between[from][to] = passed;
    if (kind == CHARIOT)
        return;
    geometry.ways[kind - ELEPHANT][from] |= passed;
    while (passed)
        geometry.behind[kind - ELEPHANT][from][rk_take_first(&passed)] |= only(to);
}

static void add_line(rk_square from, step by, rk_squares within)
{
    rk_squares passed = 0;
    for (rk_square to = after(from, by); to != RK_NO_SQUARE && rk_has(within, to);
         to = after(to, by)) {
        add_move(CHARIOT, from, to, passed);
        if (passed)
            add_move(CANNON, from, to, passed);
        passed |= only(to);
    }
}

static void add_leaps(rk_square from, step straight)
{
    for (int turn = -1; turn <= 1; turn += 2) {
        step outwards = {straight.files ? straight.files : turn,
                         straight.ranks ? straight.ranks : turn};
        rk_square first = after(from, straight);
        rk_square second = after(first, outwards);
        rk_square third = after(second, outwards);
        if (second != RK_NO_SQUARE)
            add_move(HORSE, from, second, only(first));
        if (third != RK_NO_SQUARE)
            add_move(ELEPHANT, from, third, only(first) | only(second));
    }
}

static void add_palace(rk_side side)
{
    int rank = side == CHO ? PALACE_RANK : RANKS - 1 - PALACE_RANK;
    rk_square centre = rk_grid_square(JANGGI_GRID, PALACE_FILE, rank);
    rk_squares palace = only(centre);
    for (size_t i = 0; i < RK_COUNT(straight_steps); i++)
        palace |= only(after(centre, straight_steps[i])) | only(after(centre, diagonal_steps[i]));
    geometry.palace[side] = palace;

    for (size_t i = 0; i < RK_COUNT(diagonal_steps); i++) {
        step out = diagonal_steps[i];
        step back = {-out.files, -out.ranks};
        rk_square corner = after(centre, out);
        add_line(centre, out, palace);
        add_line(corner, back, palace);
        geometry.near_diagonal[centre] |= only(corner);
        geometry.near_diagonal[corner] = only(centre);
        geometry.far_diagonal[corner] = only(after(centre, back));
    }
}

/* Needs the lines. */
static void add_steps(rk_side side, rk_square from)
{
    for (rk_squares lines = geometry.pattern[side][CHARIOT][from]; lines;) {
        rk_square to = rk_take_first(&lines);
        if (geometry.between[from][to])
            continue;
        if (rk_has(geometry.palace[side], from) && rk_has(geometry.palace[side], to)) {
            geometry.pattern[side][GUARD][from] |= only(to);
            geometry.pattern[side][GENERAL][from] |= only(to);
        }
        if (side == CHO ? rank_of(to) >= rank_of(from) : rank_of(to) <= rank_of(from)) {
            geometry.pattern[side][SOLDIER][from] |= only(to);
            geometry.soldier_origins[side][to] |= only(from);
        }
    }
}

static slides slides_from(int place, unsigned occupied)
{
    slides found = {0};
    for (int by = -1; by <= 1; by += 2) {
        int passed = 0;
        for (int to = place + by; to >= 0 && to < RANKS && passed < 2; to += by) {
            *(passed ? &found.cannon : &found.chariot) |= (uint16_t)(1U << to);
            passed += (int)(occupied >> to & 1);
        }
    }
    return found;
}

void geometry_init(void)
{
    for (rk_square point = 0; point < POINTS; point++)
        geometry.point[point] = rk_bit(point);
    add_palace(CHO);
    add_palace(HAN);
    for (rk_square from = 0; from < POINTS; from++) {
        for (size_t i = 0; i < RK_COUNT(straight_steps); i++) {
            add_line(from, straight_steps[i], ALL_POINTS);
            add_leaps(from, straight_steps[i]);
        }
        add_steps(CHO, from);
        add_steps(HAN, from);
    }
    for (unsigned line = 0; line < 1U << RANKS; line++) {
        for (int place = 0; place < RANKS; place++) {
            geometry.along[place][line] = slides_from(place, line);
            if (line >> place & 1)
                geometry.on_first_file[line] |= only(place * FILES);
        }
    }
}
