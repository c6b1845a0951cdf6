#include <rookery/support/ascii.h>
#include <rookery/support/grid.h>

rk_squares rk_grid_all(rk_grid grid)
{
    rk_squares all = 0;
    for (int rank = 0; rank < grid.ranks; rank++)
        all |= (rk_bit(grid.files) - 1) << rank * grid.width;
    return all;
}

rk_short_text rk_grid_name(rk_grid grid, rk_square square)
{
    rk_short_text name = {{(char)('a' + rk_grid_file(grid, square))}};
    char *end = name.text + 1;
    int number = rk_grid_rank(grid, square) + 1;
    for (int place = 100; place > 0; place /= 10)
        if (number >= place)
            *end++ = (char)('0' + number / place % 10);
    return name;
}

rk_square rk_grid_read(rk_grid grid, const char **text)
{
    const char *end = *text;
    if (!*end || end[1] == '0')
        return RK_NO_SQUARE;
    int file = rk_lower(*end++) - 'a';
    int number = 0;
    for (; *end >= '0' && *end <= '9' && number <= grid.ranks; end++)
        number = 10 * number + *end - '0';
    rk_square square = rk_grid_square(grid, file, number - 1);
    if (square != RK_NO_SQUARE)
        *text = end;
    return square;
}
