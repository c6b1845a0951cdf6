#include "view/names.h"

#include "record/pgn/tags.h"
#include "seats/scripts.h"
#include "session/setup.h"

#include <rookery/support/words.h>

#include <string.h>

const char *side_title(rk_side side, const rk_voice *voice)
{
    return side == RK_WHITE ? RK_TR(voice, "White") : RK_TR(voice, "Black");
}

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

void name_player(rk_text *name, const rk_stored_player players[2], rk_side side,
                 const rk_voice *voice)
{
    const rk_stored_player *player = &players[side];
    if (count_computers(players) == 0)
        rk_text_add(name, side_title(side, voice));
    else if (!is_computer(player))
        RK_SAY(name, voice, "You");
    else if (strcmp(player->personality, setting_specs[SETTING_PERSONALITY].fallback) == 0)
        RK_SAY(name, voice, "Computer ({1})", script_title(player->level, voice));
    else
        RK_SAY(name, voice, "Computer ({1}, {2})", script_title(player->level, voice),
               script_title(player->personality, voice));
}

void name_tagged_player(rk_text *name, const rk_stored_player players[2], const char *tags,
                        rk_side side, const rk_voice *voice)
{
    if (count_computers(players) > 0 || !pgn_tags_say(name, tags, pgn_player_tag(side)))
        name_player(name, players, side, voice);
}

const char *origin_name(rk_origin origin)
{
    static const char *const names[] = {"played", "set_up", "imported"};
    return names[origin];
}
