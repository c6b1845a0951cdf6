#include "value.h"

#include <rookery/support/nearest.h>
#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

word take_word(const char **rest)
{
    word taken = {{0}};
    size_t length = strcspn(*rest, " ");
    memcpy(taken.text, *rest, length < sizeof taken.text ? length : sizeof taken.text - 1);
    *rest += length;
    *rest += strspn(*rest, " ");
    return taken;
}

bool read_name(const char *name, const char *const *known, size_t *index, rk_problem *problem)
{
    for (*index = 0; known[*index]; ++*index)
        if (strcmp(name, known[*index]) == 0)
            return true;
    const char *nearest = rk_nearest(name, known);
    if (nearest)
        return RK_FAIL(problem, "bad_lesson", "“{1}” is unknown. Did you mean “{2}”?", name,
                       nearest);
    rk_text list = {0};
    for (size_t i = 0; known[i]; i++)
        rk_text_printf(&list, "%s%s", i ? ", " : "", known[i]);
    RK_FAIL(problem, "bad_lesson", "“{1}” is unknown. Use one of these: {2}.", name,
            rk_text_get(&list));
    rk_text_free(&list);
    return false;
}

bool read_square(const rk_rules *rules, const char *text, rk_square *square, rk_problem *problem)
{
    *square = rk_square_named(rules, text);
    if (*square != RK_NO_SQUARE)
        return true;
    rk_grid grid = RK_GRID(rules);
    rk_square middle = rk_grid_square(grid, grid.files / 2, (grid.ranks - 1) / 2);
    return RK_FAIL(problem, "bad_square",
                   rk_look_of(rules)->points
                       ? RK_N("“{1}” is no point. A point is written like “{2}”.")
                       : RK_N("“{1}” is no square. A square is written like “{2}”."),
                   text, rk_square_title(rules, middle, rk_voice_of(problem)).text);
}

bool take_squares(const char **rest, const rk_rules *rules, rk_squares *squares,
                  rk_problem *problem)
{
    for (*squares = 0; **rest;) {
        rk_square square;
        if (!read_square(rules, take_word(rest).text, &square, problem))
            return false;
        *squares |= rk_bit(square);
    }
    return true;
}

bool take_number(const char **rest, uint32_t most, uint32_t *number, rk_problem *problem)
{
    word digits = take_word(rest);
    char *end;
    long read = strtol(digits.text, &end, 10);
    if (*end || read < 1 || read > (long)most)
        return RK_FAIL(problem, "bad_lesson", "“{1}” is no number from 1 to {2}.", digits.text,
                       rk_number(most).text);
    *number = (uint32_t)read;
    return true;
}

bool check_end(const char *rest, rk_problem *problem)
{
    return !*rest || RK_FAIL(problem, "bad_lesson", "“{1}” is left over at the end.", rest);
}
