#include "seats/players.h"

#include "base/engine_name.h"
#include "base/settings.h"
#include "seats/scripts.h"

#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <string.h>

int32_t player_rating(const rk_stored_player *player, const char *variant)
{
    bool scripted = is_computer(player) && !is_engine_spec(player->level);
    return scripted ? level_rating(player->level, variant) : 0;
}

void name_player(rk_text *name, const rk_rules *rules, const rk_stored_player players[2],
                 rk_side side, const rk_voice *voice)
{
    const rk_stored_player *player = &players[side];
    if (count_computers(players) == 0)
        rk_text_add(name, rk_side_title(rules, side, voice));
    else if (!is_computer(player))
        RK_SAY(name, voice, "You");
    else if (is_engine_spec(player->level))
        engine_say_name(name, player->level);
    else if (strcmp(player->personality, setting_specs[SETTING_PERSONALITY].fallback) == 0)
        RK_SAY(name, voice, "Computer ({1})", script_title(player->level, voice));
    else
        RK_SAY(name, voice, "Computer ({1}, {2})", script_title(player->level, voice),
               script_title(player->personality, voice));
}

static const char *public_name(const char *stored, arena *memory)
{
    if (!is_engine_spec(stored))
        return basename(stored);
    rk_text name = {0};
    rk_text_add(&name, ENGINE_PREFIX);
    engine_say_name(&name, stored);
    return arena_take(memory, &name);
}

rk_stored_player public_player(rk_stored_player stored, arena *memory)
{
    return (rk_stored_player){public_name(stored.level, memory),
                              public_name(stored.personality, memory)};
}
