#include "base/names.h"

#include "base/game.h"

#include <rookery/support/words.h>

const char *result_title(rk_result result, const rk_voice *voice)
{
    if (result == RK_ONGOING)
        return RK_TR(voice, "unfinished");
    return result == RK_DRAW ? "½-½" : result_name(result);
}

void say_move_number(rk_text *words, uint32_t number, rk_side side)
{
    rk_text_printf(words, "%u%s", number, side == RK_WHITE ? ". " : "...");
}
