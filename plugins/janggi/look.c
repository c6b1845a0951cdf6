#include "look.h"

#include "position.h"

#include <rookery/support/words.h>

#define POINT(file, rank) (((rank)-1) * FILES + (file) - 'a')

static const rk_segment diagonals[] = {
    {POINT('d', 1), POINT('f', 3)},
    {POINT('f', 1), POINT('d', 3)},
    {POINT('d', 8), POINT('f', 10)},
    {POINT('f', 8), POINT('d', 10)},
};

static const char *const hanja[2][KIND_COUNT] = {{"卒", "士", "象", "馬", "包", "車", "楚"},
                                                 {"兵", "士", "象", "馬", "包", "車", "漢"}};
static const char *const hangul[2][KIND_COUNT] = {{"졸", "사", "상", "마", "포", "차", "초"},
                                                  {"병", "사", "상", "마", "포", "차", "한"}};
/* What a terminal shows in place of pictures. */
static const char *const letters[2][KIND_COUNT] = {{"P", "A", "B", "N", "C", "R", "K"},
                                                   {"p", "a", "b", "n", "c", "r", "k"}};

static const rk_piece_style styles[] = {
    {"hanja", RK_N("Hanja"), {hanja[CHO], hanja[HAN]}},
    {"hangul", RK_N("Hangul"), {hangul[CHO], hangul[HAN]}},
    {"pictures", RK_N("Pictures"), {letters[CHO], letters[HAN]}},
};

static const char *const han_titles[KIND_COUNT] = {[SOLDIER] = RK_N("Han|soldier")};

static double score(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    const double han_bonus = 1.5;
    return position_of(position)->points[side] + (side == HAN ? han_bonus : 0);
}

const rk_look_extension janggi_look = {
    .points = true,
    .lines = diagonals,
    .line_count = RK_COUNT(diagonals),
    .side_titles = {RK_N("Cho"), RK_N("Han")},
    .side_colours = {0x0b6b3a, 0xb71c1c},
    .black_titles = han_titles,
    .styles = styles,
    .style_count = RK_COUNT(styles),
    .score = score,
};
