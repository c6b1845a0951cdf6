/* The parts of `rookery personalities`. Each adds what is to be printed to `out`. */
#ifndef HOST_COMMANDS_PERSONALITIES_H
#define HOST_COMMANDS_PERSONALITIES_H

#include "base/app.h"
#include "seats/lua/opponent.h"

/* With --pgn, it opens like `player`, or if that is NULL like whoever played most. */
bool personalities_new(const app *owner, const char *name, const char *player, rk_text *out,
                       rk_problem *problem);

/* Shows its journal with the profile of the settings, or empties it. */
bool personalities_journal(app *owner, const char *typed, bool forgets, rk_text *out,
                           rk_problem *problem);

/* `name` is anything that --personality takes. */
bool personalities_verify(app *owner, const char *name, rk_text *out, rk_problem *problem);

/* At the level of the settings. `games` is the value of --games, or NULL. */
bool personalities_rate(app *owner, const char *name, const char *games, rk_text *out,
                        rk_problem *problem);

/* The component's rules, if it is a game that the script plays; otherwise NULL. */
static inline const rk_rules *rules_played(const script_info *info, const loaded_component *loaded)
{
    const rk_component *component = loaded->component;
    bool played = component->kind == RK_KIND_RULES && script_plays(info, component->name);
    return played ? (const rk_rules *)component : NULL;
}

#endif
