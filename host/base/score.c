#include "base/score.h"

#include <rookery/search.h>

#include <stdlib.h>

void say_score(rk_text *words, int32_t score)
{
    const char *sign = score > 0 ? "+" : score < 0 ? "-" : "";
    if (rk_moves_to_win(score))
        rk_text_printf(words, "#%d", rk_moves_to_win(score));
    else
        rk_text_printf(words, "%s%d.%02d", sign, abs(score) / 100, abs(score) % 100);
}
